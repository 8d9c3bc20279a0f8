import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../core/text/edits';
import { languageService } from '../language-service';
import { isAllowFix, listFixChoices } from '../language-service/fixes';
import { fixed, lines, PROJECT, problems, project, run, task } from '../testing/analysis';
import { fixtureTrees } from '../testing/corpus';
import { checkWarningFixes } from '../testing/fix-checks';
import { buildTestSnapshot } from '../testing/language';
import { aegisTask } from '../testing/work';

const SLOW = { timeout: 120_000 };

const listRepairs = (snapshot, problem) =>
  listFixChoices(snapshot, problem).filter((choice) => !isAllowFix(choice));

const titles = (input, code, options) =>
  run(input, options)
    .diagnostics.find((found) => found.code === code)
    .fixes?.map(({ title }) => title);

/** Slips that give a warning, and may hide an error until they are put right. */
const SLIPS = [
  [/^( +(?:- )?[a-z_]{4,}):/gm, (_, key) => `${key}s:`],
  [/^ {2}[a-z](?=\w*:)/gm, (start) => start.toUpperCase()],
  [/-> [\w-]+/g, (reference) => `${reference}s`],
  [/^ {2}\w+: .*\n/gm, () => ''],
  [/^ {2}\w+: .*$/gm, (line) => `${line} # note`],
];

function withSlip(files, [pattern, change], pick) {
  const places = Object.entries(files).flatMap(([path, text]) =>
    [...text.matchAll(pattern)].map((match) => ({ path, text, match })),
  );
  if (places.length === 0) return files;
  const { path, text, match } = places[pick % places.length];
  const rest = text.slice(match.index + match[0].length);
  return { ...files, [path]: text.slice(0, match.index) + change(...match) + rest };
}

describe.each(['default', 'strict'])('no fix of a warning adds an error, under %s', (profile) => {
  const trees = fixtureTrees().map(([, files]) => files);

  test('in every fixture', SLOW, () => {
    const codes = new Set(trees.flatMap((files) => checkWarningFixes(files, profile)));
    expect(codes.size).toBeGreaterThan(10);
  });

  test('in fixtures after a random typo', SLOW, () => {
    const small = trees.filter((files) => Object.values(files).join('').length < 2000);
    let tried = 0;
    fc.assert(
      fc.property(fc.constantFrom(...small), fc.constantFrom(...SLIPS), fc.nat(), (files, slip, pick) => {
        tried += checkWarningFixes(withSlip(files, slip, pick), profile).length;
      }),
      { seed: 13, numRuns: 1500 },
    );
    expect(tried).toBeGreaterThan(300);
  });
});

