import { describe, expect, test, vi } from 'vitest';
import { Analyzer } from '../../analysis';
import { positionAfter } from '../../core/text/edit-positions';
import { applyEdits } from '../../core/text/edits';
import { LineIndex } from '../../core/text/line-index';
import { checkPortable } from '../../portable';
import { PROJECT, problems, project, task } from '../../testing/analysis';
import { mapTexts } from '../../testing/corpus';
import { asSaved, buildTestSnapshot, marked, PLUGIN, workspace } from '../../testing/language';
import { languageService } from '../index';
import { fixAll } from './fix-all';

const STRICT = { profile: 'strict' };
const COMMENT = 'Make it a `//` comment on the line above';

function offered(input) {
  const { files, file, position, snapshot, apply } = marked(input, STRICT);
  const range = { ...position, endLine: position.line, endColumn: position.column };
  return { files, snapshot, apply, choices: languageService.getQuickFixes(snapshot, file, range) };
}

const titles = (input) => offered(input).choices.map(({ title }) => title);

/** The input after the fix with this title, offered at the cursor. */
function applyNamedFix(input, title) {
  const { snapshot, apply, choices } = offered(input);
  expect(choices.map((choice) => choice.title)).toContain(title);
  const choice = choices.find((found) => found.title === title);
  return apply(languageService.resolveQuickFix(snapshot, choice).edits);
}

