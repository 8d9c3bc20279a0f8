import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LineIndex } from './line-index';

it('gives from an earlier index what it gives afresh', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '\uFEFF'), maxLength: 5 });
  const listLines = (lines) =>
    Array.from({ length: lines.lineCount }, (_, index) => lines.lineSpan(index + 1));
  const property = fc.property(text, text, text, text, (head, removed, typed, tail) => {
    const earlier = new LineIndex(head + removed + tail);
    const before = listLines(earlier);
    const edited = head + typed + tail;
    expect(listLines(new LineIndex(edited, earlier))).toEqual(listLines(new LineIndex(edited)));
    expect(listLines(earlier)).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
