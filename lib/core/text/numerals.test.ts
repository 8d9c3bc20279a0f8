import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExactNumber, printsAsTyped } from './numerals';

test.each([
  ['0', true, 0],
  ['-12.5', true, -12.5],
  ['100', true, 100],
  ['9007199254740992', true, 2 ** 53],
  ['3.10', false, 3.1],
  ['1.0', false, 1],
  ['007', false, 7],
  ['-0', false, 0],
  ['0.000', false, 0],
  ['0.0000001', false, 1e-7],
  ['1000000000000000000000', false, 1e21],
  ['1.50e3', false, 1500],
  ['0e5', false, 0],
  ['9007199254740993', false, undefined],
  ['0.10000000000000000001', false, undefined],
  ['1e-999', false, undefined],
  ['1e999', false, undefined],
])('%s prints as typed: %s, and is exactly %s', (numeral, prints, number) => {
  expect([printsAsTyped(numeral), parseExactNumber(numeral)]).toEqual([prints, number]);
});

test('15 digits are always exact, as the diagnostics promise', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d{15}$/), fc.integer({ min: 1, max: 15 }), (digits, point) => {
      const numeral = `${digits.slice(0, point)}.${digits.slice(point)}000`;
      expect(parseExactNumber(numeral)).toBe(Number(numeral));
    }),
    { seed: 1 },
  );
});
