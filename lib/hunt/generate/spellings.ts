// The ways to write a value. Each is what follows a key's colon, with any further lines, and each list starts with
// its most common case.

import { STATUS_MARKERS, type ValueType } from '../../alp';
import { QUALIFIERS } from '../../alp/schema/qualifiers';

const SIGNS = [...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~'];

/** Text, by what is unusual about it. */
export const TEXTS = {
  quoted: [
    ...[' "Plain words"', " 'single'", ' it\'s "so"', ' ""', " ''", ' " a "', ' "it\'s"', ' \'say "a"\''],
    ...[' "a  b"', ' "Mixed CASE"'],
  ],
  escaped: [
    ...[' "a \\"b\\""', " 'it\\'s'", ' "a\\nb"', ' "a\\tb"', ' "C:\\\\dir"', ' "C:\\dir"', ' C:\\dir'],
    ...[' "\\"a\\" \'b\'"', ' "\\${a}"', ' "a\\\\"', ' "a\\\\nb"', ' "a\\rb"', ' "\\u00e9"'],
  ],
  slashes: [' https://a.example/b?c=d#e', ' "a // b"', ' a//b', ' "/* a */"'],
  marked: [
    ' "a # b"',
    ' a # b',
    ' a: b',
    ' "a: b"',
    ' a, b',
    ' "a, b"',
    ' a --- b',
    ' b.example',
    ' ${HOME}',
  ],
  signs: SIGNS.flatMap((sign) => [` a${sign}b`, ` ${sign}a`, ` a${sign}`, ` "a ${sign} b"`]),
  lookalike: [
    ...[' 1.10', ' null', ' "null"', '', ' [WIP]', ' [WIP] a', ' [x]', ' [!]', ' true', ' 007', ' -> b'],
    ...[
      ' "true"',
      ' "3"',
      ' yes',
      ' True',
      ' 1e3',
      ' 0x1F',
      ' NaN',
      ' 2030-01-02',
      ' 4h',
      ' "@task"',
      ' "---"',
    ],
  ],
  unicode: [
    ...[
      ' "Quoted: é"',
      ' café',
      ' 日本語',
      ' a😀b',
      ' e\u0301',
      ' שלום',
      ' a\u00A0',
      ' a\u2028b',
      ' a\u200Bb',
    ],
    ...[' a\u0085b', ' a\uFEFFb'],
  ],
  spaced: [' a  b', ' "a\tb"', ' a\tb', '\ta', '   a'],
  multiline: [
    ...[
      ' |\n    One\n    Two',
      ' |\n    One line',
      ' |\n    say "a"',
      ' |\n    a\\b',
      ' |\n    One\n\n    Two',
    ],
    ...[
      ' |',
      ' |\n    // text',
      ' |\n    One\n    // text',
      ' | // note\n    ${ id }',
      ' |\n    One\n      Two',
    ],
    ...[' |\n    @task\n    - a\n    b: c', ' |\n    One\n    ---\n    Two', ' |\n    One  \n    Two\n'],
  ],
  long: [1_100, 90, 300, 5_000, 70_000].map((length) => ` ${'long text '.repeat(length / 10)}ends`),
};

/** A long text is left out, since it would only slow down the samples that it is mixed into. */
export const SHORT_TEXTS = Object.values(TEXTS).filter((group) => group !== TEXTS.long);

export const SCALARS = {
  Number: [
    ...[
      ' 3',
      ' 60',
      ' 0',
      ' -1',
      ' 2.5',
      ' 3.50',
      ' -0.25',
      ' 100',
      ' 007',
      ' 4294967296',
      ' 9007199254740991',
    ],
    ...[' 0.000001', ' "3"', ' null'],
  ],
  Boolean: [' true', ' false', ' "true"', '', ' null'],
  Date: [' 2030-01-02', ' 2030-01-02T03:04:05Z', ' 2028-02-29'],
  DateTime: [
    ...[' 2030-01-02T03:04:05Z', ' "2030-01-02T03:04:05.6+0100"', ' 2030-01-02', ' "2030-01-02"'],
    ...[' 2030-01-02T03:04:05-05:30', ' 2028-02-29T23:59:59.999Z'],
  ],
  Duration: [' 4h', ' "30m"', ' 90s', ' 2d', ' 1w', ' 1.5h', ' 0s'],
  Status: [
    ...[...STATUS_MARKERS.keys()].flatMap((marker) => [` ${marker}`, ` ${marker} No keys`]),
    ...[' "[-]"', ' [?] Look', ' [x] Done', ' [!] "No keys"'],
  ],
  Expression: [' "[1, 2]"', ' [1, 2]', " 'a b'.split(' ')", ' ["a", "b"]', ' []'],
  Template: ['\n    @task\n      id: "t-${item}"', '\n    _type: task\n    id: "t-${item}"'],
  Ref: [
    ...[' -> b', ' -> a', ' -> c-d', ' "-> a"', ' -> e_f', ' a', ' ->  b', ' -> p::a', ' -> B', ' null'],
    ...[' "-> ${ id }"', ' -> vault:a', ' -> a | uses', ...[...QUALIFIERS].map((name) => ` -> b | ${name}`)],
  ],
} satisfies Partial<Record<ValueType['kind'], string[]>>;

export const ODD_LISTS = [
  ...[' []', '', ' [ ]', ' [x]', ' [a,\n    b]', '\n    - - a', '\n    - a: b', ' [a, b,]', ' [[a], [b]]'],
  ...[
    ' ["a, b", c]',
    '\n    - a\n    - a',
    '\n    - a\n\n    - b',
    '\n    - a\n    // note\n    - b',
    '\n    -   a',
  ],
];

export const MAP_KEYS = [
  ...[
    'key',
    'max_tokens',
    'max_iterations',
    'a.b-c',
    'Key',
    '"key"',
    '"a b"',
    'v2',
    'constructor',
    '__proto__',
  ],
];
export const MAP_VALUES = [' word', ' 3', ' 2.5', ' "a b"'];
export const ODD_MAP_VALUES = [
  ...[
    " 'a'",
    ' "3"',
    ' 1.10',
    ' 0x1F',
    ' ""',
    ' null',
    '',
    ' [a]',
    '\n      - a',
    '\n      b: 1',
    ' 3 // note',
  ],
  ...[
    ' true',
    ' "a\\"b"',
    ' ${ id }',
    ' |\n      Text',
    ' { a: 1 }',
    ' -> a',
    '\n      b:\n        c:\n          d: e',
  ],
];
export const ODD_MAPS = [' {}', ' { a: 1, // note\n    b: 2 }'];
