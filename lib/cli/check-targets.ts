import { resolve } from 'node:path';
import { createAnalyzer } from '../analysis/analyze';
import { count, isSettingsFile, printJson } from '../core';
import { type Portability, sumPortability } from '../portable';
import { analyzeTarget, type TreeAnalyzer } from './analyze-target';
import { isPagePath } from './disk/pages';
import type { Target } from './disk/target';
import { fixFiles } from './fix-files';
import { FixReport } from './fix-report';
import { countOthers, reportOthers, reportSkipped, reportUnreadable } from './left-out';
import { EXIT_USAGE, fail, note } from './main';
import { type EngineOptions, toEngineSettings } from './options';
import {
  isCheckedAsPortable,
  judgeTarget,
  portabilityAnnotation,
  portabilityJson,
  portabilityText,
} from './portability-report';
import { ProblemReport, type ReportOptions } from './problem-report';

export interface CheckOptions extends EngineOptions, ReportOptions {
  fix?: boolean;
  watch?: boolean;
}

/** What `--watch` carries from one run to the next. */
export interface CheckCache {
  getAnalyzer(target: Target): TreeAnalyzer;
  /** Is told of each target as `--fix` left it. */
  record(before: Target, after: Target): void;
}

/** Runs `check` once: fixes, reports, and sets the exit status. */
export async function checkTargets(
  targets: AsyncIterable<Target> | Iterable<Target>,
  options: CheckOptions,
  cache?: CheckCache,
): Promise<void> {
  const { format, quiet, fix, watch } = options;
  const settings = toEngineSettings(options);
  const report = new ProblemReport(options);
  const fixReport = new FixReport();
  const totals = { loaded: 0, unreadable: 0, others: 0 };
  const verdicts: Portability[] = [];
  let isPortable = true;
  // Files that are read by themselves may share their settings, whose problems must count once.
  const reportedSettings = new Set<string>();
  for await (const before of targets) {
    if (refusePage(before)) continue;
    if (!quiet) reportSkipped(before);
    totals.unreadable += reportUnreadable(before);
    totals.others += countOthers(before);
    const analyzer = cache?.getAnalyzer(before) ?? createAnalyzer();
    const fixed = fix ? await fixFiles(before, settings, analyzer) : undefined;
    const target = fixed?.target ?? before;
    cache?.record(before, target);

    const analysis = analyzeTarget(target, settings, analyzer);
    totals.loaded += analysis.files.filter(({ loadOrder }) => loadOrder !== null).length;
    verdicts.push(judgeTarget(analysis, target));
    isPortable &&= isCheckedAsPortable(analysis);
    const locate = (file: string): string => resolve(target.show(file));
    const problems = analysis.diagnostics.filter(
      ({ file }) => !isSettingsFile(file) || !reportedSettings.has(locate(file)),
    );
    for (const { file } of problems) if (isSettingsFile(file)) reportedSettings.add(locate(file));
    const shown = report.add(problems, target);
    if (fixed) fixReport.add(fixed, problems, shown);
  }
  if (verdicts.length === 0) return;

  if (!quiet) reportOthers(totals.others);
  if (fix) fixReport.finish(quiet);
  const portability = sumPortability(verdicts);
  const isValid = totals.unreadable === 0 && report.counts.error === 0;
  const run = { isPortable, isValid };
  if (format === 'json') {
    const json = printJson({ diagnostics: report.shown, portability: portabilityJson(portability) });
    // A program that reads a stream of reports needs each on one line.
    process.stdout.write(watch ? `${json.replace(/\n */g, '')}\n` : json);
  }
  if (format === 'github' && !quiet) process.stdout.write(portabilityAnnotation(portability, run));
  report.finish(
    count(totals.loaded, 'file'),
    totals.unreadable,
    quiet ? '' : portabilityText(portability, run),
  );
}

/** Fails the command if a target is a page of docs. Tells whether it is. */
function refusePage({ root, named, show }: Target): boolean {
  const lone = root === undefined ? show(named[0] ?? '') : '';
  if (!isPagePath(lone)) return false;
  note(`${lone} is a page of docs, not ALP. To check the examples in it, use alp-playground check-docs.`);
  fail(EXIT_USAGE);
  return true;
}
