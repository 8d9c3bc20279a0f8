import { expect, test } from 'vitest';
import { changedLines } from './changed-lines';

test.each([
  ['abc', 'abc', []],
  ['', 'ab', [0, 1]],
  ['abc', 'ac', []],
  ['abc', 'aXcY', [1, 3]],
  ['abab', 'abXab', [2]],
  ['abcd', 'bcda', [3]],
])('from %j to %j, the lines %j are new', (before, after, changed) => {
  expect([...changedLines([...before], [...after])]).toEqual(changed);
});
