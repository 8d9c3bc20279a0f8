import { expect, test } from 'vitest';
import { formatParserName, isSameFiles, looksAccepted } from './recordings';

test.each([
  [{ a: '1', b: '2' }, { b: '2', a: '1' }, true],
  [{ a: '1' }, { a: '1\r' }, false],
  [{ a: '1' }, { b: '1' }, false],
  [{ a: '1' }, { a: '1', b: '' }, false],
])('%j and %j are the same files: %s', (a, b, expected) => {
  expect([isSameFiles(a, b), isSameFiles(b, a)]).toEqual([expected, expected]);
});

test.each([
  ['\uFEFF [{"_type":"task","message":"hi"}]\n', true],
  ['[]', true],
  ['{"id":"a"}', true],
  ['{"error":"SyntaxError","line":2}', false],
  ['[{"message":"bad","line":2}]', false],
  ['["bad"]', false],
  ['[{"_type":', false],
  ['SyntaxError: bad', false],
])('%j looks like an acceptance: %s', (output, expected) => {
  expect(looksAccepted(output)).toBe(expected);
});

test('a name is shown as one short line', () => {
  expect([' ', 'a\n\u202Eb'].map(formatParserName)).toEqual(['Unnamed parser', 'a<U+000A><U+202E>b']);
  expect(formatParserName('\0'.repeat(1_000))).toHaveLength(61);
});
