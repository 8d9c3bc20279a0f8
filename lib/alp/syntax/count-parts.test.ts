import { expect, it } from 'vitest';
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
