import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import type { Diagnostic } from '../../../../lib/core';
import { LineHighlighter } from '../../../../lib/highlight';
import { buildDecorations, type Marks } from './decorations';

/** Lists what is drawn from the start of one line to the end of another, as `look: text`. */
function draw(lines: string[], first: number, last: number, marks: Marks = {}): string[] {
  const doc = Text.of(lines);
  const stretch = { from: doc.line(first).from, to: doc.line(last).to };
  const drawn: string[] = [];
  buildDecorations(doc, [stretch], new LineHighlighter('alp'), marks).between(
    0,
    doc.length,
    (from, to, { spec }) => {
      const look = spec.attributes?.style ?? spec.class ?? spec.widget.className;
      drawn.push(`${/string|key|muted|error|marked|removed|tab/.exec(look)}: ${doc.sliceString(from, to)}`);
    },
  );
  return drawn.sort();
}

const at = (line: number, column: number, endLine: number, endColumn: number) => ({
  line,
  column,
  endLine,
  endColumn,
});
const error = (...range: Parameters<typeof at>) => ({ ...at(...range), severity: 'error' }) as Diagnostic;

test('a text and a mark that start above the view are drawn in it, and nothing outside it', () => {
  const lines = ['@task a', '  description: |', ...Array(5_000).fill('    k: v'), '  id: a'];
  const diagnostics = lines.map((_, index) => error(index + 1, 5, index + 1, 6));
  expect(draw(lines, 4_000, 4_000, { diagnostics, marked: at(1, 1, 5_003, 8) })).toEqual([
    'error: k',
    'marked:     k: v',
    'string: k: v',
  ]);
});

test('removed lines lose their colours, and tabs show', () => {
  expect(draw(['a: x', 'b:\tx'], 1, 2, { removed: [at(1, 1, 1, 5)] })).toEqual([
    'key: b',
    'muted: :',
    'removed: a: x',
    'tab: \t',
  ]);
});

test('an empty range marks the next character, or a space at the end of its line', () => {
  const diagnostics = [error(1, 2, 1, 2), error(1, 9, 1, 9), error(2, 1, 7, 1)];
  expect(draw(['xyz', 'w'], 1, 2, { diagnostics })).toEqual(['error: ', 'error: w', 'error: y']);
});
