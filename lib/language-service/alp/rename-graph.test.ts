import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getDependencyGraph } from '../../alp/engines/order/graph';
import { getIndex, getTargetIndex } from '../../alp/project/queries';
import { applyEdits } from '../../core/text/edits';
import { fixtureTrees, withCrlf } from '../../testing/corpus';
import { projectArbitrary } from '../../testing/generated-projects';
import { buildTestSnapshot } from '../../testing/language';
import { languageService } from '../index';
import { locateInObject } from './definition';

const FRESH = 'freshly-renamed';
/** A rename to an unused id may fail only where the id is computed, is not written, or is read as text. */
const EXCUSES = /put together|No block spells|Put the cursor|an expression or a path|would cause a problem/;

/** All that links objects, by their place in load order, so that ids play no part. */
const linksOf = ({ model }) => ({
  targets: model.objects.map(({ type, references }, index) => [
    type,
    ...references.map((reference) => getTargetIndex(model, index, reference)),
  ]),
  edges: getDependencyGraph(model).edges.map(({ from, to, type }) => [from, to, type]),
});

/** Renames the object and checks the result; gives the reason for a refusal. */
function renameAndCompare(snapshot, object) {
  const { files, analysis } = snapshot;
  const [{ file, ...position }] = locateInObject(analysis.model, object, 'id');
  const { edits, refusal } = languageService.doRename(snapshot, file, position, FRESH);
  if (refusal !== undefined) return refusal;
  const renamed = applyEdits(files, edits);
  const after = buildTestSnapshot(renamed).analysis;
  expect(after.model.objects[getIndex(analysis.model, object)].id).toBe(FRESH);
  expect(linksOf(after)).toEqual(linksOf(analysis));
  const restored = Object.entries(renamed).map(([path, text]) => [
    path,
    text.replaceAll(FRESH, () => object.id),
  ]);
  expect(Object.fromEntries(restored)).toEqual(files);
  return undefined;
}

test('renaming any object of any fixture leaves the same graph', { tags: ['slow'] }, () => {
  const outcomes = fixtureTrees().flatMap(([name, files]) => {
    const snapshot = buildTestSnapshot(files);
    return snapshot.analysis.model.objects
      .filter(({ id }) => id !== undefined)
      .slice(0, 100)
      .map((object) => ({ name, id: object.id, refusal: renameAndCompare(snapshot, object) }));
  });
  const refused = outcomes.filter(({ refusal }) => refusal !== undefined);
  expect(refused.filter(({ refusal }) => !EXCUSES.test(refusal))).toEqual([]);
  expect(refused.length / outcomes.length).toBeLessThan(0.05);
});

test('renaming any object of a generated project succeeds, and leaves the same graph', () => {
  fc.assert(
    fc.property(projectArbitrary, fc.nat(), fc.boolean(), (files, pick, isCrlf) => {
      const snapshot = buildTestSnapshot(isCrlf ? withCrlf(files) : files);
      const { objects } = snapshot.analysis.model;
      expect(renameAndCompare(snapshot, objects[pick % objects.length])).toBeUndefined();
    }),
    { seed: 5, numRuns: 100 },
  );
});
