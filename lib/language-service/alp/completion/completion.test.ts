import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CORE_TYPES } from '../../../alp/schema/core-types';
import { LineIndex } from '../../../core/text/line-index';
import { lines, project, run, task } from '../../../testing/analysis';
import { troublesomeText } from '../../../testing/generated-projects';
import {
  accepted,
  asSaved,
  buildTestSnapshot,
  marked,
  PLUGIN,
  SITE,
  suggestions,
  workspace,
} from '../../../testing/language';
import { languageService } from '../../index';

const AROUND = '@agent ann\n@agent bob\n@task other\n  name: 🌱\n';

describe('the text after accepting', () => {
  const CASES = [
    ['@ta‸', '@task', '@task my-task\n  name: "Name"\n  status: [ ]\n  priority: medium'],
    ['@ta‸k t\n  name: x', '@task', '@task t\n  name: x'],
    ['@task t\n  @acc‸', '@accept', '@task t\n  @accept\n    - [ ] It works'],
    ['@task t\n  pri‸', 'priority', '@task t\n  priority: '],
    ['@task t\n  pri‸oty: low', 'priority', '@task t\n  priority: low'],
    ['@task t\n  dep‸', 'depends_on', '@task t\n  depends_on:\n    - -> '],
    ['@task t\n  priority: h‸ // 🌱', 'high', '@task t\n  priority: high // 🌱'],
    ['@task t\n  priority: "h‸"', 'high', '@task t\n  priority: "high"'],
    ['@task t\n  status: [‸]', '[x]', '@task t\n  status: [x]'],
    ['@task t\n  status: blo‸', '[!]', '@task t\n  status: [!] Say why'],
    ['@task t\n  status: [‸ ] No keys', '[!]', '@task t\n  status: [!] No keys'],
    ['@task t\n  @accept\n    - ‸', '[ ]', '@task t\n  @accept\n    - [ ]'],
    ['@task t\n  owner: ‸', 'ann', '@task t\n  owner: -> ann'],
    ['@task t\n  owner: ->‸', 'ann', '@task t\n  owner: -> ann'],
    ['@task t\n  owner: -> a‸xx', 'ann', '@task t\n  owner: -> ann'],
    ['@task t\n  depends_on:\n    ot‸', 'other', '@task t\n  depends_on:\n    - -> other'],
    ['@task t\n  depends_on:\n    - -‸', 'other', '@task t\n  depends_on:\n    - -> other'],
    ['@task t\n  depends_on: [-> ann, -> o‸]', 'other', '@task t\n  depends_on: [-> ann, -> other]'],
    ['@task t\n  blocks:\n    - -> other | r‸', 'requires', '@task t\n  blocks:\n    - -> other | requires'],
    ['@agent c\n  permissions: ["🌱", wr‸', 'write', '@agent c\n  permissions: ["🌱", write'],
    ['@workflow w\n  steps:\n    - ta‸', 'task', '@workflow w\n  steps:\n    - task: -> '],
    [
      '@workflow w\n  steps:\n    - { name: "🌱",\n        agent: b‸ }',
      'bob',
      '@workflow w\n  steps:\n    - { name: "🌱",\n        agent: -> bob }',
    ],
    ['@task t\n  !fail‸', '!fail-strategy', '@task t\n  !fail-strategy: '],
    ['@task t\n  !fail-strategy: ‸', 'retry', '@task t\n  !fail-strategy: retry'],
    ['!alp-version: ‸', '80.0.0', '!alp-version: 80.0.0'],
    ['@task t\n  name: "🌱 ${ toU‸ }"', 'toUpper', '@task t\n  name: "🌱 ${ toUpper() }"'],
    ['@task t\n  owner: -> ann\n  !if: owner.ro‸', 'role', '@task t\n  owner: -> ann\n  !if: owner.role'],
  ];
  test.each(CASES)('%j with %s', (before, label, after) => {
    expect(accepted(`${AROUND}${before}\n`, label)).toBe(`${AROUND}${after}\n`);
    expect(accepted(asSaved(AROUND + before), label)).toBe(asSaved(AROUND + after));
  });
});

