import assert from 'node:assert/strict';
import { createAnalyzer } from '../../analysis/analyze';
import { applyEdits, isError, isPortableCode } from '../../core';
import { judgePortability } from '../../portable';
import { makePortable } from '../portability/compare';

const run = (files) =>
  createAnalyzer().analyze({ files, profile: 'portable', ignoreSettings: true, now: '2030-01-01T00:00:00Z' });
const listGaps = ({ diagnostics }) => diagnostics.filter(({ code }) => isPortableCode(code));
const isValid = ({ diagnostics }) => !diagnostics.some(({ code }) => isError(code, 'default'));

export function portable(files) {
  const before = run(files);
  const converted = makePortable(files);
  assert.deepEqual(makePortable(converted), converted, '"Fix all" does not settle.');
  if (!isValid(before)) return;
  assert(isValid(run(converted)), '"Fix all" adds an error.');

  const gaps = listGaps(before);
  const isRejected = gaps.some(({ severity }) => severity === 'error');
  const verdict = isRejected ? 'rejects' : gaps.length > 0 ? 'misreads' : 'accepts';
  assert.equal(judgePortability(before).verdict, verdict, 'The verdict is not that of the problems.');

  const listTypes = ({ model }) => model.objects.map(({ type }) => type).sort();
  for (const { code, fixes = [] } of gaps.slice(0, 6)) {
    for (const { edits } of fixes.filter(({ safe }) => safe)) {
      const after = run(applyEdits(files, edits));
      assert(isValid(after), `A fix of ${code} adds an error.`);
      assert.deepEqual(listTypes(after), listTypes(before), `A fix of ${code} adds or loses an object.`);
    }
  }
}