describe('a fix is offered only where it adds no error', () => {
  const withStatus = (value) => lines('@project p', '  name: P', '  version: 1.0.0', `  status: ${value}`);

  test.each([
    ['text', (text) => text],
    ['bytes', (text) => ({ 'a.alp': new TextEncoder().encode(text) })],
  ])('the nearest field has to take the value, in a file given as %s', (_, given) => {
    expect(titles(given(withStatus('[~]')), 'misspelled-field')).toBeUndefined();
    expect(titles(given(withStatus('testing')), 'misspelled-field')).toEqual(['Change to `state`']);
  });

  test("a key inside a plugin's dependency decides what loads, so it is not guessed", () => {
    const text = lines('@plugin a', '  dependencies:', '    - { plugin: "@g/p", versio: r }');
    expect(titles(text, 'misspelled-field')).toBeUndefined();
  });

  test('the nearest id must close no cycle', () => {
    const tree = (...extra) =>
      project({ 'features/a.alp': task('sand', ...extra) + task('paint', '  depends_on: [-> snad]') });
    expect(titles(tree('  depends_on: [-> paint]'), 'dangling-reference')).toBeUndefined();
    expect(titles(tree(), 'dangling-reference')).toEqual(['Change to `sand`']);
  });

  test('in a large tree too, in the page as in the library', () => {
    const text =
      task('sand', '  depends_on: [-> paint]') + task('paint', '  depends_on: [-> snad]') + withStatus('[~]');
    const snapshot = buildTestSnapshot({ 'a.alp': `${text}// ${'-'.repeat(500_000)}\n` }, {});
    const choicesOf = (code) =>
      listRepairs(
        snapshot,
        snapshot.analysis.diagnostics.find((found) => found.code === code),
      );
    expect(choicesOf('misspelled-field')).toEqual([]);
    expect(choicesOf('lone-file-reference').map(({ title }) => title)).toEqual(['Create `@task snad`']);
    expect(titles(snapshot.files, 'misspelled-field')).toBeUndefined();
    expect(titles(snapshot.files, 'lone-file-reference')).toBeUndefined();
  });

  const feature = (stage, ...extra) =>
    lines('@feature fence', '  name: F', '  priority: low', `  lifecycle_stage: ${stage}`, ...extra);
  const policy = (denied) => lines('@policy care', `  deny_commands: [${denied}]`);
  const aegis = (needed) =>
    Object.fromEntries([
      aegisTask('TASK-001', 'planned', [needed]),
      aegisTask('WORK-002', 'planned', ['TASK-001x']),
    ]);

  // Each row makes a tree from a value: one with which the fix would add an error, and one with which it would not.
  test.each([
    ['misspelled-field', (id) => task('a', `  depends_om: [-> ${id}]`) + task('b'), 'a', 'b'],
    ['misspelled-field', (id) => task('a') + lines('@task', `  ids: ${id}`), 'a', 'b'],
    ['misspelled-field', (status) => lines('@task a', `  stauts: ${status}`), '[!]', '[!] No keys'],
    ['misspelled-field', (denied) => policy(denied) + task('a', '  verfy: [rm x]'), 'rm', 'dd'],
    [
      'misspelled-field',
      (denied) => policy(denied).replace('mm', 'm') + task('a', '  verify: [rm x]'),
      'rm',
      'dd',
    ],
    [
      'misspelled-field',
      (state) => lines('@state s', '  current: planning', `  previuos: ${state}`),
      'archived',
      'blocked',
    ],
    ['misspelled-field', (items) => lines('@macro m', `  iterate_ovr: ${items}`), '[a]', '[]'],
    ['key-style', (status) => lines('@task a', `  Status: ${status}`), 'soon', '[x]'],
    [
      'key-style',
      (id) => task('a', '  depends_on: [-> b]') + lines('@task', '  Id: b', `  depends_on: [-> ${id}]`),
      'a',
      'c',
    ],
    [
      'hash-in-text',
      (stage) => feature(stage).replace(' fence', '\n  id: fence # note') + task('a', '  feature: -> fence'),
      'complete',
      'test',
    ],
    [
      'key-style',
      (id) => task('a', '  depends_on: [-> b]', `  blocks: [-> ${id}]`) + lines('@task', '  Id: b'),
      'b',
      'c',
    ],
    [
      'key-style',
      (id) => ({
        '.alp/workspace.alp': lines('@workspace w', '  projects:', '    - { glob: "*" }'),
        'a/.alp/project.alp': PROJECT,
        'b/.alp/project.alp': lines('@project', `  Id: ${id}`),
      }),
      'demo',
      'other',
    ],
    ['hash-in-text', (day) => task('a', `  created: 2026-02-${day} # note`), '30', '28'],
    ['curly-quotes', (stage) => feature(`“${stage}”`) + task('a', '  feature: -> fence'), 'complete', 'test'],
    ['lone-file-reference', (stage) => feature(stage) + task('a', '  feature: -> fense'), 'complete', 'test'],
    [
      'unloaded-type',
      (priority) => lines('!alp-version: 80.9.0', '@tsak a', `  priority: ${priority}`),
      'soon',
      'low',
    ],
    ['wrong-file-extension', (id) => project({ 'a.alp': task('a'), 'b.alp.txt': task(id) }), 'a', 'b'],
    ['aegis-dangling-reference', aegis, 'WORK-002', 'none'],
  ])('%s: %#', (code, makeTree, harmful, harmless) => {
    const changes = (value) =>
      (titles(makeTree(value), code) ?? []).filter((title) => !title.startsWith('Remove'));
    expect(changes(harmful)).toEqual([]);
    expect(changes(harmless)).toHaveLength(1);
  });

  test.each([
    ['task', lines('@artifact plan', '  type: diagram', '  path: private/a.svg', '  task: -> paint')],
    ['artifact', task('paint', '  artifacts: [-> plan]')],
  ])('a missing %s is not created where a policy would then forbid the path', (_, referrer) => {
    const listChoices = (allowed) => {
      const text = lines('@policy care', `  allow_paths: ["${allowed}"]`) + referrer;
      const snapshot = buildTestSnapshot({ 'a.alp': text }, {});
      return listRepairs(
        snapshot,
        snapshot.analysis.diagnostics.find(({ code }) => code === 'lone-file-reference'),
      );
    };
    expect(listChoices('plans/**')).toEqual([]);
    expect(listChoices('**')).toHaveLength(1);
  });

  test('a missing task is not created where it would close a cycle', () => {
    const listChoices = (blocked) => {
      const text = task('a', '  depends_on: [-> plan]', `  blocks: [-> ${blocked}]`);
      const snapshot = buildTestSnapshot({ 'a.alp': text }, {});
      return listRepairs(snapshot, snapshot.analysis.diagnostics[0]);
    };
    expect(listChoices('plan')).toEqual([]);
    expect(listChoices('other')).toHaveLength(1);
  });

  test('a harm that only the whole tree shows is refused when the fix is applied', () => {
    const resolve = (forbidden) => {
      const text = lines(
        '@task a',
        '  name: A',
        '  priorty: low',
        `  !assert: task.priority != '${forbidden}'`,
      );
      const snapshot = buildTestSnapshot({ 'a.alp': text }, {});
      const problem = snapshot.analysis.diagnostics.find(({ code }) => code === 'misspelled-field');
      return () => languageService.resolveQuickFix(snapshot, listRepairs(snapshot, problem)[0]);
    };
    expect(resolve('low')).toThrow('would add an error');
    expect(resolve('high')().title).toBe('Change to `priority`');
  });

  test('the profile says what an error is', () => {
    const text = task('a', '  tgas: web');
    expect(titles(text, 'misspelled-field')).toEqual(['Change to `tags`']);
    expect(titles(text, 'misspelled-field', { profile: 'strict' })).toBeUndefined();
  });
});

