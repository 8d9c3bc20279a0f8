/** A pattern, and what to put in place of one of its matches. */
export type Mistake = readonly [RegExp, string | ((match: string, ...groups: string[]) => string)];

/** Slips that have a fix. None brings in a form that is valid but unportable. */
export const FIXABLE_MISTAKES: readonly Mistake[] = [
  [/^( +\w+:)\n +- (.+)\n(?! +-)/gm, '$1 $2\n'],
  [/^( +\w+:)\n +- -> (.+)\n(?! +-)/gm, '$1 $2\n'],
  [/(?<=[:-] )-> /g, ''],
  [/(?<=[:-] )-> /g, '->'],
  [/^ +- (?=->)/gm, '    '],
  [/(?<=^ *(\w+:|-) ("[^"\n]*"|-> [\w-]+|\w+)|^@\w+)$/gm, ' # note'],
  [/(?<=^ +\w+:)(?=\n {4})/gm, ' # note'],
  [/^(?=@| +\w)/gm, '# note\n'],
  [/^ {2}/gm, '\t'],
  [/^ {2}(?=\w+: )/gm, '   '],
  [/(?<=^ +\w+): /gm, ':'],
  [/(?<=^ +\w+): /gm, ':\t'],
  [/(?<=^ {2}\w+): /gm, ' = '],
  [/(?<=^ +(\w+:|-) "[^"\n]*)"$/gm, ''],
  [/(?<=^ +(\w+:|-) )"([^"\n]*)"$/gm, '“$2”'],
  [/^ {2}id: .*\n/gm, ''],
  [/(?<=^ {2}id: )[a-z]/gm, (letter) => letter.toUpperCase()],
  [/^ {2}(name|status|priority|permissions|responsibilities|steps|type|timestamp): ?.*\n( {4}.*\n)*/gm, ''],
  [/(?<=^ {2}\w\w)(\w)(\w)(?=\w+:)/gm, '$2$1'],
  [/(?<=^ {2}|^@)[a-z]/gm, (letter) => letter.toUpperCase()],
  [/(?<=^@\w)(\w)(\w)/gm, '$2$1'],
  [/(?<=^ {2}(priority|role|state|type|enforcement|severity): \w)(\w)(\w)/gm, '$3$2'],
  [/(?<=^ {2}status: )\[.\]/gm, 'done'],
  ...[
    ...['a: b', 'say: "a"', 'it\'s: "a"', 'a: b\\c', '[WIP] a', '“say "a"”', '"say "a" now"', "'it's'"],
    ...[
      '"it\'s "a" now"',
      '"\\d+"',
      '"C:\\dir"',
      '"a: \\d"',
      '"a ${ b"',
      "'a ${ b'",
      '"${HOME}"',
      'a\u0001b',
    ],
    ...['>\n      One\n      line', '|-\n      Say "a"', '>-\n      One\n\n      Two'],
  ].map(
    (text): Mistake => [
      /(?<=^( +)(name:|description:|notes:|key:|-) )(?!"?->|\[).+$/gm,
      (_, indent = '') => text.replaceAll('\n    ', `\n${indent}`),
    ],
  ),
];

/** Each is a line with one mistake, to end a task with. */
const WRONG_LINES = [
  ...[
    'tags: [a, b',
    'notes: { a: 1',
    'notes: "a" b',
    'notes',
    'notes: ${ 1 +',
    'notes: { a }',
    '- a',
    ': a',
    'a b: c',
  ],
  ...[
    'notes: { a: { b: 1 } }',
    'tags:\n    - a\n    b: c',
    'tags:\n      - a',
    'tags:\n  - a',
    'tags:\n    -a',
  ],
  ...[
    'notes: a\n    b',
    'notes: a\rb',
    'notes: "a\0b"',
    'id: other',
    'name: Again',
    'owner: ->',
    'owner: -> a b',
  ],
  ...[
    'created: 2030-02-30',
    'created: 2030-01-02T25:00:00Z',
    'created: soon',
    'estimated_time: 4',
    'difficulty: odd',
  ],
  ...[
    'blocks:\n    - -> b | odd',
    'blocks:\n    - -> a',
    'feature:\n    - -> b',
    '@agent\n    id: inner',
    '@ task',
  ],
  ...[
    '!odd: a',
    '!timeout: soon',
    '!max-iterations: a',
    '!assert: false',
    '!if: 1 +',
    '!alp-version: 80.0.0',
  ],
];
/** Each is text with one mistake, to end a file with. */
const WRONG_ENDINGS = [
  ...[
    '@task\n  id: a',
    '@task\n  id: a b',
    '@task\n  id: -a',
    '@task c\n  id: d',
    '@task c d',
    '@',
    '@odd\n  id: c',
  ],
  ...[
    'name: a',
    'Some words',
    '--',
    '---\n  name: a',
    ' @task\n  id: c',
    '@accept\n  - [ ] Works',
    '!odd',
    '!import:',
  ],
  ...[
    '!alp-version: 999.0.0',
    '!alp-version: new',
    '@feature\n  id: c\n  progress: 101',
    '@feature\n  id: c\n  progress: a',
  ],
  ...[
    '@timeline\n  id: c\n  task: -> a\n  cron: often',
    '@timeline\n  id: c\n  task: -> a\n  enabled: maybe',
  ],
  '@macro\n  id: c\n  iterate_over: 3\n  template:\n    @task\n      id: d',
  '@task\n  id: c\n  depends_on:\n    - -> d\n@task\n  id: d\n  depends_on:\n    - -> c',
];

export const OTHER_MISTAKES: readonly Mistake[] = [
  [/(?<=^ {2}status: )\[.\]/gm, '[!]'],
  [/(?<=^ {2}status: )\[.\]/gm, '[o]'],
  [/^ {2}(?=\w)/gm, ''],
  [/^ {2}(?=\w)/gm, ' '],
  [/^ {2}(?=\w)/gm, '\u00A0\u00A0'],
  ...WRONG_LINES.map((line): Mistake => [/\n(?=\n@)/g, () => `\n  ${line}\n`]),
  ...WRONG_ENDINGS.map((text): Mistake => [/\n$/g, () => `\n${text}\n`]),
];

/** The offsets at which a mistake can be made. */
export function findMistakePlaces(text: string, [pattern]: Mistake): number[] {
  return Array.from(text.matchAll(pattern), ({ index }) => index);
}

export function makeMistake(text: string, [pattern, replacement]: Mistake, offset: number): string {
  const once = new RegExp(pattern.source, 'my');
  once.lastIndex = offset;
  // The branches differ in their types alone: each picks another overload of `replace`.
  return typeof replacement === 'string' ? text.replace(once, replacement) : text.replace(once, replacement);
}
