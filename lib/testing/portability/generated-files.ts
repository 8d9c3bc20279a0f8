import fc from 'fast-check';
import { CORE_TYPES } from '../../alp';
import { OFFICIAL_SCHEMAS } from '../../portable';

/** Mostly the plain spelling, so that a file has few enough oddities for each to decide its verdict. */
const mostly = (plain, odd, weight = 12) =>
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
const EXPRESSIONS = fc.letrec((tie) => ({
  atom: fc.constantFrom(
    ...[
      'true',
      'false',
      'null',
      '0',
      '2',
      '1.5',
      "''",
      "'a'",
      "'low'",
      "'2.0.0'",
      "'10.0.0'",
      '[]',
      "['a', 'b']",
      '{ a: 1 }',
    ],
    ...[
      'id',
      'name',
      'priority',
      'tags',
      'progress',
      'owner',
      'alp_version',
      'alp_version.major',
      'task.id',
      'task.name',
    ],
    ...[
      'project.name',
      'feature.id',
      'agent.role',
      'env.MODE',
      'state',
      'goal.name',
      'tags.size',
      'tags[0]',
      "task['id']",
    ],
  ),
  any: fc.oneof(
    { maxDepth: 2, depthSize: 'small' },
    tie('atom'),
    fc
      .tuple(
        tie('any'),
        fc.constantFrom(...'== != == != < >= && || + - * in contains'.split(' ')),
        tie('any'),
      )
      .map((parts) => parts.join(' ')),
    fc
      .tuple(
        fc.constantFrom(
          ...[
            '!(#)',
            '(#)',
            'length(#)',
            'size(#)',
            'isEmpty(#)',
            'toUpper(#)',
            "startsWith(#, 'a')",
            "contains(#, 'a')",
          ],
          ...[
            'string.trim(#)',
            "string.split(#, 'a')",
            "string.join(#, '-')",
            'math.max(#, 1)',
            'math.round(#)',
            '(#).trim()',
          ],
          ...[
            'crypto.base64(#)',
            'filter(#, x => x)',
            "hasStatus(#, '[x]')",
            "date.addDays('2030-01-01', #)",
          ],
        ),
        tie('any'),
      )
      .map(([form, inner]) => form.replace('#', inner)),
  ),
})).any;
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

function valueArbitrary(type) {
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

const CONDITIONS = fc
  .tuple(fc.constantFrom('!if: ', '!if ', '!assert: ', '!assert: true || '), EXPRESSIONS, fc.nat(9))
  .map(([name, expression, style]) =>
    style === 0
      ? `${name}"${expression.replaceAll("'", '\\"')}"`
      : style < 4 && !name.includes('||')
        ? `${name}"${expression}"`
        : name + expression,
  );
const BLOCK_LINES = fc.oneof(
  CONDITIONS,
  fc.constantFrom(
    ...[
      '!timeout: 4h',
      '!timeout 4h',
      '!checkpoint-per-iteration',
      '!checkpoint-per-iteration:',
      '!context-scope: full',
    ],
    ...[
      '!deprecated: "Old"',
      '!deprecated',
      '// A comment',
      '//\tA comment',
      'Notes: a',
      'my-notes: a',
      'step2:\n    - a',
      'step2:',
      'notes:\n    !timeout: 4h',
    ],
  ),
);
const NESTED = {
  accept: [
    '\n    - [x] Works',
    '\n    - [ ] Fast // note',
    ' // note\n    - [!] Stuck',
    '',
    '\n    !if: true',
  ],
  verify: [
    '\n    - npm test',
    '\n    - "npm run lint"',
    '\n    - command: a',
    '\n    - type: lint\n      command: a',
  ],
  task: [
    '\n    id: inner\n    name: "${ id }"',
    ' inner // note\n    status: [ ]\n    @accept\n      - [ ] Works',
  ],
};

function blockArbitrary(type) {
  const official = [...(OFFICIAL_SCHEMAS.get(type.name)?.fields.keys() ?? [])];
  const fields = new Map([
    ...['notes', ...official].map((key) => [key, { type: { kind: 'Any' } }]),
    ...type.fields,
  ]);
  fields.delete('id');
  const field = fc.oneof(
    ...Array.from(fields, ([key, { type }]) => valueArbitrary(type).map((value) => `${key}:${value}`)),
  );
  const nested = type.nests.flatMap((name) =>
    (NESTED[name] ?? [`\n    id: inner-${name}\n    name: Inner`, '']).map((rest) => `@${name}${rest}`),
  );
  const line = fc.oneof(
    { arbitrary: field, weight: 8 },
    BLOCK_LINES,
    ...(nested.length ? [fc.constantFrom(...nested), fc.constantFrom(...nested)] : []),
  );
  const required = OFFICIAL_SCHEMAS.get(type.name)?.required.map((key) => `\n  ${key}: a`) ?? [];
  return fc
    .tuple(
      mostly(
        ['\n  id: #'],
        [
          ' #',
          ' #',
          ' # // note',
          ' // note\n  id: #',
          ' #\n  id: #',
          '',
          '\n  id: "#"',
          '\n  id: # // note',
        ],
        6,
      ),
      mostly([required.join('')], ['']),
      fc.array(
        fc.tuple(
          line,
          mostly(
            [''],
            [' // note', ' // "a"', ' \t', '  ', '\u200B', '\n      // note', '\u00A0// note', '\n'],
            15,
          ),
        ),
        {
          maxLength: 4,
        },
      ),
    )
    .map(
      ([head, rest, lines]) =>
        (id) =>
          `@${type.name}${head.replaceAll('#', id)}${rest}${lines.map((parts) => `\n  ${parts.join('')}`).join('')}\n`,
    );
}

const TOP_LEVEL = [...CORE_TYPES.values()].filter(({ nestedOnly }) => !nestedOnly);
const BLOCKS = fc.oneof(
  ...TOP_LEVEL.map((type) => ({
    arbitrary: blockArbitrary(type),
    weight: type.nests.length > 0 ? 30 : type.origin === 'core' ? 4 : 1,
  })),
);
const BETWEEN = fc.oneof(
  { arbitrary: fc.constantFrom('', '\n', '---\n', '// A comment\n', '!alp-version: 80.0.0\n'), weight: 20 },
  CONDITIONS.map((line) => `${line}\n`),
  fc
    .constantFrom(
      '--- // note',
      '!agent-mode: manual',
      '!read-only',
      '!context-scope: full',
      '!import: "b.alp"',
      '\t',
      '!alp-version: 8.0.0 // old',
    )
    .map((line) => `${line}\n`),
);

/** A lone file of up to three blocks, with every type and field in plain and odd spellings. Most have no error. */
export const portabilityFileArbitrary = fc
  .tuple(
    fc.array(fc.tuple(BETWEEN, BLOCKS), { minLength: 1, maxLength: 3 }),
    mostly(
      [['a', 'b', 'c-d']],
      [
        ['e_f', 'a', 'b'],
        ['a', 'e_f', 'e-f'],
      ],
      6,
    ),
    mostly(
      [(text) => text],
      [(text) => text.replaceAll('\n', '\r\n'), (text) => `\uFEFF${text}`, (text) => text.trimEnd()],
      6,
    ),
  )
  .map(([blocks, ids, save]) =>
    save(blocks.map(([between, block], index) => between + block(ids[index])).join('')),
  );
