import { expect, test } from 'vitest';
import { groupByCause } from './groups';
import { judge } from './judge';
import type { Outcome } from './protocol';
import { readSuite } from './suite';

const [valid, invalid] = readSuite({
  'valid/a.alp': '@task a\n@task b\n',
  'valid/a.json': '[{"_type":"task","id":"a"},{"_type":"task","id":"b"}]',
  'invalid/b.alp': '@task b\n  id: B\n',
  'invalid/b.json': '{"category":"ValidationError","line":2}',
});
const printed = (stdout: string): Outcome => ({ exitCode: 0, stdout, stderr: '' });
const refused = (stderr: string, exitCode = 1): Outcome => ({ exitCode, stdout: '', stderr });
const killed = (stderr: string): Outcome => ({
  exitCode: null,
  stdout: '',
  stderr,
  ended: { by: 'signal', detail: 'SIGSEGV' },
});
const listCauses = (...runs) =>
  groupByCause(runs.map(([item, outcome]) => ({ case: item, outcome, verdict: judge(item, outcome) }))).map(
    ({ cause, results }) => [results.length, cause],
  );

test.each([
  [valid, printed('[]'), 'gives no objects at all'],
  [
    valid,
    printed('[{"_type":"task","id":"b"},{"_type":"task","id":"a"}]'),
    'the objects are in another order',
  ],
  [valid, killed('reading a file'), 'crashed with SIGSEGV'],
  [valid, killed('fatal: no memory'), 'crashes with fatal: no memory'],
  [valid, refused('', 0xc000_0005), 'crashed with exit status 0xC0000005'],
  [invalid, refused('', 9009), 'crashed with exit status 9009'],
  [invalid, printed('[]'), 'misses ValidationError'],
  [invalid, refused('ValueError: no'), 'reports ValueError, which is not a category'],
  [invalid, refused('no', 0xffff_ffff), 'names no error category'],
  [invalid, refused('ValidationError at line 3'), 'reports an error one line late'],
])('cause %#', (item, outcome, cause) => expect(listCauses([item, outcome])).toEqual([[1, cause]]));

test('an error for valid input also explains the invalid cases that it hides, and the largest group is first', () => {
  expect(
    listCauses(
      [invalid, printed('[]')],
      [valid, refused("SyntaxError: Bad marker '@task a' at line 1")],
      [invalid, refused("SyntaxError: Bad marker '@task b' at line 1")],
    ),
  ).toEqual([
    [2, expect.stringMatching(/^wrongly says SyntaxError: Bad marker/)],
    [1, 'misses ValidationError'],
  ]);
});

test('an error that only lacks its line is not called wrong', () => {
  const outcome = refused('ValidationError: Bad id');
  expect(listCauses([valid, outcome], [invalid, outcome])[1]).toEqual([
    1,
    'gives no line for ValidationError',
  ]);
});

test('accepted mistakes are grouped by their codes', () => {
  const runs = ['invalid-id', 'invalid-enum', 'invalid-id', 'constructor'].map((code) => [
    { ...invalid, expected: { category: 'ValidationError', code } },
    printed('[]'),
  ]);
  expect(listCauses(...runs)).toEqual([
    [2, 'misses ValidationError: An id is malformed'],
    [1, 'misses ValidationError: A value is not one of those allowed'],
    [1, 'misses ValidationError: constructor'],
  ]);
});
