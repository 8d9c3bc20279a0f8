import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits, compareText, isError, parseInstant } from '../core';
import { findAutomaticFix } from '../language-service/fixes';
import { analyzeToModel, brief, fixed, lines, project, run } from '../testing/analysis';
import { withCrlf } from '../testing/corpus';
import { projectArbitrary } from '../testing/generated-projects';
import { makePortable } from '../testing/portability/compare';
import { portabilityFileArbitrary } from '../testing/portability/samples';

const PORTABLE = { profile: 'portable', now: '2030-01-01T00:00:00Z' };
const listGaps = (input) =>
  run(input, PORTABLE).diagnostics.filter(({ code }) => code.startsWith('portable-'));
const convert = (text) => makePortable({ 'a.alp': text })['a.alp'];
const inTask = (...rest) => lines('@task', '  id: a', ...rest);

test.each([
  ['inline-id', '@task a // why\n', '// why\n@task\n  id: a\n'],
  ['inline-id', '\uFEFF@task null // why\r\n', '\uFEFF// why\r\n@task\r\n  id: "null"\r\n'],
  ['inline-id', '@task a\n  id: a\n', inTask()],
  ['multiline-text', inTask('  name: | // why', '    Say "hi"'), inTask('  // why', `  name: 'Say "hi"'`)],
  [
    'list',
    inTask('  tags: [x, "y z", a: b] // why'),
    inTask('  // why', '  tags:', '    - x', '    - "y z"', '    - "a: b"'),
  ],
  ['list', inTask('  tags: [x]'), inTask('  tags:', '    - x')],
  ['list', inTask('  tags: []'), inTask('  tags:')],
  ['list', inTask('  tags: one'), inTask('  tags:', '    - one')],
  ['inline-list', inTask('  blocks: [-> b]'), inTask('  blocks:', '    - -> b')],
  [
    'wrapped-value',
    inTask('  notes: { a: 1, // why', '    b: 2 }'),
    inTask('  // why', '  notes:', '    a: 1', '    b: 2'),
  ],
  ['map-as-text', inTask('  notes: { a: 1, "b": two }'), inTask('  notes:', '    a: 1', '    b: two')],
  ['comment', inTask('  name: "A" // why'), inTask('  // why', '  name: "A"')],
  ['comment', inTask('  tags: // why', '    - x'), inTask('  // why', '  tags:', '    - x')],
  ['comment-in-value', inTask('  tags:', '    - x // why'), inTask('  tags:', '    // why', '    - x')],
  ['date', inTask('  created: "2030-01-02"'), inTask('  created: 2030-01-02T00:00:00Z')],
  ['reference', inTask('  owner: ann'), inTask('  owner: -> ann')],
  ['quoting', inTask('  name: "C:\\\\a"'), inTask('  name: C:\\a')],
  ['quoting', inTask('  notes:', "    a: 'b'"), inTask('  notes:', '    a: "b"')],
  ['quoting', inTask('  !if: "id == \\"a\\""'), inTask(`  !if: 'id == "a"'`)],
  [
    'null',
    inTask('  name: null // why', '  priority: low'),
    inTask('  // name: null // why', '  priority: low'),
  ],
  ['interpolation', inTask('  name: "\\${a}"'), inTask('  name: "${\'$\'}{a}"')],
  ['map-as-text', inTask('  @verify', '    - command: npm test'), inTask('  @verify', '    - npm test')],
  [
    'value',
    "@macro\n  id: m\n  iterate_over: 'a b'.split(' ')\n",
    `@macro\n  id: m\n  iterate_over: "'a b'.split(' ')"\n`,
  ],
  ['null', inTask('  difficulty:'), inTask()],
  ['key', inTask('  notes:', '    "a": 1'), inTask('  notes:', '    a: 1')],
  ['character', inTask('  name: A\t'), inTask('  name: A')],
  ['character', inTask('  //\twhy\tnot'), inTask('  // why not')],
  ['character', '@task\u200B\n  id: a\n', inTask()],
  ['quoting', inTask('  name: A\u200B'), inTask('  name: A')],
  ['directive', inTask('  !checkpoint-per-iteration'), inTask('  !checkpoint-per-iteration: true')],
  ['missing-field', '@vault\n', '@vault\n  id: default\n'],
  [
    'repeated-list',
    inTask('  verify:', '    - one', '  name: A', '  // why', '  @verify', '    - two'),
    inTask('  verify:', '    - one', '  // why', '    - two', '  name: A'),
  ],
  [
    'nested-block',
    lines(
      '@feature',
      '  id: f',
      '',
      '  // why',
      '  @task',
      '    id: a',
      '    name: A',
      '  name: F',
      '  @task b',
      '---',
    ),
    lines(
      '@feature',
      '  id: f',
      '  name: F',
      '',
      '// why',
      '@task',
      '  id: a',
      '  feature: -> f',
      '  name: A',
      '',
      '@task b',
      '  feature: -> f',
      '---',
    ),
  ],
])('the fix of portable-%s in %j', (name, before, after) => {
  const code = `portable-${name}`;
  expect(listGaps(before).find((found) => found.code === code)?.fixes[0].safe).toBe(true);
  expect(fixed(before, code, PORTABLE)).toBe(after);
});

