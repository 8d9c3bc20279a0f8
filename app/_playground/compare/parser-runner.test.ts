import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { applyEdits } from '../../../lib/core';
import { ParserRunner } from './parser-runner';

let workers: FakeWorker[];
let isMissing: boolean;

/** Prints the text of `a.alp`, unless that tells it to hang or to crash. */
class FakeWorker {
  files = {};
  runs = 0;
  isEnded = false;
  constructor() {
    workers.push(this);
    queueMicrotask(() => (isMissing ? this.onerror({}) : this.onmessage({ data: 'ready' })));
  }
  addEventListener() {}
  postMessage(edits) {
    this.runs++;
    this.files = applyEdits(this.files, edits);
    const stdout = this.files['a.alp'];
    if (stdout === 'crash') queueMicrotask(() => this.onerror({ message: 'Uncaught Error: late' }));
    else if (stdout !== 'hang') queueMicrotask(() => this.onmessage({ data: { exitCode: 0, stdout } }));
  }
  terminate() {
    this.isEnded = true;
  }
}

function start() {
  const runner = new ParserRunner({ name: 'fake', timeout: 2 });
  return (text) => runner.parse({ 'a.alp': text });
}

beforeEach(() => {
  workers = [];
  isMissing = false;
  vi.stubGlobal('Worker', FakeWorker);
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('runs take turns in one worker, and the same files are not run twice', async () => {
  const outcomes = await Promise.all(['a', 'ab', 'ab'].map(start()));
  expect(outcomes.map(({ stdout }) => stdout)).toEqual(['a', 'ab', 'ab']);
  expect(workers.map(({ runs }) => runs)).toEqual([2]);
});

test('a hang or a crash is a result, and the next run has a new worker', async () => {
  const outcomes = Promise.all(['hang', 'crash', 'fine'].map(start()));
  await vi.advanceTimersByTimeAsync(2_000);
  expect(await outcomes).toEqual([
    { exitCode: null, stdout: '', stderr: '', ended: { by: 'timeout', detail: '2 s' } },
    { exitCode: null, stdout: '', stderr: 'Uncaught Error: late' },
    { exitCode: 0, stdout: 'fine' },
  ]);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true, false]);
});

test('a script that does not load gives no result, and is tried again', async () => {
  const parse = start();
  isMissing = true;
  await expect(parse('a')).rejects.toThrow('could not be downloaded');
  isMissing = false;
  expect(await parse('a')).toMatchObject({ stdout: 'a' });
});
