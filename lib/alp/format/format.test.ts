import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brief, lines } from '../../testing/analysis';
import { fixtureTrees, mapTexts, withCrlf } from '../../testing/corpus';
import { checkFormatting } from '../../testing/format-checks';
import { damagedProjectArbitrary, projectArbitrary, troublesomeText } from '../../testing/generated-projects';
import { format, tryFormat } from './format';

test.each([
  ['spaces after a colon', '@task a\n  name:    🌱  Sow\n', '@task a\n  name: 🌱  Sow\n'],
  ['a directive', '!alp-version:   80.0.0\n', '!alp-version: 80.0.0\n'],
  ['an import', '!import:  "a.alp" !integrity:  sha256:0\n', '!import: "a.alp" !integrity: sha256:0\n'],
  ['an inline object', '@task a\n  x: { a:  1, "b":2 }\n', '@task a\n  x: { a: 1, "b": 2 }\n'],
  ['a map', '@agent a\n  limits:\n    max_iterations:   3\n', '@agent a\n  limits:\n    max_iterations: 3\n'],
  [
    'an item that is a map',
    '@task a\n  @verify\n    - type:   test\n',
    '@task a\n  @verify\n    - type: test\n',
  ],
  [
    'an item of two lines',
    '@own a\n  x:\n    - a:  1\n      b:  2\n',
    '@own a\n  x:\n    - a: 1\n      b: 2\n',
  ],
  ['trailing whitespace', '@task a \t\n  // 🌱\u00A0\n  \n  tags:  \n', '@task a\n  // 🌱\n\n  tags:\n'],
  [
    'tabs between tokens',
    '\t// a\n!alp-version\t80.0.0\n@task\ta \t// b\n\t// c\n  tags:\n    - \td\te\n',
    '  // a\n!alp-version 80.0.0\n@task a // b\n  // c\n  tags:\n    - d\te\n',
  ],
  ['blank lines', '\n\n@task a\n\n \n\n@task b\n\n\n', '@task a\n\n@task b\n'],
  ['no final newline', '@task a  ', '@task a\n'],
  ['only whitespace', ' \n\n', ''],
  [
    'a byte order mark and CRLF',
    '\uFEFF\r\n@task a \r\n\r\n\r\n  name:  A',
    '\uFEFF@task a\r\n\r\n  name: A\r\n',
  ],
  ['mixed line ends', '@task a \n  name:  A \r\n  id: a\n', '@task a\n  name: A\r\n  id: a\n'],
  [
    'the lines around multi-line text',
    '@task a\n  description:   |\n\n    a:   1 \n\n  \n\n      b\n\n\n  name: A\n',
    '@task a\n  description: |\n\n    a:   1\n\n\n\n      b\n\n  name: A\n',
  ],
  ['a file with other errors', '@tsak\n  priority:  extreme\n', '@tsak\n  priority: extreme\n'],
  ['a shell test', '@task a\n  verify:\n    - [ "$a" = b ] \n', '@task a\n  verify:\n    - [ "$a" = b ]\n'],
])('tidies %s', (_, before, after) => {
  expect(format(before)).toBe(after);
});

test.each([
  ['an empty file', ''],
  [
    'comments and quotes',
    lines('   // a:   b', '@task a   // c', "  name: 'a:   b'    // d", '  tags:   // e'),
  ],
  ['an item that is text', lines('@feature a', '  acceptance_criteria:', '    - login:   works')],
  ['brackets that are text', lines('@task a', '  name: [{ a:   1 },  b]')],
  ['an item that a plugin may read as text', lines('@own a', '  notes:', '    - login:   works')],
  [
    'an item in a template',
    lines('@macro m', '  template:', '    _type: task', '    tags:', '      - a:   b'),
  ],
  ['a value on the next line', lines('@task a', '  x: { a:', '      1 }')],
  ['a zero-width space that would become a byte order mark', '\n\uFEFF// a\n'],
])('keeps %s', (_, text) => {
  expect(tryFormat(text)).toEqual({ text, edits: [], errors: [] });
});

test.each([
  ['@task a  \n\tname: A', 'x.alp 2:1 error tab-indentation'],
  ['@task a  \n  name: "A', 'x.alp 2:9 error unclosed-string'],
  ['@task a  \n  owner: b # c', 'x.alp 2:12 error hash-comment'],
  [`@task a  \n  x: ${'['.repeat(99)}`, 'x.alp 2:70 error nesting-too-deep'],
])('leaves %j alone, and says why', (text, reason) => {
  const result = tryFormat(text, 'x.alp');
  expect({ ...result, errors: result.errors.map(brief) }).toEqual({ text, edits: [], errors: [reason] });
});

test('each edit covers only the whitespace that goes', () => {
  const { edits } = tryFormat('@task a\n  name:   🌱 \n\n\n\n  id: a');
  expect(edits.map((edit) => [edit.line, edit.column, edit.endLine, edit.endColumn, edit.text])).toEqual([
    [2, 9, 2, 11, ''],
    [2, 13, 2, 14, ''],
    [4, 1, 6, 1, ''],
    [6, 8, 6, 8, '\n'],
  ]);
});

describe('formatting settles at once, and keeps objects, problems and comments', () => {
  const untidy = (files) =>
    mapTexts(files, (text) => text.replace(/: /g, ':   ').replace(/\n(\n?)/g, ' \n$1$1$1'));

  test('in every fixture, also untidied with CRLF', { tags: ['slow'] }, () => {
    for (const [, files] of fixtureTrees())
      for (const form of [files, withCrlf(untidy(files))]) checkFormatting(form);
  });

  test.each([
    ['generated projects', projectArbitrary],
    ['damaged projects', damagedProjectArbitrary],
    ['troublesome text', troublesomeText.map((text) => ({ 'a.alp': `@task a\n  tags:${text}` }))],
  ])('in %s', (_, arbitrary) => {
    fc.assert(fc.property(arbitrary, checkFormatting), { seed: 5, numRuns: 300 });
  });
});