test.each([
  ['text of two lines', inTask('  name: |', '    One', '    Two')],
  ['text with both quotes and a comment mark', inTask('  name: "\\"a\\" \'b\' // c"')],
  ['a literal ${ in a map', inTask('  notes:', '    a: "\\${a}"')],
  ['a list in a map', inTask('  notes:', '    a: [b]')],
  ['a null that overrides a value', inTask('  name: A', '  name: null')],
  ['a tab in text', inTask('  name: "a\tb"')],
  [
    'a nested block that an !if removes with its parent',
    lines('@feature', '  id: f', '  !if: true', '  @task', '    id: a'),
  ],
  [
    'a nested block that inherits its scope',
    lines('@feature', '  id: f', '  !context-scope: full', '  @task', '    id: a'),
  ],
])('%s has no fix', (_, text) => {
  expect(listGaps(text).map(({ fixes }) => fixes)).toEqual([undefined]);
});

test.each([
  lines('@feature', '  id: f', '  description: |', '    One', '    // text', '  @task', '    id: t'),
  lines(
    '@feature',
    '  id: f',
    '  description: |',
    '    One',
    '    Two',
    '  @task',
    '    id: t',
    '    // note',
    '  name: F',
  ),
  inTask('  @verify', '    - a', '  @verify', '    - |', '      b', '      // text', '  @verify', '    - c'),
  inTask(
    '  @verify',
    '    - |',
    '      a',
    '      b',
    '  name: A',
    '        // note',
    '  @verify',
    '    - c',
  ),
  inTask('  name: |', '    One', '    Two', '  notes: null', '    // note'),
])('moving lines never mixes up comments and multi-line text: %j', (text) => {
  const after = convert(text);
  expect(describeMeaning({ 'a.alp': after })).toEqual(describeMeaning({ 'a.alp': text }));
  expect(after.match(/\/\/ (note|text)\b/g)).toEqual(text.match(/\/\/ (note|text)\b/g));
});

test.each([
  ['date', '  created: 2030-01-02', 'created'],
  ['null', '  notes: null', 'notes'],
  ['null', '  notes:\n    a: null\n    b: 1', 'notes'],
  ['nested-block', '  @artifact\n    id: b', 'artifact'],
  ['map-as-text', '  @verify\n    - command: a', 'verify'],
])(
  'the fix of portable-%s is only a guess when an expression in any file reads the field',
  (name, line, field) => {
    const isSafe = (read) => {
      const files = project({
        'features/a.alp': inTask(line),
        'memory.alp': lines('@memory m', '  source: -> a', `  !assert: true || source.${read}`),
      });
      return listGaps(files).find(({ code }) => code === `portable-${name}`).fixes[0].safe;
    };
    expect([isSafe(field), isSafe("x['a' + 'b']"), isSafe('priority')]).toEqual([false, false, true]);
  },
);

