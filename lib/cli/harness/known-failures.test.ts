import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Result } from '../../compliance';
import { temporaryTree } from '../../testing/disk';
import { listKnownFailures, readKnownFailures, rewriteKnownFailures, updateNames } from './known-failures';

test('a list is its names, without comments, padding, a byte order mark or line ends', () => {
  const text = '\uFEFFa\r\n# b\r\n\r\n  c d\t# why\rC#\ne \\#1\n#f';
  expect([...listKnownFailures(text)]).toEqual(['a', 'c d', 'C#', 'e #1']);
});

test.each([
  ['keeps the header first', '# head\nb\n', ['a', 'b'], '# head\na\nb\n'],
  [
    'keeps comments with their name',
    '# head\n\n# on c\nc # why\na\n# end',
    ['a', 'b', 'c'],
    '# head\n\na\nb\n# on c\nc # why\n# end\n',
  ],
  ['keeps the comments above a removed name', 'a\n# group\nb # why\nc\n', ['a', 'c'], 'a\n# group\nc\n'],
  ['keeps comments when no name is left', '# head\na\n# on b\nb\n', [], '# head\n# on b\n'],
  ['merges repeats', 'a # one\na # two\na\n', ['a'], '# two\na # one\n'],
  ['keeps a byte order mark and CRLF', '\uFEFFb\r\n', ['a', 'b'], '\uFEFFa\r\nb\r\n'],
  ['escapes what would start a comment', '', ['a #1'], 'a \\#1\n'],
])('an update %s', (_, text, names, expected) => {
  expect(rewriteKnownFailures(text, names)).toBe(expected);
  expect([...listKnownFailures(expected)]).toEqual(names);
  expect(rewriteKnownFailures(expected, names)).toBe(expected);
});

test('an update changes only the cases that ran, and drops unknown names only without filters', () => {
  const suite = new Set(['new', 'fixed', 'not-run', 'unlisted']);
  const listed = new Set(['gone', 'not-run', 'fixed']);
  const results = [
    { case: { name: 'new' }, verdict: { failure: {} } },
    { case: { name: 'fixed' }, verdict: {} },
  ] as Result[];
  expect([...updateNames(listed, suite, results, false)]).toEqual(['new', 'not-run']);
  expect([...updateNames(listed, suite, results, true)]).toEqual(['new', 'not-run', 'gone']);
});

test.each([
  ['absent', 'does not exist. Add --update-known-failures'],
  ['.', 'is a folder'],
  ['wide', 'UTF-16'],
  ['wide-unmarked', 'UTF-16'],
  ['latin-1', 'another encoding'],
])('the file %s is refused', (name, message) => {
  const root = temporaryTree({
    wide: Buffer.from('\uFEFFvalid/a\r\n', 'utf16le'),
    'wide-unmarked': Buffer.from('valid/a\n', 'utf16le'),
    'latin-1': Buffer.from('valid/a # café\n', 'latin1'),
  });
  expect(() => readKnownFailures(join(root, name))).toThrow(message);
});
