import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { describeEncoding, ExactText, editBetween } from './exact-text';

const retype = (text: ExactText, shown: string, caret?: number) =>
  text.edit([editBetween(text.shown, shown, caret)]);

test('an edit leaves the mark and every other line end alone', () => {
  const text = ExactText.of('\uFEFFa\r\nb\nc\rd');
  expect(text.shown).toBe('a\nb\nc\nd');
  expect(retype(text, 'Xa\nb\nc\nd').saved).toBe('\uFEFFXa\r\nb\nc\rd');
  expect(retype(text, 'a\nb\nc\nd\ne').saved).toBe('\uFEFFa\r\nb\nc\rd\r\ne');
});

test('edits at several cursors keep the line ends between them', () => {
  const at = (line: number) => ({ line, column: 1, endLine: line, endColumn: 1, text: '// ' });
  expect(ExactText.of('a\nb\r\nc').edit([at(3), at(1)]).saved).toBe('// a\nb\r\n// c');
});

test('a CRLF file that was emptied is still CRLF', () => {
  expect(retype(retype(ExactText.of('a\r\nb'), ''), 'c\nd').saved).toBe('c\r\nd');
});

test('the caret says which of two line ends was deleted', () => {
  const text = ExactText.of('a\r\n\nb');
  expect(retype(text, 'a\nb', 1).saved).toBe('a\nb');
  expect(retype(text, 'a\nb', 2).saved).toBe('a\r\nb');
});

test('a lone CR never fuses with an LF', () => {
  expect(retype(ExactText.of('a\rX\nb'), 'a\n\nb').saved).toBe('a\r\r\nb');
  const remove = (column: number) => ({ line: 2, column, endLine: 2, endColumn: column + 1, text: '' });
  expect(ExactText.of('a\rXY\nb').edit([remove(2), remove(1)]).saved).toBe('a\r\r\nb');
});

test('an edit never splits a surrogate pair', () => {
  expect(editBetween('a😀', 'a😁')).toEqual({ line: 1, column: 2, endLine: 1, endColumn: 4, text: '😁' });
});

test('whatever is typed into whatever file, the editor and the file agree', () => {
  const of = (...units: string[]) =>
    fc.string({ unit: fc.constantFrom('a', '\n', '😀', '\uFEFF', ...units) });
  const property = fc.property(of('\r', '\r\n'), fc.array(of()), (saved, versions) => {
    let text = ExactText.of(saved);
    expect(text.saved).toBe(saved);
    for (const shown of versions) {
      text = retype(text, shown);
      expect(text.shown).toBe(shown);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test.each([
  ['a\nb', []],
  ['\uFEFFa\r\nb', ['BOM', 'CRLF']],
  ['a\r\nb\n', ['Mixed line ends']],
  ['a\nb\r', ['Mixed line ends']],
])('%j is described as %j', (text, notes) => {
  expect(describeEncoding(text)).toEqual(notes);
});

test('an earlier version of a CRLF file changes no description', () => {
  const of = (...units: string[]) =>
    fc.string({ unit: fc.constantFrom('a', '\r\n', ...units), maxLength: 6 });
  const property = fc.property(
    of(),
    fc.nat(),
    fc.nat(3),
    of('\r', '\n'),
    (before, offset, removed, typed) => {
      const start = offset % (before.length + 1);
      const after = before.slice(0, start) + typed + before.slice(start + removed);
      const isMixed = new Set(after.match(/\r\n?|\n/g)).size > 1 || /\r(?!\n)/.test(after);
      expect(describeEncoding(after, before).includes('Mixed line ends')).toBe(isMixed);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 2_000 });
});

test('a key after the first searches only the lines that it touches', () => {
  const key = { line: 500, column: 1, endLine: 500, endColumn: 1, text: 'x' };
  const text = ExactText.of('line\r\n'.repeat(1_000)).edit([key]);
  const search = vi.spyOn(RegExp.prototype, 'test');
  const { saved } = text.edit([key]);
  const searches = search.mock.calls.length;
  expect(saved.split('\r\n')[499]).toBe('xxline');
  expect(searches).toBeLessThan(5);
});