test('a comment moves with its nested block, whatever the line ends', () => {
  const text = lines(
    '@feature',
    '  id: f',
    '  // About a',
    '  @task',
    '    id: a',
    '  // About b',
    '  @task',
    '    id: b',
  );
  expect(convert(text)).toContain('\n// About b\n@task\n  id: b\n');
  expect(convert(text.replaceAll('\n', '\r\n'))).toBe(convert(text).replaceAll('\n', '\r\n'));
});

test('a nested block stays where its link would be ambiguous', () => {
  const text = lines('@feature', '  id: a', '  @constraint', '    id: c') + inTask();
  expect(convert(text)).toBe(text);
});

test('the fixes of many nested blocks do not each hold the text of all', () => {
  const tasks = Array.from({ length: 300 }, (_, index) => `  @task\n    id: t${index}\n`);
  expect(listGaps(`@feature\n  id: f\n${tasks.join('')}`).filter(({ fixes }) => fixes)).toHaveLength(10);
});

describe('an id with _', () => {
  const tree = (...extra) =>
    project({
      'project.alp': lines('@project', '  id: demo'),
      'features/a.alp': lines('@task', '  id: log_in', '  description: Calls log_in.py'),
      'features/b.alp': lines('@task', '  id: b', '  depends_on:', '    - -> log_in | requires', ...extra),
    });
  const getFix = (files) => listGaps(files).find(({ code }) => code === 'portable-id').fixes?.[0];

  test('is renamed in every file, and not in prose', () => {
    const files = makePortable(tree());
    expect(files['.alp/features/a.alp']).toBe(
      lines('@task', '  id: log-in', '  description: Calls log_in.py'),
    );
    expect(files['.alp/features/b.alp']).toContain('-> log-in | requires');
  });

  test('is not renamed in a reference to a project that is not in the tree', () => {
    const files = makePortable(
      tree('    - -> far::log_in', '@repo', '  id: far', '  src: https://a.example/far.git'),
    );
    expect(files['.alp/features/b.alp']).toContain('    - -> log-in | requires\n    - -> far::log_in\n');
  });

  test('is renamed in a workspace’s entries and references when it is a project’s', () => {
    const files = makePortable({
      '.alp/workspace.alp': lines(
        '@workspace',
        '  id: w',
        '  projects:',
        '    - { path: app, id: my_app }',
        '@task',
        '  id: a',
        '  blocks: -> my_app::b',
      ),
      'app/.alp/project.alp': lines('@project', '  id: my_app', '@task', '  id: b'),
    });
    expect(
      Object.values(files)
        .join()
        .match(/my.app/g),
    ).toEqual(['my-app', 'my-app', 'my-app']);
  });

  test('has no fix when the new id is in use', () => {
    expect(getFix(tree('@task', '  id: log-in'))).toBeUndefined();
    expect(getFix(tree('  owner: -> log-in'))).toBeUndefined();
  });

  test.each([
    '  !if: "name != \'log_in\'"',
    '  notes: "${ id }"',
    '  notes: log_in',
    '  notes: run log_in',
    '  notes:\n    id: log_in',
    '  notes:\n    log_in: 1',
    '  notes: "${ depends_on[0] }"',
  ])('is only a guess beside %s', (line) => {
    expect(getFix(tree(line)).safe).toBe(false);
  });
});

/** What a tree means, apart from the spellings that the fixes are meant to change. */
function describeMeaning(files) {
  const model = analyzeToModel(files, PORTABLE);
  const normalize = (value) => {
    if (Array.isArray(value)) return value.length === 1 ? normalize(value[0]) : value.map(normalize);
    if (typeof value === 'string')
      return parseInstant(value) ?? value.replace(/^-> +/, '').replace(/^(\w+)_(\w+)\b/, '$1-$2');
    if (value === null || typeof value !== 'object') return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, inner]) => (inner === null ? [] : [[key, normalize(inner)]])),
    );
  };
  return model.objects
    .toSorted((a, b) => compareText(a.type, b.type))
    .map((object) => {
      const { data, type, parent, definition } = object;
      const own = { ...data, id: definition.idRule === 'optional' ? null : data.id };
      if (own.verify)
        own.verify = [own.verify]
          .flat()
          .map((step) => (Object.keys(step ?? {}).join() === 'command' ? step.command : step));
      for (const child of model.objects) if (child.parent === object) delete own[child.type];
      const link = { task: 'feature', artifact: 'task', constraint: 'scope' }[type];
      if (link && ['feature', 'task'].includes(parent?.type)) own[link] ??= parent.id;
      return normalize(own);
    });
}

