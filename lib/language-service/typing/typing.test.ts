import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesUnder } from '../../../scripts/files.mjs';
import { objectType } from '../../alp/schema/object-type';
import { buildTypingTypes, formatMarkdownOnType, formatOnType, formatYamlOnType, rewriteSnippet } from '.';

const TYPES = buildTypingTypes([
  objectType('task_group', { origin: 'custom', nests: ['accept', 'task_note'] }),
  objectType('task_note', { origin: 'custom' }),
]);

/** Types keys into a text whose `‸` is the cursor, as an editor with no habits of its own would. */
function type(keys: string, start = '‸', types = TYPES, format = formatOnType): string {
  let cursor = start.indexOf('‸');
  let text = start.replace('‸', '');
  for (const key of keys) {
    if (key !== '\t') text = text.slice(0, cursor) + key + text.slice(cursor++);
    const edit = format(text, cursor, key, types);
    if (edit) [text, cursor] = [text.slice(0, edit.start) + edit.text + text.slice(edit.end), edit.cursor];
  }
  return `${text.slice(0, cursor)}‸${text.slice(cursor)}`;
}

const unindent = (text: string) => text.replace(/^ +/gm, '');

describe('a file comes out right whether or not its indentation is typed', () => {
  test.each(
    Object.entries({
      'markers and separators': '@task\n  id: a\n\n@task\n  id: b\n\n---\n\n@agent c\n  name: C\n@rule',
      'nested blocks':
        '@feature f\n  @task a\n    @accept\n      - [ ] One\n    @verify\n      - ls\n\n  @task b\n  @goal g\n@agent c',
      'a block that could be nested, after a blank line':
        '@feature f\n  name: F\n\n  @lifecycle\n\n// One\n@task a\n\n  @accept\n\n@artifact b',
      'plugin types':
        '@feature f\n@task_group g\n  @task_note n\n  @accept\n    - [x] One\n@task t\n@task_note m',
      'comments after openers': '@task // one\n  tags: // two\n    - a\n@task b // three\n  name: B',
      'comments before a marker': '@task a\n  tags:\n    - x\n\n// One\n// Two\n!if: true\n@task b',
      directives: '@project p\n  tags:\n    - a\n  !timeout: 1h\n  name: P\n!import: "a.alp"',
      'keys after a list': '@task a\n  depends_on:\n    - -> b\n  owner: -> c\n  tags:\n  mine: 1',
      'a key after a nested list': '@task a\n  @accept\n    - [ ] One\n  owner: -> c',
      'keys after a map': '@agent a\n  limits:\n    max_concurrent_tasks: 2\n  role: qa',
      'maps in a list': '@workflow w\n  steps:\n    - name: A\n      task: -> a\n    - name: B\n  name: W',
      'a key after text': '@task a\n  description: |\n    One\n    note: two\n  status: [ ]',
      'paragraphs, then a block':
        '@task a\n  description: |\n    One\n\n    Two\n\n    three more\n\n    - four\n\n    @ann knows\n\n---\n@task b',
      'a block after text':
        '@task a\n  description: |\n    One\n\n@task b\n  description: |\n    Two\n\n  @accept',
      'ALP inside text':
        '@task a\n  description: |\n    @task b\n    status: [ ]\n    ---\n    !import: x\n    - - dep',
      'a template': '@macro m\n  template:\n    @task\n      id: a\n  as: x',
      'package names': '@package p\n  dependencies:\n    @scope/name: 1\n    name: 2\n@task a',
      'brackets over lines': '@task a\n  tags: [\n    a,\n    b\n  ]\n  name: A',
    }),
  )('%s', (_, text) => {
    expect(type(`${unindent(text)}\n`).replace(/\s*‸/, '')).toBe(text);
    expect(type(`${text}\n`).replace(/\s*‸/, '')).toBe(text);
  });

  test('the examples and the solutions of the lessons', () => {
    const paths = ['fixtures/examples', 'fixtures/lessons'].flatMap((folder) => filesUnder('.', folder));
    // The errors example and the lesson on repros are misindented on purpose.
    const chosen = paths.filter((path) => /(examples\/(?!errors)|(?<!repro\/)solution\/).*\.alp$/.test(path));
    expect(chosen.length).toBeGreaterThan(50);
    for (const path of chosen) {
      // Without a separator, a task after a feature is taken to be inside it.
      const text = readFileSync(path, 'utf8')
        .replace(/(?<!---|\/\/.*)\n\n(?=(?:\/\/.*\n)*@)/g, '\n\n---\n\n')
        .trimEnd();
      for (const keys of [text, unindent(text)])
        expect.soft(type(`${keys}\n`).replace(/\s*‸/, ''), path).toBe(text);
    }
  });
});

