import { expect, test } from 'vitest';
import { readError } from './read-error';

const GIVEN = '/tmp/line 9/invalid/07-syntax-error 3:3.alp';

test.each([
  `${GIVEN}:6:4: IndentationError: expected 2 spaces, as at line 2 [wrong-indent]`,
  'file:6:4: IndentationError…',
  'IndentationError: expected 2 spaces at line 6 column 4',
  `Failed to parse ${GIVEN}\nIndentationError at Line 6, Col 4: found 3 spaces`,
  'Error on line 6, column 4\n  indentation error',
  '07-syntax-error.alp(6,4): error INDENTATION_ERROR',
  'AlpIndentationError (6:4) found 3 spaces',
  '6:4 IndentationError',
  'IndentationError line=6 col=4',
  'error[IndentationError]: found 3 spaces\r\n --> case.alp:6:4\r\n',
  '\u001B[31mIndentationError\u001B[0m at line \u001B[1m6\u001B[0m:4',
  'a.alp:1:1: warning: ValidationError: no name\na.alp:6:4: IndentationError: x\na.alp:9:1: SyntaxError: y',
  'IndentationError: line 6, column 4\n    at parse (/src/parser.js:10:3)',
  '{"category":"IndentationError","line":6,"column":4}',
  '{\n "error": {"type": "IndentationError", "loc": {"start": {"line": 6, "col": 4}}}\n}',
  '{"error":"IndentationError: 3 spaces at line 6 column 4"}',
  '{"errors":["IndentationError at line 6 column 4"]}',
  '[{"severity":"warning","category":"SyntaxError","line":1},{"kind":"indentation","line":"6","column":4}]',
  '{"warnings":[{"category":"SyntaxError","line":1}],"errors":[{"name":"IndentationError","line":6,"column":4}]}',
  'reading…\n{"category":"IndentationError","line":6,"column":4}',
])('reads %j', (report) => {
  expect(readError(report, GIVEN)).toMatchObject({ category: 'IndentationError', line: 6, column: 4 });
});

test.each([
  [`cannot read ${GIVEN}`, {}],
  ['07-syntax-error.alp is bad', {}],
  ['SyntaxError: bad token\n    at parse (/src/parser.js:6:4)', { category: 'SyntaxError' }],
  ['2026-01-01T10:30:00Z SyntaxError: 3 spaces', { category: 'SyntaxError' }],
  ['TypeError at line 6', { line: 6 }],
  ['', {}],
])('finds no more in %j than it says', (report, facts) => {
  expect(readError(report, GIVEN)).toEqual(facts);
});

test('names the file of a folder case', () => {
  expect(
    readError('/s/my case/.alp/features/a.alp:3:1: ValidationError: see .alp/b.alp:2', '/s/my case'),
  ).toEqual({
    category: 'ValidationError',
    file: './.alp/features/a.alp',
    line: 3,
    column: 1,
  });
});
