import { expect, test } from 'vitest';
import { describeMismatch } from './cause';

test.each([
  ['{"a":1}', ' }', 'text differs'],
  ['1', '${ 1 }', '`${ }` is not evaluated'],
  ['a 1', 'a ${ 1 }', '`${ }` is not evaluated'],
  ['${ 1 }', '1', 'text loses `$`'],
  ['a', "'a'", "text keeps `'`"],
  ['a', 'a // b', 'text keeps `/`'],
  ['a\nb', 'a\\nb', 'text keeps `\\`'],
  ['a:b', 'ab', 'text loses `:`'],
])('%j read as %j: %s', (expected, actual, cause) => {
  expect(describeMismatch({ path: '', steps: [0, 'name'], expected, actual })).toBe(cause);
});