const countErrors = (files) =>
  run(files, PORTABLE).diagnostics.filter(({ code }) => isError(code, 'default')).length;
const listComments = (files) => Object.values(files).flatMap((text) => text.match(/\/\/ note\b/g) ?? []);
const validTrees = fc
  .oneof(
    { arbitrary: portabilityFileArbitrary.map((text) => ({ 'a.alp': text })), weight: 30 },
    projectArbitrary,
    projectArbitrary.map(withCrlf),
  )
  .filter((files) => countErrors(files) === 0);

test('each safe fix removes its problem, and keeps the meaning and the comments', () => {
  const codes = new Set();
  fc.assert(
    fc.property(validTrees, (files) => {
      const gaps = listGaps(files);
      for (const found of gaps.filter(findAutomaticFix).slice(0, 4)) {
        codes.add(found.code);
        const after = applyEdits(files, found.fixes[0].edits);
        const countSame = (list) => list.filter(({ message }) => message === found.message).length;
        expect(countSame(listGaps(after)), brief(found)).toBeLessThan(countSame(gaps));
        expect(countErrors(after)).toBe(0);
        expect(describeMeaning(after)).toEqual(describeMeaning(files));
        expect(listComments(after)).toEqual(listComments(files));
      }
    }),
    { seed: 1, numRuns: 300, endOnFailure: true },
  );
  expect(codes.size).toBeGreaterThan(12);
});

test('Fix all settles, and keeps the meaning', () => {
  fc.assert(
    fc.property(validTrees, (files) => {
      const after = makePortable(files);
      expect(listGaps(after).filter(findAutomaticFix).map(brief)).toEqual([]);
      expect(countErrors(after)).toBe(0);
      expect(describeMeaning(after)).toEqual(describeMeaning(files));
    }),
    { seed: 2, numRuns: 200, endOnFailure: true },
  );
});

test('Fix all keeps every comment and text, wherever they stand among the lines that it moves', () => {
  const piece = fc.constantFrom(
    ...[
      '',
      '// note',
      '  // note',
      '    // note',
      '        // note',
      '  tags: [a, b] // note',
      '  notes: null',
    ],
    ...[
      '  name: |\n    One\n    // text',
      '  @verify\n    - a',
      '  @verify // note\n    - |\n      b\n      c',
    ],
    ...[
      '  verify:\n    - d // note',
      '  @artifact\n    id: x#',
      '  @artifact x# // note\n    name: |\n      e\n      f',
    ],
  );
  const texts = fc
    .tuple(fc.array(piece, { minLength: 2, maxLength: 7 }), fc.boolean())
    .map(([pieces, isCrlf]) =>
      inTask(...pieces.map((text, index) => text.replace('#', index))).replaceAll(
        '\n',
        isCrlf ? '\r\n' : '\n',
      ),
    );
  fc.assert(
    fc.property(texts, (text) => {
      const [before, after] = [text, convert(text)].map((content) => ({ 'a.alp': content }));
      expect(countErrors(after)).toBe(0);
      expect(describeMeaning(after)).toEqual(describeMeaning(before));
      expect(listComments(after)).toEqual(listComments(before));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('Fix all converts a feature with more nested tasks than it has rounds', () => {
  const tasks = Array.from({ length: 120 }, (_, index) => `  @task t_${index} // why\n    tags: [a]\n`);
  const text = convert(`@feature f\n${tasks.join('')}`);
  expect(listGaps(text)).toEqual([]);
  expect(run(text).objects).toHaveLength(121);
});
