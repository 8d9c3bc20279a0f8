import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedLines, findDifferences } from './changed-lines';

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

test('the differences turn one text into the other, and a shared line lies between each two', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'));
  const property = fc.property(lines, lines, (old, now) => {
    const result = [...old];
    let next = Infinity;
    for (const { before, after } of findDifferences(old, now).reverse()) {
      expect(before.end).toBeLessThan(next);
      next = before.start;
      result.splice(before.start, before.end - before.start, ...now.slice(after.start, after.end));
    }
    expect(result).toEqual(now);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
