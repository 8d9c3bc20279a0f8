import { describe, expect, test } from 'vitest';
import { PROFILES } from '../../core';
import { lines, project } from '../../testing/analysis';
import { asSaved, marked, PLUGIN, renamed, workspace } from '../../testing/language';

/** In these samples `§` is the id: `old` before, `new-id` after. */
const withId = (files, id) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('§', id)]));

function expectRenamed(sample) {
  for (const save of [(text) => text, asSaved]) {
    const files = Object.fromEntries(Object.entries(sample).map(([path, text]) => [path, save(text)]));
    expect(renamed(withId(files, 'old'), 'new-id')).toEqual(marked(withId(files, 'new-id')).files);
  }
}

test('changes every spelling of an id and of references to it, and no other text', () => {
  expectRenamed(
    project({
      'agents.alp': '@agent ‸§\n  id: "§"\n  name: old // -> old\n',
      'plugins/epic.alp': PLUGIN,
      'a.alp': lines(
        '@task old',
        '  owner: -> §',
        '  description: "-> old"',
        '@task b',
        '  owner: -> §',
        "  owner: '-> §'",
        '  feature: -> old',
        '@task c',
        '  owner: § # bare',
        '@task d',
        '  owner: ->§',
        '@policy p',
        '  applies_to: ["🌱", §, -> §]',
        '@workflow w',
        '  steps:',
        '    - { name: "🌱", agent: -> §, task: -> old }',
      ),
    }),
  );
});

test('reaches removed blocks and templates, whether or not they give objects', () => {
  expectRenamed(
    project({
      'a.alp': '@task §\n!if: false\n@task §\n!if: false\n@task b\n  blocks: [-> § | requires]\n',
      'b.alp': lines(
        '@macro m',
        '  iterate_over: [one, two]',
        '  template:',
        '    @task',
        '      id: "t-${item}"',
        '      depends_on: [-> ‸§]',
        '@macro n',
        '  iterate_over: []',
        '  template:',
        '    _type: context',
        '    task: §',
      ),
    }),
  );
  expectRenamed({ 'a.alp': '@task §\n  !if: false\n@task b\n  !if: false\n  blocks: [-> §‸]\n' });
});

test('covers the fields of plugin types', () => {
  expectRenamed(project({ 'plugins/epic.alp': PLUGIN, 'a.alp': '@epic §\n@epic b\n  lead: ‸§\n' }));
});

test('follows qualified references, and leaves the same id in another project', () => {
  expectRenamed(
    workspace({
      'api/.alp/b.alp': '@task ‸§\n',
      'apps/web/.alp/b.alp': '@task old\n@task b\n  depends_on: [-> old, -> backend::§]\n',
    }),
  );
});

test('renames what qualifies a reference: a member of a workspace, or a project found by a glob', () => {
  const spelled = (name) =>
    Object.fromEntries(
      Object.entries(workspace({ 'api/.alp/b.alp': '@task b\n  blocks: [-> web::draw]\n' })).map(
        ([path, text]) => [path, text.replaceAll(name, '§')],
      ),
    );
  const cursorIn = (files, path) => ({ ...files, [path]: files[path].replace('§', '‸§') });
  expectRenamed(cursorIn(spelled('backend'), 'apps/web/.alp/features/a.alp'));
  expectRenamed(cursorIn(spelled('web'), 'apps/web/.alp/project.alp'));
});

test('fixes a duplicate id by renaming only the one at the cursor', () => {
  expectRenamed({ 'a.alp': '@task old\n@task ‸§\n@task b\n  blocks: [-> old]\n' });
  expectRenamed({ 'a.alp': '@task ‸§\n@task old\n@task b\n  blocks: [-> §]\n' });
});

test('reads `[x]` in a list field as an id', () => {
  expect(renamed('@task ‸x\n@task b\n  status: [x]\n  blocks: [x]\n', 'y')).toBe(
    '@task y\n@task b\n  status: [x]\n  blocks: [y]\n',
  );
});

test('allows the id of another type, where no reference is left in doubt', () => {
  expect(renamed('@task ‸a\n@agent b\n@context c\n  task: -> a\n', 'b')).toBe(
    '@task b\n@agent b\n@context c\n  task: -> b\n',
  );
});

