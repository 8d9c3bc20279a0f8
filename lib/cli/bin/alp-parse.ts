#!/usr/bin/env node
import { createInterface } from 'node:readline';
import { type Outcome, toProtocolOutput } from '../../compliance';
import { printable } from '../../core';
import { analyzeTarget } from '../analyze-target';
import { isolatedTarget } from '../disk/target';
import { describeUnreadable } from '../left-out';
import { createProgram, EXIT_USAGE, explain, main, UsageError } from '../main';
import { addEngineOptions, type EngineOptions, type Settings, toEngineSettings } from '../options';
import { printAnswer } from '../parsers/answer';

function refuse(reasons: readonly string[]): Outcome {
  return { exitCode: EXIT_USAGE, stdout: '', stderr: reasons.map((line) => `${printable(line)}\n`).join('') };
}

async function parse(path: string, settings: Settings): Promise<Outcome> {
  const target = await isolatedTarget(path);
  if (target.unreadable.length > 0) return refuse(describeUnreadable(target));
  return toProtocolOutput(analyzeTarget(target, settings), target.show);
}

async function answerPaths(settings: Settings): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    // Standard input holds the paths, so `-` can only be a file's name.
    const outcome = await parse(line === '-' ? './-' : line, settings).catch((error: unknown) =>
      refuse([explain(error)]),
    );
    process.stdout.write(printAnswer(outcome));
  }
}

const program = createProgram('alp-parse', 'Print objects as JSON on stdout, or errors on stderr.');
addEngineOptions(program)
  .argument('[path]', 'a file read by itself, a folder read as its own root, or - for standard input')
  .option('--batch', 'read a path a line from standard input, and print a JSON answer a line')
  .action(async (path: string | undefined, options: EngineOptions & { batch?: boolean }) => {
    const settings = { ...toEngineSettings(options), ignoreSettings: true };
    if (options.batch && path === undefined) return answerPaths(settings);
    if (options.batch || path === undefined)
      throw new UsageError('Give either a path, or --batch to read paths from standard input.');
    const { exitCode, stdout, stderr } = await parse(path, settings);
    process.exitCode = exitCode ?? EXIT_USAGE;
    process.stdout.write(stdout);
    process.stderr.write(stderr);
  });
await main(program);
