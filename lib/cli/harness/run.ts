import { resolve } from 'node:path';
import {
  type Case,
  type CaseFiles,
  filterCases,
  isFileCase,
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
import type { ParserOptions } from '../parsers/options';
import { withParser } from '../parsers/parser';
import { jsonReport, junitReport, type TimedResult, textReport } from './reports';
import { packagedSuite, suiteOnDisk } from './suite-files';

export interface HarnessOptions extends ParserOptions {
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
  const results = await judgeAll(chooseCases(files, options), options);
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

function judgeAll(cases: readonly Case[], options: HarnessOptions): Promise<TimedResult[]> {
  const { strict, suite, jobs } = options;
  if (options.executable === undefined && options.module === undefined && !options.batch) {
    const now = new Date().toISOString();
    return runAll(cases, jobs, async (item) => judgeEngine(item, { strict, now }));
  }
  return withParser(options, (parser) =>
    runAll(cases, parser.isSerial ? 1 : jobs, async (item) => {
      const shape = isFileCase(item) ? 'file' : 'folder';
      const outcome = await parser.run({
        files: item.files,
        shape,
        path: suite && resolve(suite, item.path),
      });
      return { case: item, outcome, verdict: judge(item, outcome, { strict }) };
    }),
  );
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