describe('the style of what is written', () => {
  const PORTABLE = '@agent\n  id: ann\n  tags:\n    - a\n  tools:\n    - b\n';
  const INLINE = '@agent ann\n  tags: [a]\n@agent bob\n@agent cy\n';
  const GOAL = '  name: "Name"\n  description: "Description"\n  success_criteria:';
  test.each([
    [
      '@go‸',
      '@goal',
      `@goal\n  id: my-goal\n${GOAL}\n    - "Success criteria"\n  priority: medium`,
      `@goal my-goal\n${GOAL} ["Success criteria"]\n  priority: medium`,
    ],
    ['@task\n  blo‸', 'blocks', '@task\n  blocks:\n    - -> ', '@task\n  blocks: [-> ]'],
    ['@task\n  blocks: ‸', 'ann', '@task\n  blocks:\n    - -> ann', '@task\n  blocks: [-> ann]'],
    ['@task\n  blocks: -> a‸x', 'ann', '@task\n  blocks:\n    - -> ann', '@task\n  blocks: [-> ann]'],
    ['@task\n  blocks: [a‸]', 'ann', '@task\n  blocks:\n    - -> ann', '@task\n  blocks: [-> ann]'],
    [
      '@agent\n  permissions: "r‸"',
      'read',
      '@agent\n  permissions:\n    - "read"',
      '@agent\n  permissions: ["read"]',
    ],
  ])('at %j with %s follows the file', (before, label, portable, inline) => {
    expect(accepted(`${PORTABLE}${before}\n`, label)).toBe(`${PORTABLE}${portable}\n`);
    expect(accepted(asSaved(PORTABLE + before), label)).toBe(asSaved(PORTABLE + portable));
    expect(accepted(`${INLINE}${before}\n`, label)).toBe(`${INLINE}${inline}\n`);
  });

  test.each([
    ['@task\n  blocks: [‸, -> b]', 'ann', '@task\n  blocks: [-> ann, -> b]'],
    ['@task\n  blocks: [‸\n    -> b]', 'ann', '@task\n  blocks: [-> ann\n    -> b]'],
    ['@policy\n  applies_to: ‸', 'ann', '@policy\n  applies_to: -> ann'],
    ['@agent\n  workspace_access: ‸', 'all', '@agent\n  workspace_access: all'],
    ['@workspace\n  pro‸', 'projects', '@workspace\n  projects:\n    - {  }'],
    ['@policy\n  allow_during:\n    - ‸', 'days', '@policy\n  allow_during:\n    - days: []'],
    [
      '@macro\n  template:\n    _type: task\n    blocks: ‸',
      'ann',
      '@macro\n  template:\n    _type: task\n    blocks: [-> ann]',
    ],
  ])('at %j with %s is the same in any file', (before, label, after) => {
    for (const around of [PORTABLE, INLINE]) expect(accepted(around + before, label)).toBe(around + after);
  });

  test('the brackets that are being typed are not yet the style of the file', () => {
    const before = '@agent\n  id: ann\n@task\n  blocks:';
    expect(accepted(`${before} [‸]`, 'ann')).toBe(`${before}\n    - -> ann`);
  });

  test('a suggestion that rewrites what was typed is matched against all of it', () => {
    const { items, range } = marked(`${PORTABLE}@task\n  blocks: [-> a‸]`).ask('doComplete');
    expect([range.column, range.endColumn, items[0].filterText]).toEqual([10, 17, '[-> ann']);
  });
});