describe.each([
  ['with LF', (text) => text],
  ['with CRLF and a byte order mark', asSaved],
])('%s', (_, saved) => {
  const INDENT = 'Indent with two spaces a level';
  const MARGIN = 'Move `@task` to the left margin';
  test.each([
    [INDENT, '@task a\n‸\tname: 🌱\n\ttags:\n\t\t- b\n', '@task a\n  name: 🌱\n  tags:\n    - b\n'],
    [INDENT, '@task a\n‸   name: 🌱\n   status: [ ]\n', '@task a\n  name: 🌱\n  status: [ ]\n'],
    [
      MARGIN,
      '@task a\n  name: 🌱\n\n  ‸@task b\n    name: B\n',
      '@task a\n  name: 🌱\n\n@task b\n  name: B\n',
    ],
    [MARGIN, '@task a\n\n  ‸@task\n  id: b\n', '@task a\n\n@task\n  id: b\n'],
    [MARGIN, '@task a\n  tags:\n    ‸@task b\n      name: B\n', '@task a\n  tags:\n@task b\n  name: B\n'],
    [
      MARGIN,
      '@task a\n  ‸@task b\n    name: B // b\n  name: A // a\n',
      '@task a\n  name: A // a\n\n@task b\n  name: B // b\n',
    ],
    ['Move `@accept` into `@task`', '@task a\n‸@accept\n  - [ ] B\n', '@task a\n  @accept\n    - [ ] B\n'],
    [
      'Move `@verify` into `@task`',
      '@task a\n  @accept\n    ‸@verify\n      - ls\n',
      '@task a\n  @accept\n  @verify\n    - ls\n',
    ],
    ['Close the string', '@task a\n  name: "🌱 Sow‸\n', '@task a\n  name: "🌱 Sow"\n'],
    ['Change `#` to `//`', '‸# 🌱\n@task a\n', '// 🌱\n@task a\n'],
    [COMMENT, '@task a\n  name: "🌱" #‸ b\n', '@task a\n  // b\n  name: "🌱"\n'],
    ['Add an id', '@task‸ // 🌱\n  name: Sow it\n', '@task // 🌱\n  id: sow-it\n  name: Sow it\n'],
    ['Add an id', '@task sow\n@task‸\n  name: Sow\n', '@task sow\n@task sow-2\n  name: Sow\n'],
    ['Add an id', '@task a\n@task‸ // 🌱\n', '@task a\n@task my-task // 🌱\n'],
    ['Add `steps`', '@workflow‸ a\n  name: A\n  goal: B\n', '@workflow a\n  steps:\n  name: A\n  goal: B\n'],
    [
      'Add `steps`',
      '@workflow‸ a\n  name: A\n  goal: B\n  tags: [c]\n',
      '@workflow a\n  steps: []\n  name: A\n  goal: B\n  tags: [c]\n',
    ],
    [
      'Create `@task sow-seeds`',
      '@task\n  id: a\n  blocks:\n    - -> sow_seeds‸\n',
      '@task\n  id: a\n  blocks:\n    - -> sow-seeds\n\n@task\n  id: sow-seeds\n  name: "Sow seeds"\n  status: [ ]\n  priority: medium\n',
    ],
    [
      'Create `@task c_d`',
      '@task a_b\n  blocks: [-> c_d‸]\n',
      '@task a_b\n  blocks: [-> c_d]\n\n@task c_d\n  name: "C d"\n  status: [ ]\n  priority: medium\n',
    ],
    [
      'Add `status` and `priority`',
      '@task‸ a\n  name: 🌱\n',
      '@task a\n  status: [ ]\n  priority: medium\n  name: 🌱\n',
    ],
    ['Add `size`', `${PLUGIN}@epic‸ a\n`, `${PLUGIN}@epic a\n  size: small\n`],
    ['Change to `high`', '@task a\n  priority: hihg‸ // 🌱\n', '@task a\n  priority: high // 🌱\n'],
    ['Change to `large`', `${PLUGIN}@epic a\n  size: lrage‸\n`, `${PLUGIN}@epic a\n  size: large\n`],
    ['Change to `priority`', '@task a\n  prio‸irty: low\n', '@task a\n  priority: low\n'],
    ['Change to `@task`', '@tsak‸ a\n', '@task a\n'],
    ['Change to `!timeout`', '@task a\n  !timeuot‸: 5m\n', '@task a\n  !timeout: 5m\n'],
    [
      'Change to `login`',
      '@task login\n@task a\n  blocks: [-> logni‸]\n',
      '@task login\n@task a\n  blocks: [-> login]\n',
    ],
    [
      'Make it a reference with `->`',
      '@agent ann\n@task a\n  owner: ann‸\n',
      '@agent ann\n@task a\n  owner: -> ann\n',
    ],
    ['Add a reason', '@task a\n  status: [!]‸\n', '@task a\n  status: [!] Waiting for a dependency\n'],
    [
      'Create `@task sow-seeds`',
      '@task a\n  name: 🌱\n  blocks: [-> sow-seeds‸]',
      '@task a\n  name: 🌱\n  blocks: [-> sow-seeds]\n\n@task sow-seeds\n  name: "Sow seeds"\n  status: [ ]\n  priority: medium\n',
    ],
  ])('%s: %j', (title, before, after) => {
    expect(applyNamedFix(saved(before), title)).toBe(saved(after));
  });

  test('renames a file to kebab-case, and the import of it', () => {
    const importing = (name) => `!import: "plugins/${name}.alp" // 🌱\n${PROJECT}`;
    const before = project({ 'project.alp': importing('My_Epic'), 'plugins/My_Epic.alp': `‸${PLUGIN}` });
    expect(applyNamedFix(mapTexts(before, saved), 'Rename to `my-epic.alp`')).toEqual(
      mapTexts(project({ 'project.alp': importing('my-epic'), 'plugins/my-epic.alp': PLUGIN }), saved),
    );
  });

  test('"fix all" takes safe fixes over several rounds and files, and leaves guesses', () => {
    const tree = (a, b) => mapTexts(project({ 'features/a.alp': a, 'features/b.alp': b }), saved);
    const files = tree('# 🌱\n@task a\n\tblocks: b\n\tpriority: hihg\n', '@task b\n    name: "🌱" # c\n');
    const after = tree(
      '// 🌱\n@task a\n  blocks:\n    - -> b\n  priority: hihg\n',
      '@task b\n  // c\n  name: "🌱"\n',
    );
    expect(applyEdits(files, languageService.fixAll(buildTestSnapshot(files, STRICT)).edits)).toEqual(
      mapTexts(after, (text) => text.replace('\uFEFF', '')),
    );
  });
});

