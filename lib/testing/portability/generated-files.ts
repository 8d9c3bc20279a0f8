import fc from 'fast-check';
import { CORE_TYPES } from '../../alp';
import { OFFICIAL_SCHEMAS } from '../../portable';

import { EXPRESSIONS } from './generated-expressions';
import { mostly, valueArbitrary } from './generated-values';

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
