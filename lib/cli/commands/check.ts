import type { Command } from 'commander';
import { listErrors } from '../../compliance';
import { count, type Diagnostic, printJson } from '../../core';
import { type Portability, sumPortability } from '../../portable';
import { analyzeTarget } from '../analyze-target';
import { paintFor } from '../colour';
import { describeCounts, githubReport, textReport, withShownPaths } from '../diagnostic-report';
import { isPagePath } from '../disk/pages';
import { discoverTargets } from '../disk/target';
import { countWiderFixes, fixFiles } from '../fix-files';
import { countOthers, reportOthers, reportSkipped, reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, EXIT_USAGE, fail, note, UsageError } from '../main';
import { addEngineOptions, type EngineOptions, formatOption, toEngineSettings } from '../options';
import { judgeTarget, portabilityAnnotation, portabilityJson, portabilityText } from '../portability-report';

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
  const totals = { loaded: 0, unreadable: 0, others: 0, fixedProblems: 0, fixedFiles: 0, widerFixes: 0 };
  const found: Diagnostic[] = [];
  const verdicts: Portability[] = [];
  for await (const before of discoverTargets(paths)) {
    const lone = before.root === undefined ? before.show(before.named[0] ?? '') : '';
    if (isPagePath(lone)) {
      note(`${lone} is a page of docs, not ALP. To check the examples in it, use alp-playground check-docs.`);
      fail(EXIT_USAGE);
      if (paths.length === 1) return;
      continue;
    }
    reportSkipped(before);
    totals.unreadable += reportUnreadable(before);
    totals.others += countOthers(before);
    const { target, problems = 0, files = 0 } = fix ? await fixFiles(before, settings) : { target: before };
    totals.fixedProblems += problems;
    totals.fixedFiles += files;

    const analysis = analyzeTarget(target, settings);
    const { diagnostics } = analysis;
    totals.loaded += analysis.files.filter(({ loadOrder }) => loadOrder !== null).length;
    if (fix) totals.widerFixes += countWiderFixes(diagnostics, target);
    verdicts.push(judgeTarget(analysis, target));
    if (listErrors(analysis).length > 0) fail(EXIT_FINDINGS);
    for (const diagnostic of diagnostics) found.push(withShownPaths(diagnostic, target));
    if (format === 'github') process.stdout.write(githubReport(diagnostics, target));
    if (format === 'text') process.stdout.write(textReport(diagnostics, target, paintFor(process.stdout)));
  }

  reportOthers(totals.others);
  if (fix) note(`Fixed ${count(totals.fixedProblems, 'problem')} in ${count(totals.fixedFiles, 'file')}.`);
  if (totals.widerFixes > 0)
    note(
      `Left ${count(totals.widerFixes, 'problem')} whose fix also changes other files. Run --fix on the whole project or workspace.`,
    );

  const portability = sumPortability(verdicts);
  const isValid = totals.unreadable === 0 && found.every(({ severity }) => severity !== 'error');
  const run = { profile: settings.profile, isValid };
  if (format === 'json')
    process.stdout.write(printJson({ diagnostics: found, portability: portabilityJson(portability) }));
  if (format === 'github') process.stdout.write(portabilityAnnotation(portability, run));
  if (format === 'text') process.stdout.write(summary(found, totals) + portabilityText(portability, run));
}

function summary(
  diagnostics: readonly Diagnostic[],
  { loaded, unreadable }: { loaded: number; unreadable: number },
): string {
  const counts = describeCounts(diagnostics);
  if (unreadable > 0) counts.push(`${unreadable} more could not be read`);
  return `Checked ${count(loaded, 'file')}: ${counts.join(', ') || 'no problems'}.\n`;
}
