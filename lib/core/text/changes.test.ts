import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplice, changesBetween, spliceBetween } from './changes';

test('a keystroke is sent as one small splice', () => {
  const before = { 'a.alp': '@task\n  id: a\n', 'b.alp': 'same', 'c.alp': 'gone' };
  const after = { 'a.alp': '@task\n  id: ab\n', 'b.alp': 'same', constructor: '' };
  expect(changesBetween(before, after)).toEqual([
    { kind: 'delete', file: 'c.alp' },
    { kind: 'splice', file: 'a.alp', start: 13, end: 13, text: 'b' },
    { kind: 'splice', file: 'constructor', start: 0, end: 0, text: '' },
  ]);
});

test('a splice turns any text into any other, and could be no narrower', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\n', '😀') });
  const property = fc.property(text, text, (before, after) => {
    const splice = spliceBetween(before, after);
    expect(applySplice(before, splice)).toBe(after);
    const removed = before.slice(splice.start, splice.end);
    if (removed === '' || splice.text === '') return;
    expect(removed[0]).not.toBe(splice.text[0]);
    expect(removed.at(-1)).not.toBe(splice.text.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
