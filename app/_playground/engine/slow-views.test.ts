import { expect, test } from 'vitest';
import { runsInBackground } from './slow-views';

test.each([
  ['picture', 1_000, false],
  ['picture', 60_000, true],
  ['problemRows', 60_000, false],
  ['picture', 5_000_000, false],
])('%s of two files of %i characters runs in the background: %s', (name, length, expected) => {
  const text = 'a'.repeat(length);
  expect(runsInBackground(name, { 'a.alp': text, 'b.alp': text })).toBe(expected);
});
