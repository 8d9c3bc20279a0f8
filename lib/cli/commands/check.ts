import type { Command } from 'commander';
import { errorsOf } from '../../compliance/protocol';
import type { Severity } from '../../core/diagnostics';
import { count } from '../../core/wording';
import { paintFor } from '../colour';
import { githubReport, jsonReport, textReport } from '../diagnostic-report';
import { discoverTarget } from '../disk/target';
import { type Examination, examine } from '../examine';
import { fixFiles } from '../fix-files';
import { FINDINGS, note } from '../main';
import { addEngineOptions, type EngineOptions, formatOption, settingsOf } from '../options';

export function addCheck(program: Command): void {
  addEngineOptions(program.command('check'))
    .description('report the problems of a file or project')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(formatOption('text', 'json', 'github'))
    .option('--fix', 'first apply the fixes that cannot change meaning')
    .action(check);
}

async function check(
  path: string,
  options: EngineOptions & { format: string; fix?: boolean },
): Promise<void> {
  if (options.fix) await fixFiles(path, settingsOf(options));
  const target = await discoverTarget(path);
  const examination = examine(target, settingsOf(options));
  const { diagnostics, files } = examination;
  if (target.file !== undefined && !target.excess && !files[0]?.loadOrder) {
    note(`${path} is not loaded with its project: ${files[0]?.role ?? 'it is not a project file'}`);
  }
  if (errorsOf(examination).length > 0) process.exitCode = FINDINGS;

  if (options.format === 'json') process.stdout.write(jsonReport(diagnostics, target));
  else if (options.format === 'github') process.stdout.write(githubReport(diagnostics, target));
  else process.stdout.write(textReport(diagnostics, target, paintFor(process.stdout)) + summary(examination));
}

function summary({ diagnostics, files }: Examination): string {
  const severities: Severity[] = ['error', 'warning', 'info'];
  const counts = severities.flatMap((wanted) => {
    const amount = diagnostics.filter(({ severity }) => severity === wanted).length;
    return amount > 0 ? count(amount, wanted) : [];
  });
  const loaded = files.filter(({ loadOrder }) => loadOrder !== null).length;
  return `Checked ${count(loaded, 'file')}: ${counts.join(', ') || 'no problems'}.\n`;
}
