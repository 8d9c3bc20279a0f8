import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileGlob, MAX_GLOB_LENGTH } from './glob';

test.each([
  ['src/**', ['src', 'src/a', 'src/.a/b'], ['srcs/a', 'x/src/a']],
  ['*', ['a', '.env'], ['a/b']],
  ['**/*.ts', ['a.ts', 'a/.b/c.ts'], ['a.tsx']],
  ['a/**/b', ['a/b', 'a/x/y/b'], ['a/xb', 'ab']],
  ['a**b', ['ab', 'axb'], ['a/b']],
  ['.env.*', ['.env.local'], ['.env', 'xenv.a', '.ENV.a']],
  ['?.md', ['😀.md'], ['.md', '/.md']],
  ['[a-c][!x]', ['ay'], ['ax', 'dy', 'a/']],
  ['[]-]', [']', '-'], ['a']],
  ['*.{js,{ts,tsx},}', ['a.js', 'a.tsx', 'a.'], ['a.css']],
  ['{src/**,**/b}', ['src/x/y', 'b', 'x/b'], ['x']],
  ['{a}[b,(c|d)+', ['{a}[b,(c|d)+'], ['a']],
  ['\\*', ['*'], ['a']],
  ['a/b', ['a/b'], ['a/b/c']],
])('%s', (pattern, accepted, refused) => {
  expect([...accepted, ...refused].filter(compileGlob(pattern))).toEqual(accepted);
});

test('agrees with a regular expression on small patterns', () => {
  const pieces = {
    a: 'a',
    b: 'b',
    '*a': '[^/]*a',
    '?': '[^/]',
    '/': '/',
    '[!a]': '[^a/]',
    '{a,b/}': '(a|b/)',
  };
  const all = { ...pieces, 'a/**/b': 'a/(.*/)?b' };
  const path = fc.string({ unit: fc.constantFrom('a', 'b', '/'), maxLength: 6 });
  const chosen = fc.array(fc.constantFrom(...Object.keys(all)), { maxLength: 4 });
  const property = fc.property(chosen, fc.array(path, { minLength: 30 }), (keys, paths) => {
    const oracle = new RegExp(`^${keys.map((key) => all[key]).join('')}$`);
    expect(paths.filter(compileGlob(keys.join('')))).toEqual(paths.filter((each) => oracle.test(each)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('ends on patterns that backtracking never finishes', () => {
  expect(compileGlob(`${'*a'.repeat(500)}*b`)(`b${'a'.repeat(4000)}`)).toBe(false);
  expect(compileGlob(`${'*a'.repeat(500)}*b`)(`${'a'.repeat(4000)}b`)).toBe(true);
  expect(compileGlob('{a,b}'.repeat(200))('ab'.repeat(100))).toBe(true);
  expect(compileGlob(`${'{a,'.repeat(250)}b${'}'.repeat(250)}`)('b')).toBe(true);
  expect(compileGlob(`${'**/a/'.repeat(200)}b`)(`b/${'a/'.repeat(2000)}c`)).toBe(false);
});

test('a glob past the limit matches only itself', () => {
  const pattern = '*'.repeat(MAX_GLOB_LENGTH + 1);
  expect(['a', pattern].filter(compileGlob(pattern))).toEqual([pattern]);
});
