import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedProjectArbitrary } from '../../testing/generated-projects';
import { inferReading } from './infer-reading';
import { Parser } from './parser';
import { readPlainLines } from './plain-lines';
import { Reader } from './reader';

function read(text, shortcut) {
  const source = text.replace(/\r(?!\n)/g, '\n');
  const reader = new Reader(source, text, inferReading);
  const parser = new Parser(reader);
  parser.file(shortcut);
  return JSON.stringify([parser.children, parser.reasonless, reader.trivia, reader.findings]);
}

function expectSame(text) {
  expect(read(text, readPlainLines)).toBe(read(text, () => {}));
}

const VALUES = [
  'a',
  'null',
  '4h',
  '-1',
  '-',
  '[x]',
  '[x] a',
  '[x]a',
  '[!]',
  '"[?]"',
  '"a"',
  '"',
  "'a'",
  '-> a',
  '-> a b',
  '->',
  'a->b',
  'a ',
  ' a',
  'é',
  '“a”',
  'a\u00A0',
  '|',
  '>',
  'a\\',
  'k: v',
  '--',
  '',
];
const HEADS = [
  '@task',
  '@task a',
  '@task null',
  '@a-b',
  '@',
  '!if: 1',
  '---',
  '- ',
  '- ',
  '-',
  'k: ',
  'k: ',
  'k:',
  'status: ',
  'condition: ',
  'template:',
  '',
];
const line = fc.tuple(
  fc.constantFrom(0, 1, 2, 2, 2, 4, 4, 6),
  fc.constantFrom(...HEADS),
  fc.constantFrom(...VALUES),
  fc.constantFrom('\n', '\n', '\r\n'),
);
const textOf = (lines) =>
  lines
    .map(([indent, head, value, end]) => ' '.repeat(indent) + head + (head.endsWith(' ') ? value : '') + end)
    .join('');

it('gives the trees and findings that the parser gives without it', () => {
  const options = { seed: 80, numRuns: 3000 };
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => expectSame(`@task\n${textOf(lines)}`)),
    options,
  );
  fc.assert(
    fc.property(damagedProjectArbitrary, (files) => Object.values(files).forEach(expectSame)),
    { ...options, numRuns: 200 },
  );
});

it('takes every line of a plain block', () => {
  const text = '@task a\n  name: "A"\n  status: [ ]\n\n  depends_on:\n    - -> b\n';
  const reader = new Reader(text, text, inferReading);
  const stops = [];
  new Parser(reader).file((...parts) => {
    readPlainLines(...parts);
    stops.push(reader.nextLine);
  });
  expect(stops).toEqual([text.length]);
});
