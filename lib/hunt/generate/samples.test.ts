import { expect, test } from 'vitest';
import { CORE_TYPES, DIRECTIVES } from '../../alp';
import { checkAlp } from '../../alp/check-whole';
import { listErrors } from '../../compliance';
import { findTraits } from '../traits';
import { Draft } from './draft';
import { FIXABLE_MISTAKES, findMistakePlaces, OTHER_MISTAKES } from './mistakes';
import { Random } from './random';
import { generateSamples, prepareForMistake, writePlainSample } from './samples';

function take(count, seed, options) {
  const samples = generateSamples(seed, options);
  return Array.from({ length: count }, () => samples.next().value);
}
const check = (text) => checkAlp({ files: { 'a.alp': text } });

test('the samples depend on the seed alone, and read neither the clock nor the environment', () => {
  const samples = take(3_000, 7);
  expect(take(3_000, 7)).toEqual(samples);
  expect(take(50, 8)).not.toEqual(samples.slice(0, 50));
  expect(samples.filter((text) => /env\.|date\.now|import.*http/.test(text))).toEqual([]);
});

test('the plain sample has no problem and nothing unusual', () => {
  expect(check(writePlainSample()).diagnostics).toEqual([]);
  expect(findTraits(writePlainSample()).unusual).toEqual([]);
});

test.each([1, 2, 3])('the first samples show the main features, with seed %i', (seed) => {
  const traits = take(70, seed).flatMap((text) => Object.values(findTraits(text)).flat());
  expect(traits).toEqual(
    expect.arrayContaining([
      ...['CRLF line ends', 'a byte order mark', 'no final newline', 'a tab', 'a character outside ASCII'],
      ...[
        'multi-line text',
        'an escape',
        'an inline list',
        'an inline map',
        'a long value',
        'a long list',
        '`${ }`',
      ],
      ...[
        'a macro',
        'a nested block',
        'a directive',
        'a comment at the end of a line',
        "an id on the marker's line",
      ],
      ...['Number', 'Boolean', 'DateTime', 'Duration', 'Reference', 'Status', 'List'],
    ]),
  );
});

test('every field of every type, and every directive, is written', () => {
  const blocks = take(15_000, 1, { mistakes: false }).flatMap((text) =>
    text.slice(0, 2_000).split(/^(?=@)/m),
  );
  const written = new Set(
    blocks.flatMap((block) => {
      const type = /^@(\S+)/.exec(block)?.[1];
      return Array.from(
        block.matchAll(/^ *(?:([!@][\w-]+)|(\w+):)/gm),
        ([, name, key]) => name ?? `${type}.${key}`,
      );
    }),
  );
  const wanted = [
    ...[...CORE_TYPES.values()].flatMap(({ name, fields, nestedOnly }) =>
      nestedOnly ? `@${name}` : [...fields.keys()].map((key) => `${name}.${key}`),
    ),
    ...[...DIRECTIVES.keys()].map((name) => `!${name}`),
  ];
  expect(wanted.filter((name) => !written.has(name))).toEqual([]);
});

test('most samples are valid, and the others have many kinds of error', () => {
  const codes = take(600, 1).map((text) => listErrors(check(text))[0]?.code);
  expect(codes.filter((code) => code === undefined).length).toBeGreaterThan(450);
  expect(new Set(codes).size).toBeGreaterThan(25);
});

test('every mistake has a place in the file that it is made in', () => {
  const draft = new Draft(new Random(1));
  prepareForMistake(draft);
  const text = draft.print();
  expect(
    [...FIXABLE_MISTAKES, ...OTHER_MISTAKES].filter(
      (mistake) => findMistakePlaces(text, mistake).length === 0,
    ),
  ).toEqual([]);
});