test('is not held up by a reference that was already wrong', () => {
  expect(renamed('@task ‸a\n@task b\n  owner: -> a\n', 'c')).toBe('@task c\n@task b\n  owner: -> a\n');
});

describe.each(PROFILES)('an id with `_`, under the %s profile', (profile) => {
  const rename = (text) => marked(text, { profile }).ask('doRename', 'c_d');

  test.each([
    ['is portable', '@task\n  id: ‸a\n'],
    ['is only misread', '@task\n  id: ‸a\n  name: A // b\n'],
  ])('is refused in a file that %s', (_, text) => {
    expect(rename(text).refusal).toBe(
      'That would not be portable in `a.alp`, line 2. The official parser rejects this `id`: its schema wants lowercase letters, digits and `-`. Try `c-d`.',
    );
  });

  test('is refused for the sake of a portable file that refers to it', () => {
    const files = project({
      'agents.alp': '@agent ‸a\n@agent b_c\n',
      'b.alp': '@task\n  id: b\n  owner: -> a\n',
    });
    expect(rename(files).refusal).toContain('not be portable in `.alp/b.alp`, line 3.');
  });

  test.each(['@task\n  id: ‸a_b\n', '@task\n  id: ‸a\n@task\n  id: a_b\n'])('is allowed in %j', (text) => {
    expect(rename(text).edits).toHaveLength(1);
  });

  test('is refused in a file that is rejected for another reason only where that is reported', () => {
    expect(rename('@task ‸a\n').refusal !== undefined).toBe(profile === 'portable');
  });
});

describe('refuses', () => {
  const MACRO = '@macro m\n  iterate_over: [a]\n  template:\n    @task\n      id: "t-${item}"\n';
  test.each([
    ['@task ‸a', '', 'Type the new id.'],
    ['@task ‸a', 'My Task', 'Try `my-task`.'],
    ['@task ‸a', 'a'.repeat(129), 'at most 128'],
    ['@task ‸a', 'null', '`null` is read as a value'],
    ['@task ‸a\n@task b', 'b', 'Another task has the id `b`, in `a.alp`, line 2.'],
    ['@task ‸a\n@task b\n  !if: false', 'b', 'Another task has the id `b`'],
    [`@task ‸a\n${MACRO}`, 't-a', 'Another task has the id `t-a`'],
    ['@task ‸a\n@goal b\n@rule r\n  scope: -> b', 'b', 'line 4 would become ambiguous'],
    ['@task ‸a\n@goal b\n@rule r\n  !if: false\n  scope: -> a', 'b', 'line 5 would become ambiguous'],
    ['@task ‸a\n@rule r\n  scope: -> b', 'b', 'line 3 names `b` already'],
    ['@task ‸a\n  !if: id == "a"', 'b', 'line 1 would be lost'],
    ['@task ‸a\n  !assert: id == "a"', 'b', 'would cause a problem in `a.alp`, line 2'],
    ['@task ‸a\n@rule r\n  name: a\n  scope: -> ${name}', 'b', 'line 4 would change its target'],
    [`${MACRO}@rule r\n  scope: -> ‸t-a`, 'b', 'No block spells out the id `t-a`'],
    [MACRO.replace('t-', 't‸-'), 'b', 'put together by a `${ }`'],
    ['@rule r\n  scope: -> ‸gone', 'b', 'finds no `gone`'],
    ['@task a\n  name: ‸a', 'b', 'Put the cursor on an id'],
  ])('%j to %j', (text, name, reason) => {
    expect(renamed(text, name).refusal).toContain(reason);
  });

  test("an id that would capture a reference to the workspace's object", () => {
    expect(renamed(workspace({ 'apps/web/.alp/agents.alp': '@agent ‸local\n' }), 'shared').refusal).toBe(
      'The reference in `apps/web/.alp/features/a.alp`, line 2 names `shared` already, and would come to mean this agent.',
    );
  });

  test("an id that a member's own object would shadow", () => {
    const files = workspace({
      '.alp/agents.alp': '@agent ‸shared\n',
      'apps/web/.alp/agents.alp': '@agent local\n',
    });
    expect(renamed(files, 'local').refusal).toContain('line 2 would no longer mean this agent');
  });
});
