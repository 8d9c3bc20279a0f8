import { afterEach, expect, test, vi } from 'vitest';
import { BatchParser } from './batch';

/** Each request names what to do. An answer holds the request and the id of the process. */
const PARSER = `
const { writeSync } = require('fs');
const say = (text) => writeSync(1, text);
say('Starting\\n');
require('readline').createInterface({ input: process.stdin }).on('line', (request) => {
  const answer = JSON.stringify([request, process.pid]);
  if (request === 'crash') throw new Error('planted');
  if (request === 'exit') process.exit(0);
  if (request === 'hang') for (;;);
  if (request === 'flood') return setInterval(() => process.stdout.write('x'.repeat(50000)));
  if (request === 'log') say('{"level":30,"msg":"reading"}\\n');
  if (request === 'unfinished') process.exit(say(answer));
  say((answer + '\\r\\n').repeat(request === 'twice' ? 2 : 1));
  if (request === 'die') process.kill(process.pid, 'SIGKILL');
});`;

let parser: BatchParser;
afterEach(() => parser.close());

function start(source: string, timeout = 30): void {
  const executable = { program: process.execPath, args: ['-e', source] };
  parser = new BatchParser(executable, { timeout, maxOutput: 100_000 });
}

/** Gives how each request ended, or else the request that was answered. */
async function askAll(...requests: string[]) {
  const outcomes = await Promise.all(requests.map((request) => parser.ask(request)));
  return outcomes.map(({ ended, stdout }) => ended?.detail ?? JSON.parse(stdout)[0]);
}

test('one process answers every request, and its log lines are passed over', async () => {
  start(PARSER);
  const first = await parser.ask('é');
  const pid = JSON.parse(first.stdout)[1];
  expect(first).toEqual({ exitCode: 0, stdout: `["é",${pid}]`, stderr: '' });
  expect((await parser.ask('log')).stdout).toBe(`["log",${pid}]`);
  await expect(parser.ask('a\nb')).rejects.toThrow('line break');
});

test('a crash fails its own request, and none after an answer', async () => {
  start(PARSER);
  expect(await askAll('crash', 'die', 'a')).toEqual(['exit status 1 before it answered', 'die', 'a']);
});

test('an exit, a flood or a second answer leaves the next request alone', { tags: ['slow'] }, async () => {
  start(PARSER);
  expect(await askAll('exit', 'flood', 'twice', 'unfinished', 'a')).toEqual([
    'exit status 0 before it answered',
    '100,000 bytes',
    'twice',
    'unfinished',
    'a',
  ]);
});

test('a hang fails its own request', { tags: ['slow'] }, async () => {
  start(PARSER, 4);
  expect(await askAll('a', 'hang', 'b')).toEqual(['a', '4 s', 'b']);
});

test('a parser that never flushes is told so, and given up on', { tags: ['slow'] }, async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  start(`process.stdin.resume().on('end', () => console.log('[]'))`, 0.1);
  expect(await askAll(...'abcd')).toEqual(Array(4).fill('0.1 s'));
  expect(stderr.mock.calls).toEqual([[expect.stringContaining('flush it')]]);
  await expect(parser.ask('e')).rejects.toThrow('no answer to 5 paths');
});
