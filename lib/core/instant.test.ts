import { expect, test } from 'vitest';
import { formatInstant, parseInstant } from './instant';

test.each([
  ['2024-02-29', '2024-02-29T00:00:00.000Z'],
  ['2024-01-15T10:30', '2024-01-15T10:30:00.000Z'],
  ['2024-01-15 10:30:05.98765', '2024-01-15T10:30:05.987Z'],
  ['2024-01-01T01:00:00+0530', '2023-12-31T19:30:00.000Z'],
  ['0099-01-01T00:00:00Z', '0099-01-01T00:00:00.000Z'],
])('reads %s', (text, iso) => {
  expect(formatInstant(parseInstant(text))).toBe(iso);
});

test.each(['2023-02-29', '2024-13-01', '2024-01-15T24:00:00Z', '2024-01-15T10:00+99:00', 'May 1 2024', ''])(
  'refuses %j',
  (text) => expect(parseInstant(text)).toBeUndefined(),
);
