import { expect, test } from 'vitest';
import { buildIgnoreMatcher } from './gitignore';

// The answers are those of `git check-ignore` 2.56.
test.each([
  ['*.log', ['a.log', 'x/.b.log', 'c.log/d'], ['a.LOG', 'a.logs']],
  ['/top', ['top', 'top/a'], ['x/top']],
  ['a/b', ['a/b', 'a/b/c'], ['x/a/b']],
  ['out/', ['out/', 'out/a', 'x/out/a'], ['out']],
  ['a/**', ['a/b', 'a/b/c'], ['a', 'a/']],
  ['a/***/', ['a/b/', 'a/b/c'], ['a/', 'a/c']],
  ['a/**\n!a/keep', ['a/b'], ['a/keep']],
  ['a/\n!a/keep', ['a/keep'], []],
  ['!x\nx', ['x'], []],
  ['*\n!*/\n!*.alp', ['a/b.md'], ['a/b.alp']],
  ['**/tmp', ['tmp', 'a/tmp/b'], ['atmp']],
  ['a/**.pem\nb**/c', ['a/x.pem', 'bb/c'], ['a/x/y.pem', 'b/x/c', 'bc']],
  ['**\\/b', ['a/b', 'a/a/b'], ['b']],
  ['\uFEFFa\r\n# b\r\n\r\nc  \r\n', ['a', 'c'], ['b', '# b']],
  ['a\rb\nc\t\n d\ne\0f', ['a\rb', 'c\t', ' d', 'e'], ['a', 'b', 'c', 'd']],
  ['\\#a\n\\!b\nc\\ \nd\\\\ ', ['#a', '!b', 'c ', 'd\\'], ['c', 'd\\ ']],
  ['{a,b}\n[\nc[d\n\\\ne\\\n!\n/', ['{a,b}'], ['a', '[', 'c[d', '\\', 'e', 'e\\', '__proto__']],
  ['v[[:digit:]]', ['v1'], ['va', 'vd]']],
  ['[![:upper:][:punct:]x-z]', ['a', '1'], ['A', '_', 'y']],
  ['[[:space:]]a\n[[:xdigit:]-]b', [' a', '\ta', 'Fb', '-b'], ['\va', 'gb']],
  ['[[:nope:]a]\n[[:b]', [':', 'b', '['], ['a', 'na]']],
  ['[z-a]', ['z'], ['a', 'm']],
  ['?.md\n??.txt\nü*', ['e.md', 'é.txt', 'über'], ['é.md', 'uber']],
  [`${'**/a/'.repeat(30)}b`, [`${'a/'.repeat(60)}b`], [`b/${'a/'.repeat(60)}c`]],
])('%j', (text, ignored, kept) => {
  expect([...ignored, ...kept].filter(buildIgnoreMatcher([['.gitignore', text]]))).toEqual(ignored);
});

test.each<[Record<string, string>, Record<string, string | undefined>]>([
  [
    { '': '.alp/', 'app/': '!.alp/' },
    { 'app/.alp/a.alp': undefined, 'api/.alp/a.alp': '.gitignore:1', '.alp/': '.gitignore:1' },
  ],
  [
    { '.alp/': '# local\n*' },
    { '.alp/': undefined, '.alp/a.alp': '.alp/.gitignore:2', '.alp/.gitignore': '.alp/.gitignore:2' },
  ],
  [{ '': 'a/\nb', 'a/': '!b' }, { 'a/b': '.gitignore:1' }],
  [
    { '': 'x\ny\n!z\nx', 'a/': '\ny\nz' },
    { 'a/x': '.gitignore:4', 'a/y': 'a/.gitignore:2', 'a/z': 'a/.gitignore:3', z: undefined },
  ],
  [{ 'a/': '/x' }, { 'a/x': 'a/.gitignore:1', 'a/b/x': undefined, 'ab/x': undefined, x: undefined }],
])('names the deciding rule among %j', (textByFolder, expected) => {
  const findRule = buildIgnoreMatcher(
    Object.entries(textByFolder).map(([folder, text]) => [`${folder}.gitignore`, text]),
  );
  for (const [path, place] of Object.entries(expected)) {
    const rule = findRule(path);
    expect([path, rule && `${rule.file}:${rule.line}`]).toEqual([path, place]);
  }
});
