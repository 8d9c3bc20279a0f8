import { expect, test } from 'vitest';
import { ignoreMatcher } from './gitignore';

test.each([
  ['*.log', ['a.log', 'x/.b.log', 'c.log/d'], ['a.LOG', 'a.logs']],
  ['/top', ['top', 'top/a'], ['x/top']],
  ['a/b', ['a/b', 'a/b/c'], ['x/a/b']],
  ['out/', ['out/', 'out/a', 'x/out/a'], ['out']],
  ['a/**', ['a/b', 'a/b/c'], ['a', 'a/']],
  ['a/**\n!a/keep', ['a/b'], ['a/keep']],
  ['a/\n!a/keep', ['a/keep'], []],
  ['!x\nx', ['x'], []],
  ['*\n!*/\n!*.alp', ['a/b.md'], ['a/b.alp']],
  ['**/tmp', ['tmp', 'a/tmp/b'], ['atmp']],
  ['\uFEFFa\r\n# b\r\n\r\nc  \r\n', ['a', 'c'], ['b', '# b']],
  ['\\#a\n\\!b\nc\\ ', ['#a', '!b', 'c '], ['c']],
  ['{a,b}\n[\n\\\n!\n/', ['{a,b}', '['], ['a', '', '../a', '__proto__']],
  [`${'**/a/'.repeat(30)}b`, [`${'a/'.repeat(60)}b`], [`b/${'a/'.repeat(60)}c`]],
])('%j', (text, ignored, kept) => {
  expect([...ignored, ...kept].filter(ignoreMatcher(text))).toEqual(ignored);
});
