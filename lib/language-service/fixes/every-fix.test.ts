import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixtureTrees, withCrlf } from '../../testing/corpus';
import { checkFixes } from '../../testing/fix-checks';
import { damagedProjectArbitrary, projectArbitrary } from '../../testing/generated-projects';

describe('every fix removes its problem and adds no syntax error; "fix all" settles and keeps the meaning', () => {
  test.each([
    ['as committed', (files) => files],
    ['with CRLF', withCrlf],
  ])('in every fixture, %s', (_, form) => {
    const codes = new Set(fixtureTrees().flatMap(([, files]) => checkFixes(form(files))));
    expect(codes.size).toBeGreaterThan(50);
  });

  test.each([
    ['generated projects', projectArbitrary, 50],
    ['damaged projects', damagedProjectArbitrary, 300],
  ])('in %s', { tags: ['slow'] }, (_, arbitrary, numRuns) => {
    fc.assert(
      fc.property(arbitrary, (files) => void checkFixes(files)),
      { seed: 5, numRuns },
    );
  });
});