test('creates `project.alp`, after which the tree is clean', () => {
  const files = applyNamedFix({ '.alp/features/a.alp': `‸${task('a')}` }, 'Create `project.alp`');
  expect(Object.keys(files)).toEqual(['.alp/features/a.alp', '.alp/project.alp']);
  expect(problems(files, STRICT)).toEqual([]);
});

describe('a missing target is created', () => {
  const owned = { 'features/a.alp': task('a', '  owner: -> ann‸') };

  test.each([
    ['in a new file', {}, 1],
    ['at the end of its file', { 'agents.alp': '// 🌱' }, 3],
  ])('%s, clean under strict, and is shown', (_, more, line) => {
    const { snapshot, apply, choices } = offered(project({ ...owned, ...more }));
    const { title, edits, shows } = languageService.resolveQuickFix(snapshot, choices[0]);
    expect(title).toBe('Create `@agent ann` in `agents.alp`');
    const files = apply(edits);
    expect(problems(files, STRICT)).toEqual([]);
    const { start, end } = new LineIndex(files[shows.file]).span(shows);
    expect([shows.line, files[shows.file].slice(start, end)]).toEqual([line, '@agent\n  id: ann']);
  });

  test('in the project that the reference names', () => {
    const input = workspace({ 'apps/web/.alp/features/a.alp': '@task draw\n  blocks: [-> backend::log‸]\n' });
    const files = applyNamedFix(input, 'Create `@task log` in `log.alp`');
    expect(files['api/.alp/features/log.alp']).toMatch(/^@task\n {2}id: log\n/);
  });

  test('only after the nearest id is offered', () => {
    expect(titles(task('login') + task('a', '  blocks: [-> logni‸]'))).toEqual([
      'Change to `login`',
      'Create `@task logni`',
      'Allow `lone-file-reference` here',
    ]);
  });
});

test('fixes of the problem under the cursor come first, and other lines give none', () => {
  expect(titles(task('a', '  difficulty: esay #‸ b'))[0]).toBe(COMMENT);
  expect(titles(task('login') + task('a', '  blocks: [-> logni, -> other‸]'))[0]).toBe(
    'Create `@task other`',
  );
  expect(titles(task('a', '  difficulty: esay', '‸'))).toEqual([]);
});

test('a choice that was offered for an older text does nothing', () => {
  const { files, choices } = offered(task('a', '  difficulty: esay‸'));
  const moved = buildTestSnapshot({ 'a.alp': `\n${files['a.alp']}` }, STRICT);
  expect(choices).toHaveLength(2);
  expect(languageService.resolveQuickFix(moved, choices[0])).toBeUndefined();
});

test('the cursor keeps to its text through formatting', () => {
  const { files, file, position, snapshot } = marked(asSaved('@task a  \n\n\n\n  name:   🌱 S‸ow'));
  const { edits } = languageService.format(snapshot, file);
  expect(positionAfter(files, edits, file, position)).toEqual({ line: 3, column: 13 });
});

test('a selection over hundreds of problems gives a short list', () => {
  const snapshot = buildTestSnapshot({ 'a.alp': '# a\n'.repeat(300) });
  const all = { line: 1, column: 1, endLine: 301, endColumn: 1 };
  expect(languageService.getQuickFixes(snapshot, 'a.alp', all)).toHaveLength(20);
});

test('"fix all" needs no more analyses for a file that has too many problems to show', () => {
  const countAnalyses = (tasks) => {
    const check = vi.fn(checkPortable);
    const text = Array.from({ length: tasks }, (_, index) => `@task t${index}\n`).join('');
    const input = { files: { 'a.alp': text }, profile: 'portable' };
    expect(fixAll(input, new Analyzer({ checkPortable: check }).analyze(input)).fixed).toBe(tasks);
    return check.mock.calls.length;
  };
  expect(countAnalyses(5000)).toBe(countAnalyses(1001));
});
