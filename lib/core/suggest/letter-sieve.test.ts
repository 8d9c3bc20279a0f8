import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LetterSieve } from './letter-sieve';
import { nearest } from './nearest';

it('finds the id with a slip in its number', () => {
  const ids = Array.from({ length: 5000 }, (_, index) => `task-${index}`);
  expect(new LetterSieve(ids).nearest('tsak-x4071')).toBe('task-4071');
  expect(new LetterSieve(ids).nearest('feature-4071')).toBeUndefined();
});

it('finds what a comparison with every word finds', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aawB-_01'), maxLength: 10, size: 'max' });
  let found = 0;
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 60, size: 'max' }), (typed, words) => {
      const meant = nearest(typed, words);
      if (meant !== undefined) found++;
      expect(new LetterSieve(words).nearest(typed)).toBe(meant);
    }),
    { seed: 80, numRuns: 2000 },
  );
  expect(found).toBeGreaterThan(200);
});
