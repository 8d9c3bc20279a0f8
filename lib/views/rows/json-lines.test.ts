import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonLines } from './json-lines';
import { quoteForRow } from './quote';

const print = ({ line: { depth, key, text, comma } }) =>
  `${'  '.repeat(depth)}${key === undefined ? '' : `${key}: `}${text}${comma ? ',' : ''}`;

test('from any line on, the lines are those of JSON.stringify', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(12), (value, skip) => {
      const expected = JSON.stringify(value, null, 2).split('\n');
      const json = new JsonLines();
      expect(json.count(value)).toBe(expected.length);
      expect([...json.from(value, skip)].map(print)).toEqual(expected.slice(skip));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('leaves out undefined members, and finds the line of a nested value', () => {
  const inner = { x: 1 };
  const value = { gone: undefined, empty: { gone: undefined }, list: [1, inner] };
  const json = new JsonLines();
  expect([...json.from(value, 0)].map(print).join('\n')).toBe(JSON.stringify(value, null, 2));
  expect(json.lineOf([value, value.list, inner])).toBe(4);
});

test('cuts long text between characters', () => {
  expect(quoteForRow(`${'a'.repeat(399)}🙂`)).toBe(`"${'a'.repeat(399)}…`);
});
