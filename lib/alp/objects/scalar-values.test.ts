import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lines, messages, problems, run, task } from '../../testing/analysis';

const NUMERALS = [
  '3.10',
  '1.0',
  '007',
  '-0',
  '-1.50',
  '0.0000001',
  '9007199254740993',
  '1000000000000000000000',
];

const macro = (items) =>
  lines('@macro m', `  iterate_over:${items}`, '  template:', '    @repo r', '      name: "Python ${item}"');

describe.each(NUMERALS)('%s stays as typed', (numeral) => {
  test('in maps, lists and unknown fields', () => {
    const text = lines(
      '@package p',
      `  dependencies:\n    a: ${numeral}`,
      `  one: ${numeral}`,
      `  list:\n    - ${numeral}\n    - a: ${numeral}`,
      `  inline: [${numeral}, { a: [${numeral}] }]`,
      '  description: "${one} ${dependencies.a} ${list[0]}"',
    );
    expect(run(text).objects).toEqual([
      {
        _type: 'package',
        id: 'p',
        dependencies: { a: numeral },
        one: numeral,
        list: [numeral, { a: numeral }],
        inline: [numeral, { a: [numeral] }],
        description: `${numeral} ${numeral} ${numeral}`,
      },
    ]);
  });

  test('in types whose fields are unchecked, and in a field that it does not fit', () => {
    const type = '@type t\n  type_name: pin\n  properties: [{ name: on, type: Boolean }]\n';
    const text = `${type}@pin a\n  on: ${numeral}\n  x: ${numeral}\n@trace b\n  x: ${numeral}\n@nope c\n  x: ${numeral}\n`;
    expect(run(text).objects.slice(1)).toMatchObject([
      { on: numeral, x: numeral },
      { x: numeral },
      { x: numeral },
    ]);
  });

  test.each([' [#]', '\n    - #', ' "[#]"', ' "[] + [#].map(x => x)"', ' "[{ v: # }].map(x => x.v)"'])(
    'as the item of a macro over %j',
    (items) => {
      const { objects, diagnostics } = run(macro(items.replace('#', numeral)));
      expect(diagnostics).toEqual([]);
      expect(objects.map(({ name }) => name)).toEqual([`Python ${numeral}`]);
    },
  );
});

test("a macro's item is the same text whether it comes from a list or an expression", () => {
  for (const items of [' [3.10]', ' "[3.10]"']) {
    const text = `${macro(items)}      !assert: item >= '3.9' && item.minor == 10 && item != 3.1\n`;
    expect(problems(text)).toEqual([]);
  }
});

test('any numeral prints back as typed, and is a number whenever a number does that', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?\d{1,24}(\.\d{1,24})?$/), (numeral) => {
      const [{ value, name }] = run(`@trace t\n  value: ${numeral}\n  name: "\${${numeral}}"\n`).objects;
      expect([String(value), name]).toEqual([numeral, numeral]);
      expect(typeof value === 'number').toBe(JSON.stringify(Number(numeral)) === numeral);
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('a Number field', () => {
  const budget = (numeral) => `@policy p\n  budgets:\n    max_tokens: ${numeral}\n`;

  test.each([
    ['2.50', 2.5],
    ['"2.50"', 2.5],
    ['"${env.MOST || 2.50}"', 2.5],
    ['007', 7],
    ['-0', 0],
  ])('reads %s as %s', (numeral, number) => {
    const { objects, diagnostics } = run(budget(numeral));
    expect([objects[0].budgets.max_tokens, diagnostics]).toEqual([number, []]);
  });

  test.each(['9007199254740993', '0.12345678901234567891', '9'.repeat(400)])(
    'keeps as text, and reports, what no number holds (%#)',
    (numeral) => {
      expect(run(budget(numeral)).objects[0].budgets.max_tokens).toBe(numeral);
      expect(problems(budget(numeral))).toEqual(['3:17 warning inexact-number']);
    },
  );

  test('says what the numeral would become', () => {
    expect(messages(budget('9007199254740993'), { profile: 'strict' })).toEqual([
      '3:17 error inexact-number: Expected a number that can be held exactly for `max_tokens`, found `9007199254740993`, which would become `9007199254740992`. It is kept as text; round it to 15 digits.',
    ]);
  });

  test('still refuses such a numeral out of range, or in a directive', () => {
    const feature = '@feature f\n  name: F\n  priority: low\n  lifecycle_stage: plan\n';
    expect(problems(`${feature}  progress: 9007199254740993\n`)).toEqual(['5:13 error out-of-range']);
    expect(problems(task('a', '  !max-iterations: 9007199254740993'))).toEqual([
      '5:20 error invalid-directive-value',
    ]);
  });
});