test.each([
  ['@task a\n  ‸', '@t', '@task a\n@t‸'],
  ['@task a\n  ‸', '@a', '@task a\n  @a‸'],
  ['@task a\n‸', '@accept\n', '@task a\n  @accept\n    ‸'],
  ['@feature a\n‸', '@task\n', '@feature a\n@task\n  ‸'],
  ['@unknown a\n  ‸', '@accept\n', '@unknown a\n  @accept\n    ‸'],
  ['@task a\n  ‸', 'dep\n', '@task a\n  depends_on:\n    - -> ‸'],
  ['@task a\n  ‸', 'own\t', '@task a\n  owner: -> ‸'],
  ['@task a\n  tags:\n    - x\n    ‸', 'pri\nhi\n', '@task a\n  tags:\n    - x\n  priority: high\n  ‸'],
  ['@task a\n  ‸', 'name: dep\nzzz\n', '@task a\n  name: dep\n  zzz\n  ‸'],
  ['‸', '!imp\n"a"\n@featu\n', '!import: "a"\n@feature\n  ‸'],
  ['@task a\n  ‸', 'dep\n:\n- -> b', '@task a\n  depends_on:\n    - -> b‸'],
  ['@task a\n  ‸', 'dep\n- -> b', '@task a\n  depends_on:\n    - -> b‸'],
  ['@task a\n  ‸', 'dep\n-> b', '@task a\n  depends_on:\n    - -> b‸'],
  ['@task a\n  ‸', 'dep\n: [-> b]', '@task a\n  depends_on: [-> b]‸'],
  ['@task a\n  ‸', 'own\n: -> b\ntag\n- c', '@task a\n  owner: -> b\n  tags:\n    - c‸'],
  ['@type a\n  ‸', 'prop\n{ name: a }', '@type a\n  properties:\n    - { name: a }‸'],
  ['@task a\n  name: "A‸"', '\n', '@task a\n  name: "A"\n  ‸'],
  ['@task a\n  tags: [a, "b‸"]', '\n', '@task a\n  tags: [a, "b"]\n  ‸'],
  ['@task a\n  status: [ ‸]', '\n', '@task a\n  status: [ ]\n  ‸'],
  ['@task a\n  status: [‸]', '\n', '@task a\n  status: [ ]\n  ‸'],
  ['@task a\n  ‸', 'status: [\n', '@task a\n  status: [ ]\n  ‸'],
  ['@task a\n  @accept\n    - [ ‸]', '\n', '@task a\n  @accept\n    - [ ]\n    ‸'],
  ['@task a\n  tags: [\n    ‸\n  ]', 'a\n]', '@task a\n  tags: [\n    a\n  ]‸'],
  ['@task a\n  tags: [a,‸]', '\n', '@task a\n  tags: [a,\n  ‸]'],
  ['@task a\n  name: ‸"A"', '\n', '@task a\n  name: \n    ‸"A"'],
  [
    '@task a\n  description: |\n    One‸\n    Two',
    '\n\n@task',
    '@task a\n  description: |\n    One\n\n    @task‸\n    Two',
  ],
  ['@task a\n  description: |\n    One‸', '\n  - two', '@task a\n  description: |\n    One\n      - two‸'],
  ['@task a\n    name: A‸', '\nid: b', '@task a\n    name: A\n    id: b‸'],
  ['@task a\n  ‸name: A', '  ', '@task a\n    ‸name: A'],
  ['@task a\n  @task b‸\n    name: B', '\n', '@task a\n  @task b\n    ‸\n    name: B'],
  ['@task a\n  name: A\n‸', '\n', '@task a\n  name: A\n\n‸'],
])('%j with %j typed', (start, keys, end) => {
  expect(type(keys, start)).toBe(end);
});

