import { expect, test } from 'vitest';
import { printable } from '../../../../lib/core';
import { splitAtChange } from './split-at-change';

const print = (value: string) => printable(JSON.stringify(value));

test.each([
  ['say "hi"', 'say \\"hi\\"', String.raw`"say [\"hi]\""`],
  ['say \\"hi\\"', 'say "hi"', String.raw`"say [\\\"hi\\]\""`],
  ['a\nb', 'anb', String.raw`"a[\n]b"`],
  ['\u0001', '\u0002', String.raw`"[\u0001]"`],
  ['\u202A', '\u202B', '"[<U+202A>]"'],
  ['😀', '😁', '"[😀]"'],
  ['aa', 'aaa', '"aa[]"'],
])('%j against %j is marked as %s', (value, other, expected) => {
  const [before, changed, after] = splitAtChange(print(value), print(other));
  expect(`${before}[${changed}]${after}`).toBe(expected);
});

test('a value is marked whole when the other side has none', () => {
  expect(splitAtChange('12', '')).toEqual(['', '12', '']);
});

test('every cut falls between two characters of the value', () => {
  const characters = ['', '\\', '"', 'n', '\n', '\u0001', '\u202A', '\u202B', '😀', '😁', '\u{1FA00}'];
  const values = characters.flatMap((first) => characters.map((second) => first + second));
  const wrong = values.flatMap((value) => {
    const text = print(value);
    const prefixes = [0, 1, 2].map((length) => print([...value].slice(0, length).join('')).slice(0, -1));
    const cuts = new Set(['', text, ...prefixes]);
    return values
      .map((other) => splitAtChange(text, print(other)))
      .filter(([a, b, c]) => !cuts.has(a) || !cuts.has(a + b) || a + b + c !== text);
  });
  expect(wrong).toEqual([]);
});
