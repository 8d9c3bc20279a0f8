import { expect, test } from 'vitest';
import { truncate } from './strings';

test.each([
  ['abc', 'abc'],
  ['abcd', 'abc…'],
  ['ab😀', 'ab…'],
  ['a😀b', 'a😀…'],
])('truncating %s to three units cuts no character in half', (text, expected) => {
  expect(truncate(text, 3)).toBe(expected);
});
