import { expect, it } from 'vitest';
import { applyEdits } from './edits';

const replace = (line, column, endLine, endColumn, text) => ({
  kind: 'replace',
  file: 'a',
  line,
  column,
  endLine,
  endColumn,
  text,
});

it("applies ranges of the original text, with the file's line ends and past its byte order mark", () => {
  const edits = [replace(2, 3, 2, 4, 'z\n'), replace(1, 1, 1, 2, 'long')];
  expect(applyEdits({ a: '\uFEFFx\r\n😀y' }, edits)).toEqual({ a: '\uFEFFlong\r\n😀z\r\n' });
});

it('edits a file before it moves, whatever the order given', () => {
  const edits = [
    { kind: 'remove-bom', file: 'a' },
    { kind: 'rename', file: 'a', to: '__proto__' },
    replace(1, 1, 1, 2, 'y'),
  ];
  expect(Object.entries(applyEdits({ a: '\uFEFFx' }, edits))).toEqual([['__proto__', 'y']]);
});

it.each([
  [[replace(1, 1, 1, 3, ''), replace(1, 2, 1, 4, '')], 'Two edits overlap.'],
  [[{ kind: 'rename', file: 'a', to: 'b' }], 'b already exists.'],
  [[{ kind: 'create', file: 'b', text: '' }], 'b already exists.'],
  [[{ kind: 'rename', file: 'c', to: 'd' }], 'There is no file c.'],
])('refuses edits that would lose text: %j', (edits, message) => {
  expect(() => applyEdits({ a: 'abc', b: 'kept' }, edits)).toThrow(message);
});
