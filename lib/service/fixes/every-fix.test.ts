import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edits';
import { brief, run } from '../../testing/analysis';
import { fixtureTrees, withCrlf } from '../../testing/corpus';
import { damagedProjectArbitrary, projectArbitrary } from '../../testing/generated-projects';
import { snapshotOf } from '../../testing/language';
import { choicesFor, FIX_VIEWS } from '.';
import { automaticFix } from './fix-all';

const STRICT = { profile: 'strict' };
const SLOW = { timeout: 120_000 };

const isSyntaxError = ({ category, severity }) =>
  severity === 'error' && (category === 'SyntaxError' || category === 'IndentationError');
const countOf = ({ diagnostics }, { code, message }) =>
  diagnostics.filter((found) => found.code === code && found.message === message).length;

/** The objects, but for the two spellings that safe fixes exist to change. */
const meaning = ({ objects }) =>
  JSON.stringify(objects).replaceAll('"-> ', '"').replaceAll('"type_definition"', '"type"');

/** Checks each fix of a tree, and "fix all". Gives the codes of the problems that had a fix. */
function check(files) {
  const snapshot = snapshotOf(files, STRICT);
  const before = snapshot.analysis;
  const syntaxErrors = before.diagnostics.filter(isSyntaxError);
  // Where the parser had to skip text, mending it rightly adds to the objects.
  const isAllRead = syntaxErrors.every(
    (found) => automaticFix(found) && found.code !== 'invalid-inline-entry',
  );

  const offers = before.diagnostics.flatMap((problem) =>
    choicesFor(snapshot, problem).map((choice) => ({ problem, fix: FIX_VIEWS.quickFix(snapshot, choice) })),
  );
  for (const { problem, fix } of offers) {
    const after = run(applyEdits(files, fix.edits), STRICT);
    const name = `${brief(problem)}: ${fix.title}`;
    expect(countOf(after, problem), name).toBeLessThan(countOf(before, problem));
    expect(after.diagnostics.filter(isSyntaxError).length, name).toBeLessThanOrEqual(
      syntaxErrors.filter((found) => found !== problem).length,
    );
    if (isAllRead && fix.safe) expect(meaning(after), name).toBe(meaning(before));
  }

  const { edits } = FIX_VIEWS.fixAll(snapshot);
  expect(edits.length > 0).toBe(FIX_VIEWS.canFixAll(snapshot));
  const settled = run(applyEdits(files, edits), STRICT);
  expect(settled.diagnostics.filter(automaticFix).map(brief)).toEqual([]);
  if (isAllRead) expect(meaning(settled)).toBe(meaning(before));
  return offers.map(({ problem }) => problem.code);
}

describe('every fix removes its problem and adds no syntax error; "fix all" settles and keeps the meaning', () => {
  test.each([
    ['as committed', (files) => files],
    ['with CRLF', withCrlf],
  ])('in every fixture, %s', SLOW, (_, form) => {
    const codes = new Set(fixtureTrees().flatMap(([, files]) => check(form(files))));
    expect(codes.size).toBeGreaterThan(50);
  });

  test.each([
    ['generated projects', projectArbitrary, 50],
    ['damaged projects', damagedProjectArbitrary, 300],
  ])('in %s', SLOW, (_, arbitrary, numRuns) => {
    fc.assert(
      fc.property(arbitrary, (files) => void check(files)),
      { seed: 5, numRuns },
    );
  });
});
