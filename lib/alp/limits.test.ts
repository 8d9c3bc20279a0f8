import { describe, expect, it } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { lines, messages, problems, project, run } from '../testing/analysis';
import { parse } from './syntax/parse';

const MIB = 1024 * 1024;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const codes = (input) => [...new Set(run(input).diagnostics.map(({ code }) => code))];
const list = (length) => `"string.split('${'a'.repeat(length)}', '')"`;
const macro = (over, ...template) => [
  '@macro m',
  `  iterate_over: ${over}`,
  '  template:',
  ...template.map((line) => `    ${line}`),
];

describe('sizes are in bytes', () => {
  it('of a file', () => {
    expect(problems(`//${'a'.repeat(16 * MIB - 2)}`)).toEqual([]);
    expect(messages(`//${'é'.repeat(8 * MIB)}`)).toEqual([
      '1:1 error file-too-large: Expected a file of at most 16 MiB, found 16.1 MiB. Split it into smaller files.',
    ]);
  });

  it('of a tree', () => {
    const text = ' '.repeat(13 * MIB);
    expect(codes(Object.fromEntries(times(5, (n) => [`f${n}.alp`, text])))).toEqual(['tree-too-large']);
  });
});

it('a tree holds 10,000 files', () => {
  const tree = (length) => project(Object.fromEntries(times(length - 1, (n) => [`f${n}.alp`, ''])));
  expect(codes(tree(10_000))).toEqual([]);
  expect(codes(tree(10_001))).toEqual(['tree-too-large']);
});

it.each([
  ['maps', (depth) => lines('@settings s', ...times(depth, (n) => `${'  '.repeat(n + 1)}k:`))],
  ['inline lists', (depth) => `@settings s\n  k: ${'['.repeat(depth)}1${']'.repeat(depth)}`],
  [
    'chains of `${ }`',
    (depth) => lines('@settings s', ...times(depth, (n) => `  k${n}: \${ k${n + 1} }`), `  k${depth}: end`),
  ],
])('%s nest 64 deep', (_, nested) => {
  expect(codes(nested(64))).toEqual([]);
  expect(codes(nested(65))).toEqual(['nesting-too-deep']);
  expect(codes(nested(1000))).toContain('nesting-too-deep');
});

it('a chain of deep expressions ends before the stack does', () => {
  const deep = (name) => `${'size(['.repeat(30)}${name}${'])'.repeat(30)}`;
  expect(
    codes(lines('@settings s', ...times(60, (n) => `  k${n}: "\${ ${deep(`k${n + 1}`)} }"`), '  k60: end')),
  ).toEqual(['nesting-too-deep']);
});

it('interpolation that doubles stops at 1 MiB', () => {
  const { objects, diagnostics } = run(
    lines('@settings s', '  k0: abcd', ...times(50, (n) => `  k${n + 1}: "\${k${n}}\${k${n}}"`)),
  );
  expect([...new Set(diagnostics.map(({ code }) => code))]).toEqual(['expression-too-costly']);
  expect(Math.max(...Object.values(objects[0]).map(({ length }) => length))).toBeLessThan(MIB + 100);
});

it('macros that multiply are refused once, and generate nothing', () => {
  const text = lines(...macro(list(400), ...macro(list(400), '@lifecycle')));
  expect(run(text)).toMatchObject({
    objects: [],
    diagnostics: [{ code: 'too-many-generated-objects', line: 1 }],
  });
});

it('a large template counts by its text', () => {
  expect(codes(lines(...macro(list(200), '@lifecycle', `  name: ${'a'.repeat(100_000)}`)))).toEqual([
    'too-many-generated-objects',
  ]);
});

it('many costly expressions share one budget', { tags: ['slow'] }, () => {
  const costly = `size(${list(200).slice(1, -1)}.filter(x => size(${list(200).slice(1, -1)}.filter(y => false))))`;
  expect(messages(lines(...macro(list(5000), '@lifecycle', `  name: "\${ ${costly} }"`)))).toEqual([
    expect.stringMatching(/^5:17 error expression-too-costly: The expressions of a tree may take at most/),
  ]);
});

it('past 1,000 diagnostics in a file the rest are counted, errors kept first', () => {
  const { diagnostics } = run(
    lines('@repo r', ...times(1200, (n) => `  extra${n}: 1`), '  priority: extreme', '  created: never'),
  );
  expect(diagnostics).toHaveLength(1001);
  expect(diagnostics.slice(-3).map(({ code }) => code)).toEqual([
    'invalid-enum',
    'wrong-type',
    'too-many-diagnostics',
  ]);
  expect(diagnostics.at(-1).message).toContain('202 more, 0 errors among them');
});

it('a chain far too long ends on the budget of the tree', () => {
  expect(
    codes(lines('@settings s', ...times(2000, (n) => `  k${n}: \${ k${n + 1} }`), '  k2000: end')),
  ).toEqual(['nesting-too-deep', 'expression-too-costly']);
});

describe('among many definitions', () => {
  const types = times(100, (n) => lines(`@type t${n}`, `  type_name: kind_${n}_of_many`, '  properties: []'));

  it('a misspelled type is still recognised', () => {
    expect(messages(lines(...types, '@kind_42_of_mnay a'))).toEqual([
      expect.stringContaining('Did you mean `@kind_42_of_many`?'),
    ]);
  });

  it('a reference to an id that all of them share takes the first type by name', () => {
    const text = lines(
      ...types,
      ...times(100, (n) => `@kind_${99 - n}_of_many a`),
      '@settings s',
      '  to: -> a',
    );
    expect(messages(text)).toEqual([expect.stringContaining('the `@kind_0_of_many` is taken')]);
  });
});

it('a tree of too many parts is refused, and the same analyzer then checks another', {
  tags: ['slow'],
}, () => {
  const dense = '@\n'.repeat(2e6);
  expect(parse(dense).diagnostics.map(({ code }) => code)).toEqual(['file-too-large']);
  const analyzer = createAnalyzer();
  const codesOf = (text) =>
    analyzer.analyze({ files: { 'a.alp': text } }).diagnostics.map(({ code }) => code);
  expect(codesOf(dense)).toEqual(['tree-too-large']);
  expect(codesOf('@settings s\n\tk: 1\n')).toEqual(['tab-indentation']);
});
