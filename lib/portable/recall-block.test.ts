import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { lines, task } from '../testing/analysis';
import { checkVersions, listVersions, textEdit } from '../testing/edit-sequences';
import { portabilityFileArbitrary } from '../testing/portability/samples';
import { judgePortability } from '.';
import * as block from './block';

const analyzeCold = (text) => createAnalyzer().analyze({ files: { 'a.alp': text } });

test('after any edits, the problems, their fixes and the verdict are those of a cold analysis', () => {
  const property = fc.property(
    fc.array(portabilityFileArbitrary, { minLength: 3, maxLength: 5 }),
    fc.array(textEdit, { minLength: 3, maxLength: 3 }),
    (parts, edits) => {
      const text = parts.join('\n').replaceAll('\uFEFF', '');
      const versions = listVersions(text, edits);
      const [, ...analyses] = checkVersions({ 'a.alp': text }, 'a.alp', versions, 'portable');
      const judge = ({ model }) => judgePortability({ model, diagnostics: [] });
      expect(analyses.map(judge)).toEqual(versions.map(analyzeCold).map(judge));
    },
  );
  fc.assert(property, { seed: 22, numRuns: 40 });
});

test.each([
  ['a comment after the last value of a block', '  name: A\n', '  name: A // why\n'],
  ['a field that a later directive reads', 'name: A', 'name: B'],
  ['an expression that reads a field of a later block', '@task\n', '@task\n  x: ${ task.zz }\n'],
  ['the type of a field of a later block', 'type: String', 'type: List'],
])('they follow %s', (_, from, to) => {
  const text = lines(
    ...['@task', '  id: a', '  name: A', '---', '!if: task.name == "A"'],
    ...['@type', '  id: t', '  type_name: epic', '  properties:', '    - { name: size, type: String }'],
    ...['@task b', '  zz: null', '@epic e', '  size: [WIP]'],
  );
  const versions = [text.replace(from, to), text];
  const [before, after] = checkVersions({ 'a.alp': text }, 'a.alp', versions, 'portable').map(
    ({ diagnostics }) =>
      diagnostics.filter(({ code }) => code.startsWith('portable-')).map(({ message }) => message),
  );
  expect(after).not.toEqual(before);
});

describe('an edit in a long file', () => {
  const tasks = Array.from({ length: 100 }, (_, index) => task(`t${index}`).replace(' ', '\n  id: '));
  const text =
    tasks.join('') + task('odd', '  x: null', '  y: b\t') + lines('@feature outer', '  @task inner');

  test.each([
    ['default', ['t5']],
    ['portable', ['t5', 'odd', 'outer']],
  ])('under the %s profile checks only the blocks %j, and leaves the rest unread', (profile, ids) => {
    const analyzer = createAnalyzer();
    const judge = (version) => {
      const { model } = analyzer.analyze({ files: { 'a.alp': version }, profile });
      expect(judgePortability({ model, diagnostics: [] }).verdict).toBe('rejects');
      return model;
    };
    judge(text);
    const shifted = judge(`// A\n${text}`).objects[50].node;
    const copy = vi.spyOn(Object.getPrototypeOf(shifted), 'toJSON');
    const checkBlock = vi.spyOn(block, 'checkBlock');
    judge(`// A\n${text.replace('t5\n', 't5\n  x: 1\n')}`);
    expect(checkBlock.mock.calls.map(([, , { id }]) => id)).toEqual(ids);
    expect(new Set(copy.mock.contexts).size).toBeLessThan(10);
  });
});
