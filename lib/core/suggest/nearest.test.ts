import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearest } from './nearest';

test.each([
  ['tsak', ['team', 'task'], 'task'],
  ['HIGH', ['high', 'low'], 'high'],
  ['depends-on', ['depends_in', 'depends_on'], 'depends_on'],
  ['task-logn-ui', ['task-logout-ui', 'task-login-ui'], 'task-login-ui'],
  ['extreme', ['critical', 'high', 'medium', 'low'], undefined],
  ['a', ['b'], undefined],
  ['', [''], undefined],
  ['cat', ['hat', 'bat'], 'bat'],
  ['Name', ['NAME', 'Name'], 'Name'],
  ['x'.repeat(1e6), [`${'x'.repeat(1e6)}y`], undefined],
])('suggestion %#', (word, candidates, expected) => {
  expect(nearest(word, candidates)).toBe(expected);
});

function fullDistance(a, b) {
  const table = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] : 99;
      const change = table[i - 1][j - 1] - Number(a[i - 1] === b[j - 1]);
      table[i][j] = 1 + Math.min(table[i - 1][j], table[i][j - 1], change, swap);
    }
  }
  return table[a.length][b.length];
}

test('agrees with the whole distance table', () => {
  const word = (minLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength: 12 });
  const property = fc.property(word(2), fc.array(word(0)), (typed, candidates) => {
    const bound = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
    const [best] = candidates
      .filter((candidate) => fullDistance(typed, candidate) <= bound)
      .sort()
      .sort((a, b) => fullDistance(typed, a) - fullDistance(typed, b));
    expect(nearest(typed, candidates)).toBe(best);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