test.each([...CORE_TYPES.values()].filter(({ nestedOnly }) => !nestedOnly).map(({ name }) => name))(
  'the snippet of @%s is right under strict as it stands',
  (name) => {
    const { diagnostics } = run(accepted('@‸', `@${name}`), { profile: 'strict' });
    expect(diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
  },
);

test('offers the fields not yet set, required ones first, then nested blocks and directives', () => {
  const offered = suggestions(
    '@task t\n  name: x\n  ‸\n\n  owner: -> a\n  !timeout: 1h\n@task u\n  status: [ ]',
  );
  expect(offered.slice(0, 3)).toEqual(['status', 'priority', 'difficulty']);
  expect(offered).toEqual(expect.arrayContaining(['@accept', '!if']));
  for (const absent of ['id', 'name', 'owner', '!timeout', '!import', '@feature'])
    expect(offered).not.toContain(absent);
});

test('offers the keys of a map that its entry lacks', () => {
  expect(suggestions('@task t\n  @verify\n    - type: lint\n      ‸\n    - command: x')).toEqual([
    'command',
    'check',
    'required',
    'timeout',
  ]);
  expect(suggestions('@workflow w\n  retry_strategy: { delay: 1s, ‸ }')).toEqual([
    'max_retries',
    'backoff',
    'max_delay',
  ]);
});

test.each([
  '// pri‸',
  '@task t\n  priority: low // h‸',
  '@task t\n  name: Fix the ‸',
  '@task t\n  description: |\n    pri‸',
  '@task t\n  description: |\n    priority: ‸',
  '@task t\n  status: [!] because ‸',
  '@task t\n  name: "\\${ ‸',
  '@task t\n  priority:‸',
  '@task ‸',
  '@task t\n  !if: name == "pri‸',
  '@unknown t\n  x: ‸',
])('offers nothing at %j', (text) => {
  expect(suggestions(text)).toEqual([]);
});

test('offers references of the expected type, from other files and projects, and never the block itself', () => {
  const at = (line) => suggestions(workspace({ 'api/.alp/features/b.alp': `@task new\n  ${line}` }));
  expect(at('owner: -> ‸')).toEqual(['shared']);
  expect(at('depends_on: [‸]').slice(0, 2)).toEqual(['serve', 'web::draw']);
  expect(at('depends_on: [-> web::d‸]')).toEqual(['web::draw']);
  expect(at('depends_on: [‸]')).not.toContain('new');
});

test('knows the types of a plugin', () => {
  const at = (text) => project({ 'plugins/epic.alp': PLUGIN, 'a.alp': text });
  expect(accepted(at('@ep‸'), '@epic')).toBe('@epic\n  id: my-epic\n  size: small');
  expect(suggestions(at('@epic e\n  size: ‸'))).toEqual(['small', 'large']);
  expect(suggestions(at('@epic e\n  lead: dem‸'))).toEqual(['demo']);
  expect(suggestions(at('@epic e\n  @‸'))).toEqual(['@task']);
});

test('completes import paths from .alp/', () => {
  const at = (text) => project({ 'features/a.alp': text, 'plugins/épic one.alp': '' });
  expect(suggestions(at('!import: ‸'))).toEqual(['plugins/épic one.alp', 'project.alp']);
  for (const typed of ['‸', '"plu‸"', '"plu‸', '"‸old.alp"'])
    expect(accepted(at(`!import: ${typed}`), 'plugins/épic one.alp')).toBe('!import: "plugins/épic one.alp"');
});

test('an import path is written without escapes', () => {
  const files = project({ 'a.alp': '!import: ‸', 'the "b".alp': '' });
  expect(accepted(files, 'the "b".alp')).toBe(`!import: 'the "b".alp'`);
});

test('works in a template, as a block and as a map', () => {
  const macro = (...template) =>
    lines('@macro m', '  iterate_over: [{ team: red }]', '  as: row', '  template:', ...template);
  expect(suggestions(macro('    @‸'))).toContain('@task');
  expect(suggestions(macro('    @task', '      priority: ‸'))).toContain('high');
  expect(suggestions(macro('    priority: ‸', '    _type: task'))).toContain('high');
  expect(suggestions(macro('    @task', '      id: "t-${ ‸'))[0]).toBe('row');
  expect(suggestions(macro('    @task', '      id: "t-${ row.‸ }"'))[0]).toBe('team');
});

test('offers the members of a value, the functions of a namespace, and the given variables', () => {
  const at = (text) => suggestions(project({ 'a.alp': `@task t\n  name: ${text}` }), { env: { CI: '1' } });
  expect(at('${ project.version.‸').slice(0, 3)).toEqual(['major', 'minor', 'patch']);
  expect(at('${ date.‸')).toEqual(['now', 'parseDate', 'formatDate', 'addDays']);
  expect(at('${ env.‸')[0]).toBe('CI');
  expect(at('${ feature.‸')).toContain('lifecycle_stage');
  expect(at('${ [1].map(each => ‸')[0]).toBe('each');
  expect(at('|\n    Part of ${ ‸')).toContain('project');
});

test('sends a short list from a large tree, and finds the rest as typing goes on', () => {
  const many = Array.from({ length: 1000 }, (_, index) => task(`task-${index}`)).join('');
  const ask = (typed) => marked(`${many}@task t\n  blocks: [-> ${typed}‸]`).ask('doComplete');
  expect(ask('')).toMatchObject({ items: { length: 200 }, isIncomplete: true });
  expect(ask('999').items.map(({ label }) => label)).toEqual(['task-999']);
});

test('every question has an answer at every place of any text', () => {
  fc.assert(
    fc.property(troublesomeText, (text) => {
      const snapshot = buildTestSnapshot({ 'a.alp': text });
      const index = new LineIndex(text);
      for (let offset = 0; offset <= text.length; offset++) {
        const at = index.position(index.offset(index.position(offset)));
        for (const name of [
          'findDefinition',
          'findReferences',
          'prepareRename',
          'findDocumentSymbols',
          'getFoldingRanges',
        ])
          languageService[name](snapshot, 'a.alp', at);
        languageService.doHover(snapshot, 'a.alp', at, SITE);
        const range = languageService.doComplete(snapshot, 'a.alp', at)?.range;
        if (range)
          expect([range.line, range.endLine, range.column <= at.column]).toEqual([at.line, at.line, true]);
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('the types that belong in the file come first', () => {
  expect(suggestions(project({ 'agents.alp': '@‸' }))[0]).toBe('@agent');
  expect(suggestions(project({ 'features/a.alp': '‸' })).slice(0, 2)).toEqual(['@feature', '@task']);
});
