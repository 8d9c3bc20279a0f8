import { expect, test } from 'vitest';
import { lines, project, task } from '../../testing/analysis';
import { asSaved, buildTestSnapshot, marked, PLUGIN, places, workspace } from '../../testing/language';
import { languageService } from '../index';

const MACRO = lines(
  '@macro m',
  '  iterate_over: [one, two]',
  '  template:',
  '    @context',
  '      id: "c-${item}"',
  '      task: -> ${item}',
);
const TREE = {
  'plugins/epic.alp': `${PLUGIN}@plugin epics\n`,
  'tasks.alp': asSaved('@task one\n  name: First 🌱\n@task\n  id: "two"\n@agent one\n'),
};

test.each([
  ['@task t\n  blocks: ["🌱", -> tw‸o]', ['tasks.alp 4:7']],
  ['@task t\n  owner: ‸-> one', ['tasks.alp 5:8']],
  ['@context c\n  !if: false\n  task: one‸', ['tasks.alp 1:7']],
  ['@task t\n  owner: -> two‸', []],
  ['!import: "plugins/ep‸ic.alp"', ['plugins/epic.alp 1:1']],
  ['!import: "@acme/ep‸ics"', ['plugins/epic.alp 1:1']],
  ['@ep‸ic e', ['plugins/epic.alp 2:14']],
  ['@epic e\n  le‸ad: -> two', ['plugins/epic.alp 6:15']],
  [MACRO.replace('-> ', '-> ‸'), ['tasks.alp 1:7', 'tasks.alp 4:7']],
  [`${MACRO}@rule r\n  scope: -> c-‸two`, ['a.alp 5:11']],
])('goes from %j to its definition', (text, expected) => {
  expect(places(marked(project({ ...TREE, 'a.alp': text })).ask('findDefinition'))).toEqual(expected);
});

test('goes to another project, and from its name to its entry', () => {
  const from = (reference) =>
    places(
      marked(workspace({ 'apps/web/.alp/b.alp': `@task b\n  blocks: [${reference}]` })).ask('findDefinition'),
    );
  expect(from('-> backend::se‸rve')).toEqual(['api/.alp/features/a.alp 1:7']);
  expect(from('-> back‸end::serve')).toEqual(['workspace.alp 5:11']);
});

test('finds the declaration, then written uses, then computed ones, and nothing else with that id', () => {
  const text = `${MACRO}@task t\n  owner: -> one\n  !if: false\n  blocks: [-> ‸one]\n`;
  const found = marked(project({ ...TREE, 'a.alp': text })).ask('findReferences');
  expect(places(found)).toEqual(['tasks.alp 1:7', 'a.alp 10:15', 'a.alp 6:13']);
  expect(found.items[1].label).toBe('blocks: [-> one]');
});

const OUTLINED = asSaved(
  `// One\n// Two\n@feature f\n  name: "🌱"\n  tags:\n    - a\n  @task t\n    @accept\n\n${MACRO}`,
);

test('outlines blocks, nested ones and templates', () => {
  const names = (symbols) => symbols.map(({ name, detail, children }) => [name, detail, ...names(children)]);
  expect(
    names(languageService.findDocumentSymbols(buildTestSnapshot({ 'a.alp': OUTLINED }), 'a.alp')),
  ).toEqual([
    ['@feature f', '🌱', ['@task t', '', ['@accept', '']]],
    ['@macro m', '', ['@context c-${item}', '']],
  ]);
});

test('folds comments, blocks and keys', () => {
  const ranges = languageService.getFoldingRanges(buildTestSnapshot({ 'a.alp': OUTLINED }), 'a.alp');
  expect(ranges.map(({ startLine, endLine }) => `${startLine}-${endLine}`).join(' ')).toBe(
    '1-2 3-8 5-6 7-8 10-15 12-15 13-15',
  );
});

test('helps in a file that is not loaded, and renames nothing there', () => {
  const files = { ...project({ 'old.alp': '@task ‸t\n  name: "${ id }"' }), '.alpignore': 'old.alp' };
  expect(marked(files).ask('findDocumentSymbols')).toHaveLength(1);
  expect(marked(files).ask('prepareRename').refusal).toContain('not loaded');
  expect(marked({ 'notes.md': '@ta‸' }).ask('doComplete')).toBeUndefined();
});

test('searches files and objects, best match first', () => {
  const snapshot = buildTestSnapshot({ ...project(TREE), 'README.md': '' });
  const labels = (query) =>
    languageService.findWorkspaceSymbols(snapshot, query).items.map(({ label }) => label);
  expect(labels('one')).toEqual(['@task one', '@agent one']);
  expect(labels('@ag one')).toEqual(['@agent one']);
  expect(labels('@task')).toEqual(['@task one', '@task two']);
  expect(labels('first 🌱')).toEqual(['@task one']);
  expect(labels('readme')).toEqual(['README.md']);
  expect(labels('plg/ep')).toEqual(['epic.alp']);
});

test('cuts a list at its limit, and says how many there are', () => {
  const many = Array.from({ length: 600 }, (_, index) => task(`t${index}`, '  owner: -> a')).join('');
  const { ask, files } = marked(`@agent ‸a\n${many}`);
  expect(ask('findReferences', 500)).toMatchObject({ items: { length: 500 }, total: 601 });
  expect(ask('findReferences').items).toHaveLength(601);
  expect(languageService.findWorkspaceSymbols(buildTestSnapshot(files), '@task')).toMatchObject({
    items: { length: 100 },
    total: 600,
  });
});
