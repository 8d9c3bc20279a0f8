const MIB = 1024 * 1024;
const one = (text) => ({ '.alp/a.alp': text });
const several = (length, text) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [`.alp/f${n}.alp`, text]));
const letters = (length) => `string.split('${'a'.repeat(length)}', '')`;
const computed = (expression) => one(`@settings s\n  k: "\${ ${expression} }"\n`);

/** Input past each limit, as `[name, the code that refuses it, a function that gives its files]`. */
export const PAST_LIMITS = [
  ['a large file', 'file-too-large', () => one(' '.repeat(17 * MIB))],
  ['a large tree', 'tree-too-large', () => several(5, ' '.repeat(13 * MIB))],
  ['many files', 'tree-too-large', () => several(10_001, '')],
  ['millions of mistakes', 'tree-too-large', () => one('@\n'.repeat(3e6))],
  [
    'millions of blocks with several mistakes each',
    'tree-too-large',
    () => several(4, '@task a\n  depends_on:\n    - -> b\n'.repeat(500_000)),
  ],
  [
    'a policy of endless globs',
    'tree-too-large',
    () => one(`@policy p\n  deny_paths:\n${'    - "*a*b*c*d*e*f*g*h*i*j/**/k"\n'.repeat(400_000)}`),
  ],
  ['deep nesting', 'nesting-too-deep', () => one(`@settings s\n  k: ${'['.repeat(1e5)}\n`)],
  ['a deep expression', 'nesting-too-deep', () => computed(`${'('.repeat(1e4)}1${')'.repeat(1e4)}`)],
  [
    'a long-running expression',
    'expression-too-costly',
    () => computed(`${letters(2000)}.filter(x => size(${letters(2000)}.filter(y => false)))`),
  ],
  [
    'a large result',
    'expression-too-costly',
    () => computed(`string.replace('${'a'.repeat(2000)}', 'a', '${'b'.repeat(2000)}')`),
  ],
  [
    'macros that multiply',
    'too-many-generated-objects',
    () =>
      one(
        `@macro a\n  iterate_over: "${letters(400)}"\n  template:\n    @macro b\n      iterate_over: "${letters(400)}"\n      template:\n        @lifecycle\n`,
      ),
  ],
  ['a file in which every line is wrong', 'too-many-diagnostics', () => one('@\n'.repeat(100_000))],
];
