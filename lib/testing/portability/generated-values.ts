import fc from 'fast-check';
import { EXPRESSIONS } from './generated-expressions';

/** Mostly the plain spelling, so that a file has few enough oddities for each to decide its verdict. */
export const mostly = (plain, odd, weight = 12) =>
  fc.oneof({ arbitrary: fc.constantFrom(...plain), weight }, fc.constantFrom(...odd));

// A value is what follows its key's colon, with any further lines.
const TEXTS = mostly(
  [' Plain words', ' "Quoted: é"', " 'single'", ' 1.10', ' https://a.example/b?c=d#e', ' it\'s "so"'],
  [
    ...[
      ' "a \\"b\\""',
      " 'it\\'s'",
      ' "a\\nb"',
      ' "a\\tb"',
      ' "a\tb"',
      ' a\tb',
      ' "C:\\\\dir"',
      ' "C:\\dir"',
      ' C:\\dir',
    ],
    ...[
      ' "\\"a\\" \'b\'"',
      ' ""',
      ' " a "',
      ' a\u00A0',
      ' a\u2028b',
      ' null',
      ' "null"',
      '',
      ' [WIP]',
      ' [WIP] a',
      ' [x]',
    ],
    ...[
      ' [!]',
      ' true',
      ' 007',
      ' -> b',
      ' a: b',
      ' a # b',
      ' "a // b"',
      ' |\n    One line',
      ' |\n    say "a"',
      ' |\n    a\\b',
    ],
    ...[
      ' |\n    One\n\n    Two',
      ' |',
      ' |\n    // text',
      ' |\n    One\n    // text',
      ' | // note\n    ${ id }',
      '\ta',
      ' "\\${a}"',
      ' ${HOME}',
      ' b.example',
    ],
  ],
  5,
);
const INTERPOLATIONS = EXPRESSIONS.map((expression) => ` "is \${ ${expression} }"`);
const REFERENCES = mostly(
  [' -> a', ' -> b', ' -> c-d', ' "-> a"'],
  [' -> e_f', ' a', ' ->  b', ' -> a | uses', ' -> p::a', ' -> B', ' null', ' "-> ${ id }"', ' -> vault:a'],
  4,
);
const ENTRIES = fc
  .array(
    fc.tuple(
      mostly(['max_tokens', 'max_iterations', 'key', 'a.b-c'], ['Key', '"key"', '"a b"', 'v2']),
      fc.oneof(
        { arbitrary: fc.constantFrom(' 3', ' 2.5', ' word', ' "a b"'), weight: 8 },
        fc.constantFrom(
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
        ),
        fc.constantFrom(' true', ' "a\\"b"', ' ${ id }', ' |\n      Text', ' { a: 1 }', ' -> a'),
      ),
    ),
    { minLength: 1, maxLength: 2 },
  )
  .map((entries) => entries.map(([key, value]) => `${key}:${value}`));
const MAPS = fc.oneof(
  { arbitrary: ENTRIES.map((entries) => entries.map((entry) => `\n    ${entry}`).join('')), weight: 4 },
  ENTRIES.map((entries) => ` { ${entries.join(', ')} }`),
  fc.constantFrom(' {}', ' { a: 1, // note\n    b: 2 }'),
);
const SCALARS = {
  Number: mostly([' 3', ' 60'], [' "3"', ' 3.50', ' null']),
  Boolean: mostly([' true', ' false'], [' "true"', '']),
  Date: mostly([' 2030-01-02'], [' 2030-01-02T03:04:05Z']),
  DateTime: mostly(
    [' 2030-01-02T03:04:05Z', ' "2030-01-02T03:04:05.6+0100"'],
    [' 2030-01-02', ' "2030-01-02"'],
    3,
  ),
  Duration: mostly([' 4h'], [' "30m"']),
  Status: mostly([' [ ]', ' [x]', ' [~]', ' "[-]"'], [' [!] No keys', ' [?] Look', ' [x] Done', ' [!]'], 5),
  Expression: mostly([' "[1, 2]"'], [' [1, 2]', " 'a b'.split(' ')"], 3),
  Template: fc.constantFrom('\n    @task\n      id: "t-${item}"', '\n    _type: task\n    id: "t-${item}"'),
  Ref: REFERENCES,
};

const indent = (value) => value.replaceAll('\n', '\n  ');

function listArbitrary(item) {
  const items = fc.array(item, { minLength: 1, maxLength: 3 });
  const comment = mostly([''], [' // note'], 30);
  return fc.oneof(
    {
      arbitrary: fc
        .tuple(items, comment, comment)
        .map(
          ([values, first, last]) => first + values.map((value) => `\n    -${indent(value)}`).join('') + last,
        ),
      weight: 8,
    },
    { arbitrary: items.map((values) => ` [${values.map((value) => value.trim()).join(', ')}]`), weight: 2 },
    fc.oneof(item, fc.constantFrom('', ' []', ' [ ]', ' [x]', ' [a,\n    b]', '\n    - - a', '\n    - a: b')),
  );
}

export function valueArbitrary(type) {
  if (type.kind === 'Enum') return fc.constantFrom(...type.values.keys()).map((word) => ` ${word}`);
  if (type.kind === 'List') return listArbitrary(type.item ? itemArbitrary(type.item) : TEXTS);
  if (type.kind === 'Map') return MAPS;
  if (type.kind === 'String') return fc.oneof({ arbitrary: TEXTS, weight: 8 }, INTERPOLATIONS);
  return (
    SCALARS[type.kind] ?? fc.oneof(TEXTS, TEXTS, REFERENCES, SCALARS.Status, listArbitrary(REFERENCES), MAPS)
  );
}

function itemArbitrary(type) {
  if (type.kind !== 'Map') return valueArbitrary(type);
  const [first, second = first] = type.fields?.keys() ?? ['key'];
  return fc.constantFrom(
    ' Text',
    ' Text',
    ` ${first}: a`,
    ` { ${first}: a }`,
    ` ${first}: a\n    ${second}: b`,
  );
}
