import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { countParts } from './count-parts';

it.each([
  ['lines, but no empty ones', '@task\n\n\n  name: A\n', 8],
  ['a CRLF as one line end', '@task\r\n\r\n  name: A\r\n', 8],
  ['a lone CR as a problem', '@task\r', 14],
  ['nothing for a status marker, or for commas in prose', '  status: [x] a, b, c', 0],
  ['a reference', '  owner: -> a', 3],
  ['a directive', '!timeout: 1m', 7],
  ['a comment', '// a', 2],
  ['an id on a marker', '@task a', 3],
  ['an item that opens a map', '  - name: a', 8],
  ['brackets and their commas', '  k: [[a, b], { c: d }]', 32],
  ['the further lines of an inline object', '  k: { a: 1\n    , b: 2 }', 16],
  ['the operators of an interpolation', '  k: "${ a + b in c }"', 20],
  ['the further lines of an expression', '  condition: |\n    a.b + c', 16],
  ['no further than the block', '  k: "${ a }"\n@task\n  name: a + b, c', 20],
])('counts %s', (_, text, parts) => {
  expect(countParts(text)).toBe(parts);
});

it('counts a file as the sum of its top-level blocks', () => {
  const marks = ['\n', '\r\n', ' ', 'a', '@', '[', '[x]', '{', '${', '!if', 'condition:', ',', '+', '- a:'];
  const block = fc.array(fc.constantFrom(...marks)).map((pieces) => `@task${pieces.join('')}\n`);
  fc.assert(
    fc.property(fc.array(block), (blocks) => {
      expect(countParts(blocks.join(''))).toBe(blocks.reduce((sum, text) => sum + countParts(text), 0));
    }),
    { seed: 22 },
  );
});

/** Counts the characters that `indexOf` and regular expressions pass over while a text's parts are counted. */
function countSearched(text) {
  const { indexOf } = String.prototype;
  const { exec } = RegExp.prototype;
  const searched = { byIndexOf: 0, byPattern: 0 };
  const spies = [
    vi.spyOn(String.prototype, 'indexOf').mockImplementation(function (mark, from = 0) {
      const at = indexOf.call(this, mark, from);
      searched.byIndexOf += (at === -1 ? this.length : at) - from;
      return at;
    }),
    vi.spyOn(RegExp.prototype, 'exec').mockImplementation(function (subject) {
      const from = this.lastIndex;
      const match = exec.call(this, subject);
      if (!this.sticky) searched.byPattern += (match?.index ?? subject.length) - from;
      return match;
    }),
  ];
  countParts(text);
  for (const spy of spies) spy.mockRestore();
  return searched;
}

it('passes over plain text with only two regular expressions', () => {
  const text = '@task\n  status: [ ]\n  depends_on:\n    - -> a\n'.repeat(20);
  expect(countSearched(text).byPattern).toBe(2 * text.length);
});

it('does not search the rest of the file again for each block', () => {
  const [few, many] = [10, 100].map((size) => countSearched('@task\n  k: ["${ a }"]\n'.repeat(size)));
  expect(many.byIndexOf).toBeLessThan(11 * few.byIndexOf);
  expect(many.byPattern).toBeLessThan(11 * few.byPattern);
});
