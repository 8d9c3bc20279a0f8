import { resolve } from 'node:path';
import {
  buildReport,
  type Case,
  filterCases,
  isFileCase,
  judge,
  judgeEngine,
  listCaseCategories,
  type Result,
  readSuite,
  type SuiteReport,
  tallyKnown,
} from '../../compliance';
import { count, decodeUtf8, printJson } from '../../core';
import { paintFor } from '../colour';
import { writeNewFiles } from '../disk/write';
import { EXIT_FINDINGS, note, PACKAGE_NAME, showProgress, UsageError, VERSION } from '../main';
import type { ParserOptions } from '../parsers/options';
import { withParser } from '../parsers/parser';
import { junitReport } from './junit-report';
import {
  listKnownFailures,
  readKnownFailures,
  rewriteKnownFailures,
  updateNames,
  writeKnownFailures,
} from './known-failures';
import { packagedSuite, suiteOnDisk } from './suite-files';
import type { Skipped, SuiteRun, TimedResult } from './suite-run';
import { listNames, SCREEN_ROWS, textReport } from './text-report';

export interface HarnessOptions extends ParserOptions {
  parserVersion?: string;
  suite?: string;
  strict?: boolean;
  filter?: string[];
  category?: string[];
  rulings: boolean;
  filesOnly?: boolean;
  knownFailures?: string;
  updateKnownFailures?: boolean;
  jobs: number;
  format: string;
  verbose?: boolean;
  copySuite?: string;
}

export async function runHarness(options: HarnessOptions): Promise<void> {
  const { knownFailures: file, updateKnownFailures: isUpdate, verbose } = options;
  if (isUpdate && file === undefined)
    throw new UsageError('--update-known-failures needs --known-failures FILE, the file to write.');
  if (file === '') throw new UsageError('--known-failures is empty.');
  const files = options.suite === undefined ? packagedSuite() : suiteOnDisk(options.suite);
  if (options.copySuite !== undefined) return writeNewFiles(options.copySuite, files);

  const list = file === undefined ? '' : readKnownFailures(file, isUpdate);
  const suite = readSuite(files);
  const { cases, skipped } = skipCases(chooseCases(suite, options), options);
  const started = new Date();
  const { parser, results } = await judgeAll(cases, options);

  const suiteNames = new Set(suite.map(({ name }) => name));
  const before = listKnownFailures(list);
  const isFiltered = options.filter !== undefined || options.category !== undefined;
  const listed = isUpdate ? updateNames(before, suiteNames, results, isFiltered) : before;
  let changes: string[] = [];
  if (isUpdate && file !== undefined) {
    await writeKnownFailures(file, rewriteKnownFailures(list, [...listed]));
    changes = describeChanges(file, before, listed, verbose);
  }

  const notInSuite = [...listed].filter((name) => !suiteNames.has(name));
  const run: SuiteRun = {
    results: results.map((result) => ({ ...result, known: listed.has(result.case.name) })),
    skipped,
    known: file === undefined ? undefined : { file, notInSuite },
  };
  const { newFailures, unexpectedPasses } = tallyKnown(run.results);
  if (newFailures + unexpectedPasses > 0) process.exitCode = EXIT_FINDINGS;
  const { stdout } = process;
  if (options.format === 'json') stdout.write(jsonReport(run, parser, options));
  else if (options.format === 'junit') stdout.write(junitReport(run, started));
  else {
    const screen = { width: stdout.columns || undefined, height: SCREEN_ROWS - changes.length };
    stdout.write(textReport(run, { paint: paintFor(stdout), verbose, ...screen }));
  }
  changes.forEach(note);
}

function jsonReport(
  { results, skipped, known }: SuiteRun,
  parser: SuiteReport['parser'],
  { strict = false }: HarnessOptions,
): string {
  const knownFailures = known && { ...tallyKnown(results), notInSuite: known.notInSuite };
  const notRun = skipped.flatMap(({ cases }) => cases).length;
  return printJson(buildReport(results, { parser, strict, skipped: notRun, knownFailures }));
}

