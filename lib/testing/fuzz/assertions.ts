import assert from 'node:assert/strict';
import { LineIndex, printableLines } from '../../core';

export const withoutColour = (_, text) => text;

export function assertInFiles({ file, line, column, endLine, endColumn }, files, what) {
  assert(file in files || line === 1, `${what} is in no file.`);
  const { lineCount } = new LineIndex(files[file] ?? '');
  assert(line >= 1 && column >= 1 && endLine <= lineCount, `${what} is out of range.`);
  assert((endLine - line || endColumn - column) >= 0, `${what} runs backwards.`);
}

export function assertPrintable(report) {
  assert.equal(printableLines(report), report, 'A report holds a control character.');
}
