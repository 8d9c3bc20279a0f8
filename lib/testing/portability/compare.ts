import { isDeepStrictEqual } from 'node:util';
import { createAnalyzer } from '../../analysis/analyze';
import { applyEdits, isError } from '../../core';
import { fixAll } from '../../language-service/fixes';
import { judgePortability } from '../../portable';

const NOW = '2030-01-01T00:00:00Z';

/** Whether two values differ only harmlessly: text for a number or a Boolean, or one value for a list of one. */
function isSameReading(ours, theirs) {
  if (Array.isArray(ours) && !Array.isArray(theirs))
    return ours.length === 1 && isSameReading(ours[0], theirs);
  if (ours === null || typeof ours !== 'object')
    return (
      ours !== null &&
      typeof theirs !== 'object' &&
      (String(ours) === String(theirs) || ours === Number(theirs))
    );
  if (typeof theirs !== 'object' || Array.isArray(ours) !== Array.isArray(theirs)) return false;
  const keys = Object.keys(ours).sort();
  return (
    isDeepStrictEqual(keys, Object.keys(theirs).sort()) &&
    keys.every((key) => isSameReading(ours[key], theirs[key]))
  );
}

/**
 * Gives our prediction and the real verdict for each loaded file of a tree, or nothing if the tree has an error.
 * `parse` runs the official parser on a text, and throws when that rejects it.
 */
export function compareVerdicts(files, parse) {
  const analysis = createAnalyzer().analyze({ files, now: NOW });
  if (analysis.diagnostics.some(({ code }) => isError(code, 'default'))) return [];
  return Array.from(analysis.model.files.values(), ({ path, objects }) => {
    const predicted = judgePortability(analysis, (other) => other === path).verdict;
    const ours = objects.filter(({ parent }) => !parent).map(({ data }) => data);
    const result = { path, text: files[path], predicted };
    try {
      const theirs = parse(files[path]);
      return {
        ...result,
        actual: isSameReading(ours, theirs) ? 'accepts' : 'misreads',
        detail: JSON.stringify(theirs),
      };
    } catch (error) {
      return { ...result, actual: 'rejects', detail: error.message };
    }
  });
}

/** The tree after Fix all under the portable profile. */
export function makePortable(files) {
  const input = { files, profile: 'portable', now: NOW };
  return applyEdits(files, fixAll(input, createAnalyzer().analyze(input)).edits);
}