function describeChanges(
  file: string,
  before: ReadonlySet<string>,
  after: ReadonlySet<string>,
  verbose?: boolean,
): string[] {
  const added = [...after].filter((name) => !before.has(name));
  const removed = [...before].filter((name) => !after.has(name));
  const lines = [
    added.length > 0 && `Added ${count(added.length, 'case')} to ${file}: ${listNames(added, verbose)}.`,
    removed.length > 0 &&
      `Removed ${count(removed.length, 'case')} from ${file}: ${listNames(removed, verbose)}.`,
  ].filter((line) => line !== false);
  return lines.length > 0 ? lines : [`${file} is up to date, with ${count(after.size, 'case')}.`];
}

function chooseCases(
  all: readonly Case[],
  { suite, filter, category = [], rulings }: HarnessOptions,
): Case[] {
  if (all.length === 0) throw new UsageError(`${suite ?? 'The suite'} has no cases in valid/ or invalid/.`);
  const unknown = category.find((name) => filterCases(all, { categories: [name] }).length === 0);
  if (unknown !== undefined) {
    const known = [...new Set(all.flatMap(listCaseCategories))].sort().join(', ');
    throw new UsageError(`No case is in the category ${unknown}. The suite has ${known || 'no categories'}.`);
  }
  const chosen = filterCases(all, { names: filter, categories: category, rulings });
  if (chosen.length === 0)
    throw new UsageError(`The filters leave none of the ${count(all.length, 'case')}.`);
  return chosen;
}

/** Sets aside the cases that the parser cannot be given. */
function skipCases(
  chosen: Case[],
  { filesOnly, module }: HarnessOptions,
): { cases: Case[]; skipped: Skipped[] } {
  let cases = chosen;
  const skipped: Skipped[] = [];
  const keepOnly = (canRun: (item: Case) => boolean, reason: string): void => {
    const rest = cases.filter((item) => !canRun(item));
    if (rest.length === cases.length) throw new UsageError(`No case is left to run: ${reason}.`);
    if (rest.length > 0) skipped.push({ cases: rest, reason });
    cases = cases.filter(canRun);
  };
  if (filesOnly) keepOnly(isFileCase, '--files-only leaves out folders');
  if (module !== undefined)
    keepOnly(isText, 'a module takes text, so it cannot be given bytes that are not UTF-8');
  return { cases, skipped };
}

function isText({ files }: Case): boolean {
  return Object.values(files).every((file) => typeof file === 'string' || decodeUtf8(file) !== undefined);
}

async function judgeAll(
  cases: readonly Case[],
  options: HarnessOptions,
): Promise<{ parser: SuiteReport['parser']; results: TimedResult[] }> {
  const { strict, suite, jobs, name, parserVersion } = options;
  if (options.executable === undefined && options.module === undefined && !options.batch) {
    const now = new Date().toISOString();
    return {
      parser: { name: name ?? PACKAGE_NAME, version: parserVersion ?? VERSION },
      results: await runAll(cases, 1, async (item) => judgeEngine(item, { strict, now })),
    };
  }
  return withParser(options, async (parser) => ({
    parser: { name: parser.name, version: parserVersion },
    results: await runAll(cases, parser.isSerial ? 1 : jobs, async (item) => {
      const shape = isFileCase(item) ? 'file' : 'folder';
      const outcome = await parser.run({
        files: item.files,
        shape,
        path: suite && resolve(suite, item.path),
      });
      return { case: item, outcome, verdict: judge(item, outcome, { strict }) };
    }),
  }));
}

async function runAll(
  cases: readonly Case[],
  jobs: number,
  run: (item: Case) => Promise<Result>,
): Promise<TimedResult[]> {
  const results: TimedResult[] = [];
  const queue = cases.entries();
  let [done, failed] = [0, 0];
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) {
      const start = performance.now();
      const result = await run(item);
      results[index] = { ...result, seconds: (performance.now() - start) / 1000 };
      if (result.verdict.failure) failed++;
      showProgress(`${++done} of ${cases.length}, ${failed} failed`);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work)).finally(() => showProgress(''));
  return results;
}
