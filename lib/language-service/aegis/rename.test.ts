import { expect, test } from 'vitest';
import { aegisTask, context, decision } from '../../testing/aegis';
import { asSaved, marked, renamed } from '../../testing/language';

const tree = (id, dependencies, more = {}) =>
  context({
    'tasks/planned/T-1_dig.md': aegisTask(id, {}, '# T-1\n'),
    'tasks/planned/sow.md': aegisTask('T-2', { dependencies }),
    ...more,
  });
const mapTexts = (files, map) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, map(text)]));

test.each([
  ['T‸-1', '[T-1]', 'DIG-1', '[DIG-1]'],
  ['T-1', '[T-1‸]', 'DIG-1', '[DIG-1]'],
  ['"T‸-1" # first', "\n  - 'T-1'\n  - T-1_dig.md", '"DIG-1" # first', "\n  - 'DIG-1'\n  - T-1_dig.md"],
  ['T‸-1', '[&a T-1, *a]', 'DIG-1', '[&a DIG-1, *a]'],
])('the id %j and the references %j change, and keep their style', (id, uses, newId, newUses) => {
  expect(renamed(tree(id, uses), 'DIG-1')).toEqual(tree(newId, newUses));
  expect(renamed(mapTexts(tree(id, uses), asSaved), 'DIG-1')).toEqual(
    mapTexts(tree(newId, newUses), asSaved),
  );
});

test.each(['007', 'a, b', 'yes', '🌱: x'])('%s is quoted, since YAML would misread it', (name) => {
  expect(renamed(tree('T‸-1', '[T-1]'), name)).toEqual(tree(`"${name}"`, `["${name}"]`));
});

test("an id under another name is renamed, and another tree's is not", () => {
  const build = (id, use) => ({
    ...tree('T-1', '[]', {
      'decisions/oak.md': decision(undefined, { decision_id: id }),
      'decisions/ash.md': decision('D-2', { supersedes: use }),
    }),
    'other/.context/decisions/oak.md': decision('D-1'),
  });
  expect(renamed(build('D-1', 'D‸-1'), 'OAK')).toEqual(build('OAK', 'OAK'));
});

test('one of two records with the same id is renamed alone', () => {
  const copy = {
    'tasks/planned/copy.md': aegisTask('T-1'),
    'tasks/active/early.md': aegisTask('T-4', { status: 'active', dependencies: '[T-1]' }),
  };
  expect(renamed(tree('T‸-1', '[T-1]', copy), 'T-3')).toEqual(tree('T-3', '[T-1]', copy));
  expect(renamed(tree('T-1', '[T‸-1]', copy), 'T-3').refusal).toContain('fits several files');
});

test.each([
  ['T‸-1', '[]', 'T-2', '.context/tasks/planned/sow.md has the id `T-2` already.'],
  ['T‸-1', '[]', ' ', 'Type the new id.'],
  ['T‸-1', '[]', 'a\nb', 'An id is one line'],
  ['T‸-1', '[T-1]', 'none', 'sow.md:10 would no longer find .context/tasks/planned/T-1_dig.md'],
  ['T‸-1', '[roadmap]', 'roadmap', 'would no longer find .context/roadmap.md'],
  ['T-1', '[T-1_dig‸.md]', 'x', 'names a file'],
  ['T-1', '[T-9‸]', 'x', 'finds no `T-9`'],
  ['T-1', '[]\n‸', 'x', 'Put the cursor on an id'],
])('with the id %j and the references %j, %j is refused', (id, uses, name, reason) => {
  expect(renamed(tree(id, uses), name).refusal).toContain(reason);
});

test('a rename that would close a cycle is refused', () => {
  const files = tree('T-1', '[T-9]', {
    'tasks/planned/reap.md': aegisTask('T‸-3', { dependencies: '[T-2]' }),
  });
  expect(renamed(files, 'T-9').refusal).toContain('That would cause an error');
});

test('the place to type lies inside the quotes', () => {
  expect(marked(tree('"T‸-1"', '[]')).ask('prepareRename')).toEqual({
    range: { line: 2, column: 6, endLine: 2, endColumn: 9 },
    placeholder: 'T-1',
  });
});