test('renaming a file takes its imports along', () => {
  const files = project({
    'project.alp': `!import: "My_Notes.alp"\n${PROJECT}`,
    'My_Notes.alp': '// Notes\n',
  });
  expect(problems(fixed(files, 'file-name-style'))).toEqual([]);
});

test('the core files that a fix creates have their dates, which strict requires', () => {
  const files = { '.context/roadmap.md': '# Roadmap\n' };
  const settings = { profile: 'strict', now: '2030-01-01T00:00:00Z' };
  const [{ fixes }] = run(files, settings).diagnostics;
  expect(problems(applyEdits(files, fixes[0].edits), settings)).toEqual([
    '.context/current_state.md 1:1 warning aegis-missing-optional-fields',
  ]);
});

test('no guess gives a plugin the id or version that a dependency would then reject', () => {
  const board = lines(
    '@plugin',
    '  id: board',
    '  dependencies:',
    '    - { plugin: "@acme/scrum", version: "^2.0.0" }',
  );
  expect(titles(board + lines('@plugin', '  Id: scrum', '  version: 1.2.0'), 'key-style')).toBeUndefined();
  expect(titles(board + lines('@plugin', '  Id: other', '  version: 1.2.0'), 'key-style')).toEqual([
    'Write `id`',
  ]);
});
