import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  type Case,
  type CaseFiles,
  filterCases,
  judge,
  judgeEngine,
  listCaseCategories,
  type Result,
  readSuite,
} from '../../compliance';
import { count } from '../../core';
import { paintFor } from '../colour';
import { writeNewFiles } from '../disk/write';
import { EXIT_FINDINGS, UsageError } from '../main';
import { type Limits, readCommand, runExecutable, stopExecutables } from './executable';
import { jsonReport, junitReport, type TimedResult, textReport } from './reports';
import { packagedSuite, suiteOnDisk } from './suite-files';

export interface HarnessOptions extends Limits {
  executable?: string;
  suite?: string;
  strict?: boolean;
  filter?: string[];
  category?: string[];
  rulings: boolean;
  jobs: number;
  format: string;
  copySuite?: string;
}

export async function runHarness(options: HarnessOptions): Promise<void> {
  const files = options.suite === undefined ? packagedSuite() : suiteOnDisk(options.suite);
  if (options.copySuite !== undefined) return writeNewFiles(options.copySuite, files);

  const started = new Date();
  const results = await runAll(chooseCases(files, options), options.jobs, await judgeFor(files, options));
  if (results.some(({ verdict }) => verdict.failure)) process.exitCode = EXIT_FINDINGS;
  if (options.format === 'json') process.stdout.write(jsonReport(results));
  else if (options.format === 'junit') process.stdout.write(junitReport(results, started));
  else process.stdout.write(textReport(results, paintFor(process.stdout)));
}

function chooseCases(files: CaseFiles, { suite, filter, category = [], rulings }: HarnessOptions): Case[] {
  const all = readSuite(files);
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

async function judgeFor(files: CaseFiles, options: HarnessOptions): Promise<(item: Case) => Promise<Result>> {
  const { strict } = options;
  if (options.executable === undefined) {
    const now = new Date().toISOString();
    return async (item) => judgeEngine(item, { strict, now });
  }

  const executable = readCommand(options.executable);
  process.on('exit', stopExecutables);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const folder = options.suite ?? (await temporaryCopy(files));
  return async (item) => {
    // The path is absolute, so that the parser cannot mistake it for an option.
    const given = resolve(folder, item.path);
    const outcome = await runExecutable(executable, given, options);
    return { case: item, outcome, verdict: judge(item, outcome, { strict, given }) };
  };
}

async function temporaryCopy(files: CaseFiles): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'alp-suite-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  await writeNewFiles(folder, files);
  return folder;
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

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${line}`);
}
