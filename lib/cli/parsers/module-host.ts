// The process in which a parser module runs. It speaks the batch protocol, with a tree as JSON in place of a path.

import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { callModule, describeThrown, type Outcome, type ParserModule } from '../../compliance';
import type { Files } from '../../core';
import { printAnswer } from './answer';

const write = process.stdout.write.bind(process.stdout);
// What the module logs must not be taken for an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);

async function load(path: string): Promise<ParserModule | string> {
  try {
    const { default: parse }: { default?: unknown } = await import(pathToFileURL(path).href);
    return typeof parse === 'function' ? (parse as ParserModule) : 'its default export is not a function';
  } catch (error) {
    return describeThrown(error);
  }
}

const parse = await load(process.argv[2] ?? '');

/** `null` asks only whether the module has loaded. */
async function answer(files: Files | null): Promise<Outcome> {
  if (typeof parse === 'string') return { exitCode: 1, stdout: '', stderr: parse };
  return files ? callModule(parse, files) : { exitCode: 0, stdout: '', stderr: '' };
}

for await (const line of createInterface({ input: process.stdin })) {
  // Native code can still write to stdout, and may have left a line unfinished.
  write(`\n${printAnswer(await answer(JSON.parse(line)))}`);
}
// A timer that the module left running must not keep this process alive.
write('', () => process.exit());
