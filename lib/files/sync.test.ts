import { expect, test } from 'vitest';
import { compareWithDisk, resolveConflicts } from './sync';

// The page's own test plays random edits on both sides through these functions: app/_playground/saving.

const NONE = undefined;
const LATIN = { reason: 'it is not UTF-8 text' };
const toFiles = (text) => (text === NONE ? {} : { a: text });

test.each([
  ['base', 'ours', 'base', []],
  ['base', NONE, 'base', []],
  [NONE, 'ours', NONE, []],
  ['base', 'base', 'theirs', ['incoming', 'settled']],
  ['base', 'base', NONE, ['incoming', 'settled']],
  [NONE, NONE, '', ['incoming', 'settled']],
  ['base', 'same', 'same', ['settled']],
  ['base', NONE, NONE, ['settled']],
  // Only Save makes this file ours, or an Undo before it would delete a file that was never opened.
  [NONE, 'same', 'same', []],
  ['base', 'ours', 'theirs', ['conflicts']],
  ['base', 'ours', NONE, ['conflicts']],
  ['base', NONE, 'theirs', ['conflicts']],
  [NONE, 'ours', '', ['conflicts']],
  ['a\n', 'ours', 'a\r\n', ['conflicts']],
  ['base', 'ours', LATIN, ['unreadable']],
  ['base', NONE, LATIN, ['settled', 'unreadable']],
])('%j, which is %j here and %j on disk, is among %j', (base, ours, theirs, expected) => {
  const result = compareWithDisk(toFiles(base), toFiles(ours), new Map([['a', theirs]]));
  expect(Object.keys(result).filter((kind) => [...result[kind]].length > 0)).toEqual(expected);
});

test.each(['A', 'a/b'])('the disk’s %s does not come in beside our a, and stays on disk', (path) => {
  expect(compareWithDisk({}, { a: '' }, new Map([[path, 'theirs']])).incoming.size).toBe(0);
  const conflict = { path, ours: NONE, theirs: 'theirs' };
  expect(resolveConflicts({ a: '' }, [conflict], new Set([path]))).toEqual({
    incoming: new Map(),
    settled: new Map([[path, NONE]]),
  });
});
