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

test('case, and `_` for `-`, cost nothing in a search of many', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aawB-_01'), minLength: 2, maxLength: 10, size: 'max' });
  const distance = (...pair) => fullDistance(...pair.map((text) => text.toLowerCase().replaceAll('_', '-')));
  let found = 0;
  const property = fc.property(word, fc.array(word, { maxLength: 60, size: 'max' }), (typed, names) => {
    const [best] = names
      .filter((name) => distance(typed, name) <= Math.max(1, Math.floor(typed.length / 3)))
      .sort()
      .sort((a, b) => distance(typed, a) - distance(typed, b));
    if (best !== undefined) found++;
    expect(nearest(typed, names)).toBe(names.includes(typed) ? typed : best);
  });
  fc.assert(property, { seed: 80, numRuns: 2000 });
  expect(found).toBeGreaterThan(200);
});

const MANY = Array.from({ length: 5000 }, (_, index) => [`task-${index}`, `word-${index}-of-many`]).flat();

test.each([
  ['tsak-x4071', 'task-4071'],
  ['feature-4071', undefined],
  ['xord-2500-of-many', 'word-2500-of-many'],
  ['word-2500-of-mnay', 'word-2500-of-many'],
  ['word-2500-of-man', 'word-2500-of-many'],
  ['xord-42-of-manx', 'word-42-of-many'],
])('among thousands of names, %s means %s', (typed, meant) => {
  expect(nearest(typed, MANY)).toBe(meant);
});

test('a name that is not accepted gives way to a farther one', () => {
  expect(nearest('painter', ['paints', 'painted'], { accepts: (name) => name !== 'painted' })).toBe('paints');
});
