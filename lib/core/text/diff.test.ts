import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffFiles } from './diff';
import { diffText } from './diff-text';
import { applyEdits, applyTextEdits } from './edits';

test('a keystroke is sent as one small edit', () => {
  const before = { 'a.alp': '@task\n  id: a\n', 'b.alp': 'same', 'c.alp': 'gone' };
  const after = { 'a.alp': '@task\n  id: ab\n', 'b.alp': 'same', constructor: '' };
  expect(diffFiles(before, after)).toEqual([
    { kind: 'delete', file: 'c.alp' },
    { kind: 'replace', file: 'a.alp', start: 13, end: 13, text: 'b' },
    { kind: 'create', file: 'constructor', text: '' },
  ]);
});

test('an edit turns any text into any other, and could be no narrower', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\n', '😀', '\uFEFF') });
  const property = fc.property(text, text, (before, after) => {
    const edit = diffText(before, after);
    expect(applyTextEdits(before, [edit])).toBe(after);
    const removed = before.slice(edit.start, edit.end);
    if (removed === '' || edit.text === '') return;
    expect(removed[0]).not.toBe(edit.text[0]);
    expect(removed.at(-1)).not.toBe(edit.text.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the edits between two trees keep every byte order mark and line end', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '\r\n', '\uFEFF') });
  const tree = fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), text);
  const property = fc.property(tree, tree, (before, after) => {
    const edited = applyEdits(before, diffFiles(before, after));
    expect(new Map(Object.entries(edited))).toEqual(new Map(Object.entries(after)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
