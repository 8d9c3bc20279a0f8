import { expect, test } from 'vitest';
import { fixed, run } from '../../testing/analysis';

const STRICT = { profile: 'strict' };

const block = (lines) => `@task\n  id: a\n  ${lines}\n`;

test.each([
  ['hash-comment', 'name: "A" # b', '// b\n  name: "A"'],
  ['hash-comment', 'owner: ann # b', '// b\n  owner: ann'],
  ['hash-comment', 'blocks:\n    - -> b# c', 'blocks:\n    // c\n    - -> b'],
  ['hash-in-text', 'name: A # b', '// b\n  name: A'],
  ['hash-in-text', 'tags: # b\n    - c', '// b\n  tags:\n    - c'],
  ['unquoted-special-character', 'name: Say: "a"', `name: 'Say: "a"'`],
  ['unquoted-special-character', 'name: a: b // c', '// c\n  name: "a: b"'],
  ['unclosed-string', 'name: "A // b', '// b\n  name: "A"'],
  ['text-after-string', 'name: "Say "a" now"', `name: 'Say "a" now'`],
  ['text-after-string', `name: "It's "a" now"`, `name: It's "a" now`],
  ['unknown-escape', 'name: "\\d+"', 'name: \\d+'],
  ['unknown-escape', 'tags: ["a,\\d"]', 'tags: ["a,\\\\d"]'],
  ['yaml-block-scalar', 'name: >-\n    One\n    line', 'name: "One line"'],
  ['yaml-block-scalar', 'name: |-\n    One\n    Two', 'name: |\n    One\n    Two'],
  ['yaml-block-scalar', 'name: > // b\n    One', 'name: | // b\n    One'],
  ['unclosed-interpolation', 'name: "a ${ b"', `name: "a \${'$'}{ b"`],
  ['interpolation-failed', "name: '${HOME}'", `name: '\${"$"}{HOME}'`],
  ['interpolation-failed', 'name: |\n    ${HOME}', 'name: |\n    \\${HOME}'],
  ['invalid-id', 'id: Null', 'id: "null"'],
])('the fix of %s turns %j into %j', (code, before, after) => {
  expect(fixed(block(before), code, STRICT)).toBe(block(after));
});

test('a `${` that a fix keeps is read as text', () => {
  const text = fixed(block('name: "${HOME}/a"'), 'interpolation-failed');
  expect(run(text).objects[0].name).toBe('${HOME}/a');
});

test('a comment that moves above the first line stays after the byte order mark', () => {
  expect(fixed('\uFEFF@task # b\r\n  id: a\r\n', 'hash-comment')).toBe('\uFEFF// b\r\n@task\r\n  id: a\r\n');
});

test.each([
  ['unquoted-special-character', block(`name: It's: "a"`)],
  ['unquoted-special-character', block('name: C:\\dir')],
  ['unquoted-special-character', block('notes:\n    key: Say: "a"')],
  ['unknown-escape', block('name: "Match: \\d+"')],
  ['curly-quotes', block('notes:\n    key: “1.10”')],
  ['hash-in-text', block('name: # b')],
  ['interpolation-failed', block('notes:\n    key: "${HOME}"')],
  ['legacy-enum-spelling', '@decision\n  id: a\n  status: [x]\n'],
])('%s has no fix in %j, which the official parser reads rightly', (code, text) => {
  const found = run(text, STRICT).diagnostics.filter((diagnostic) => diagnostic.code === code);
  expect(found.map(({ fixes }) => fixes)).toEqual([undefined]);
});

test('a `#` inside brackets has no fix, since a comment would take the closing bracket', () => {
  const found = run(block('blocks: [b # c]')).diagnostics.filter(({ code }) => code === 'hash-comment');
  expect(found.map(({ fixes }) => fixes)).toEqual([undefined]);
});
