import { expect, test } from 'vitest';
import { printAnswer, readAnswer } from './answer';

const accepted = (stdout) => ({ exitCode: 0, stdout, stderr: '' });
const rejected = (stderr) => ({ exitCode: 1, stdout: '', stderr });

test('a printed answer is one line, and reads back', () => {
  const outcome = { exitCode: 3, stdout: 'a\r\nb', stderr: '\u009B\u2028"' };
  expect(printAnswer(outcome)).toMatch(/^[^\n\u009B]*\n$/);
  expect(readAnswer(printAnswer(outcome))).toEqual(outcome);
});

test.each([
  ['\uFEFF[{"id":"a"}]\r', accepted('[{"id":"a"}]')],
  ['{"status":0,"stdout":[{"id":"a"}],"stderr":null}', accepted('[{"id":"a"}]')],
  ['{"objects":[],"errors":[]}', accepted('[]')],
  [`{"objects":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, accepted('')],
  ['{"error":"SyntaxError at line 2"}', rejected('SyntaxError at line 2')],
])('answer %# is read', (line, outcome) => expect(readAnswer(line)).toEqual(outcome));

test.each([
  '{"category":"SyntaxError","line":2}',
  '{"error":"SyntaxError","line":2}',
  '{"name":"SyntaxError","message":"at line 2"}',
  '{"objects":[],"errors":[{"line":2}]}',
  '{"status":1}',
])('%s is a rejection', (line) => expect(readAnswer(line)).toEqual(rejected(line)));

test.each(['', 'ready', '[info] ready', '12', '  []', '{', '{"level":30,"msg":"ready"}'])(
  '%j is no answer',
  (line) => expect(readAnswer(line)).toBeUndefined(),
);
