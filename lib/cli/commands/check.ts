import type { Command } from 'commander';
import { listErrors } from '../../compliance';
import { count, type Diagnostic, printJson, SEVERITIES } from '../../core';
import { analyzeTarget } from '../analyze-target';
import { paintFor } from '../colour';
import { githubReport, textReport, withShownPaths } from '../diagnostic-report';
import { discoverTargets } from '../disk/target';
import { fixFiles } from '../fix-files';
import { countOthers, reportOthers, reportSkipped, reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, fail, note, UsageError } from '../main';
import { addEngineOptions, type EngineOptions, formatOption, toEngineSettings } from '../options';

export function addCheck(program: Command): void {
  addEngineOptions(program.command('check'))
    .description('report the problems of files and projects')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .addOption(formatOption('text', 'json', 'github'))
    .option('--fix', 'first apply the fixes that cannot change meaning')
    .action(check);
}

async function check(
  paths: string[],
  options: EngineOptions & { format: string; fix?: boolean },
): Promise<void> {
  const { format, fix } = options;
  if (fix && paths.includes('-'))
    throw new UsageError('--fix rewrites files, so it cannot take standard input.');
  const settings = toEngineSettings(options);
  const totals = { loaded: 0, unreadable: 0, others: 0, fixedProblems: 0, fixedFiles: 0 };
  const found: Diagnostic[] = [];
  for await (const before of discoverTargets(paths)) {
    reportSkipped(before);
    totals.unreadable += reportUnreadable(before);
    totals.others += countOthers(before);
    const { target, problems = 0, files = 0 } = fix ? await fixFiles(before, settings) : { target: before };
    totals.fixedProblems += problems;
    totals.fixedFiles += files;

    const analysis = analyzeTarget(target, settings);
    const { diagnostics } = analysis;
    totals.loaded += analysis.files.filter(({ loadOrder }) => loadOrder !== null).length;
    if (listErrors(analysis).length > 0) fail(EXIT_FINDINGS);
    for (const diagnostic of diagnostics) found.push(withShownPaths(diagnostic, target));
    if (format === 'github') process.stdout.write(githubReport(diagnostics, target));
    if (format === 'text') process.stdout.write(textReport(diagnostics, target, paintFor(process.stdout)));
  }

  reportOthers(totals.others);
  if (fix) note(`Fixed ${count(totals.fixedProblems, 'problem')} in ${count(totals.fixedFiles, 'file')}.`);
  if (format === 'json') process.stdout.write(printJson({ diagnostics: found }));
  if (format === 'text') process.stdout.write(summary(found, totals));
}

function summary(
  diagnostics: readonly Diagnostic[],
  { loaded, unreadable }: { loaded: number; unreadable: number },
): string {
  const counts = SEVERITIES.flatMap((wanted) => {
    const amount = diagnostics.filter(({ severity }) => severity === wanted).length;
    return amount > 0 ? count(amount, wanted) : [];
  });
  if (unreadable > 0) counts.push(`${unreadable} more could not be read`);
  return `Checked ${count(loaded, 'file')}: ${counts.join(', ') || 'no problems'}.\n`;
}
