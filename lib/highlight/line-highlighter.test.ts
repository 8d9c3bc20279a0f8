import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HIGHLIGHTERS, type Notation } from './highlighters';
import { LineHighlighter, MAX_HIGHLIGHTED_LENGTH } from './line-highlighter';

const LINES = [
  '@task a',
  'k: |',
  '  k: |',
  '    k: 1',
  '  - k: [',
  ']',
  'k: 1',
  '---',
  '```',
  '# k',
  '',
  ' ',
];
const anyLine = fc.constantFrom(...LINES);

function highlightFromTop(notation: Notation, lines: string[], line: number) {
  const state = lines
    .slice(0, line - 1)
    .reduce((before, text) => HIGHLIGHTERS[notation](text, before).state, '');
  return HIGHLIGHTERS[notation](lines[line - 1], state).tokens;
}

test.each(Object.keys(HIGHLIGHTERS) as Notation[])(
  '%s: any line, after any edits, is coloured as from the top',
  (notation) => {
    const step = fc.record({
      at: fc.nat(),
      inserted: fc.option(fc.array(anyLine, { minLength: 1, maxLength: 2 })),
      shown: fc.nat(),
    });
    fc.assert(
      fc.property(
        fc.array(anyLine, { minLength: 1, maxLength: 30, size: 'max' }),
        fc.array(step),
        (start, steps) => {
          const lines = [...start];
          const highlighter = new LineHighlighter(notation);
          for (const { at, inserted, shown } of steps) {
            if (inserted) {
              highlighter.forgetAfter((at % lines.length) + 1);
              lines.splice(at % lines.length, 1, ...inserted);
            }
            const line = (shown % lines.length) + 1;
            expect(highlighter.highlight(line, (number) => lines[number - 1])).toEqual(
              highlightFromTop(notation, lines, line),
            );
          }
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  },
);

test('a line is coloured from the start of its block, and the next from what that left', () => {
  const block = ['@task a', '  description: |', '    status: text', '    more'];
  const read = new Set<number>();
  const readLine = (line: number) => {
    read.add(line);
    return block[(line - 1) % block.length];
  };
  const highlighter = new LineHighlighter('alp');
  expect(highlighter.highlight(40_003, readLine).at(-1)).toEqual({ start: 4, kind: 'string' });
  expect([...read].sort()).toEqual([40_001, 40_002, 40_003]);
  read.clear();
  highlighter.highlight(40_004, readLine);
  expect([...read]).toEqual([40_004]);
});

test('only the start of an enormous line is coloured', () => {
  const tokens = new LineHighlighter('alp').highlight(1, () => `k: [${'1,'.repeat(100_000)}]`);
  expect(tokens.at(-1)?.start).toBe(MAX_HIGHLIGHTED_LENGTH - 1);
});