test('the portable profile nests only what cannot stand alone', () => {
  const text = '@feature a\n@task b\n  @accept';
  expect(type(unindent(text), '‸', buildTypingTypes([], 'portable'))).toBe(`${text}‸`);
});

describe('a line typed in the field of a snippet', () => {
  const inserted = ['@task', '  id: my-task', '  name: "Name"', '  status: [ ]'];
  const rewrite = (index: number, typed: string) =>
    rewriteSnippet(inserted, inserted.with(1, '  id: a').with(index, `  …${typed}`), index, typed);

  test('takes the place of the fields to come', () => {
    expect(rewrite(2, 'name:')).toBe('@task\n  id: a\n  name:');
    expect(rewrite(2, 'owner:')).toBe('@task\n  id: a\n  owner:');
    expect(rewrite(3, 'name:')).toBe('@task\n  id: a\n  name:');
  });

  test('leaves them as they are if it starts the next block', () => {
    expect(rewrite(3, '@t')).toBe('@task\n  id: a\n  name: "Name"\n  status: [ ]\n\n  @t');
  });

  test('is a value if it names no field', () => {
    expect([rewrite(2, 'fix:'), rewrite(2, '@a'), rewrite(2, '- ')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('YAML, JSON and Markdown', () => {
  const yaml = (keys: string, start?: string) => type(keys, start, TYPES, formatYamlOnType);
  const markdown = (keys: string, start?: string) => type(keys, start, TYPES, formatMarkdownOnType);

  test.each([
    'a:\n  b: 1\n  c:\n    - x\nd: 1',
    'a:\n  - name: x\n    tags:\n      - y\n    size: 1\n\n  - name: z\n---\nb: 1',
    'a: |\n  One:\n  two: 2\n  ---\n  - three\n  four:',
    '{\n  "a": [\n    1,\n    "]"\n  ],\n  "b": {\n    "c": 1\n  }\n}',
  ])('%j comes out right whether or not its indentation is typed', (text) => {
    expect([yaml(text), yaml(unindent(text))]).toEqual([`${text}‸`, `${text}‸`]);
  });

  test.each([
    'id: T-1\ntags:\n  - a\n  - b\nowner: me',
    'references:\n  - a\ndependencies:\nowner: me\nobjectives:\n  - b',
    'focus: |\n  One\n  note: two\nstatus: active\nmine:\n  a: 1\ntitle: T\nmore: |\n  Three',
  ])('so does the front matter %j', (fields) => {
    const text = `---\n${fields}\n---\n# Title`;
    expect([markdown(text), markdown(unindent(text))]).toEqual([`${text}‸`, `${text}‸`]);
  });

  test.each([
    ['a:\n    b: 1‸', '\nc: 2', 'a:\n    b: 1\n    c: 2‸'],
    ['a:\n  b:\n    c: 1‸', '\n  d: 2', 'a:\n  b:\n    c: 1\n  d: 2‸'],
    ['a:\n  b:\n    - x‸\n  d: 2', '\nc: 1', 'a:\n  b:\n    - x\n  c: 1‸\n  d: 2'],
    ['a:\n  b:\n  - x‸', '\n- y\nc: 1', 'a:\n  b:\n  - x\n  - y\n  c: 1‸'],
    ['{\n  ‸\n}', '"a": 1\n}', '{\n  "a": 1\n}‸'],
    ['{\n  ‸\n}', '"a": 1}', '{\n  "a": 1}‸'],
    ['{\n  "a": {\n    ‸\n}', '}', '{\n  "a": {\n  }‸\n}'],
  ])('%j with %j typed', (start, keys, end) => {
    expect(yaml(keys, start)).toBe(end);
  });

  test('a line of Markdown has the spaces that are typed, and none from the line above', () => {
    expect(formatMarkdownOnType('- a\n  - b\n  ', 12, '\n')).toEqual({
      start: 10,
      end: 12,
      text: '',
      cursor: 10,
    });
    expect(markdown('- a\n  - b\n- c')).toBe('- a\n  - b\n- c‸');
  });
});
