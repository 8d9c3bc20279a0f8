import { expect, test } from 'vitest';
import { isLongText } from './long-text';

test.each(['\n', '\r\n', '\r'])('a text is long from its 1,001st line, ended by %j', (lineEnd) => {
  expect([999, 1_000].map((count) => isLongText(lineEnd.repeat(count)))).toEqual([false, true]);
});

test('a single line is long past 30,000 characters', () => {
  expect([30_000, 30_001].map((length) => isLongText('a'.repeat(length)))).toEqual([false, true]);
});
