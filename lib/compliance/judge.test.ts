import { expect, test } from 'vitest';
import { judge } from './judge';
import { filterCases, readSuite, SuiteError } from './suite';

const cases = readSuite({
  'cases.json': '{"valid/01-a":{"area":"syntax","ruling":true},"invalid/01-b":{"area":"graph","spec":"9"}}',
  'README.md': '',
  'invalid/01-b/.alp/x.alp': '',
  'invalid/01-b.json': new TextEncoder().encode(
    '\uFEFF{"category":"ValidationError","file":".alp/x.alp","line":2,"column":3}',
  ),
  'invalid/02-bare.alp': '',
  'valid/._01-a.alp': '',
  'valid/01-a.alp': '',
  'valid/01-a.json': '[{"id":"a","tags":["x"]}]',
});
const [valid, folder, bare] = cases;
const printed = (stdout) => ({ exitCode: 0, stdout, stderr: '' });
const refused = (stderr, exitCode = 1) => ({ exitCode, stdout: '', stderr });

test('a suite is its file and folder cases, with their notes', () => {
  expect(cases.map(({ name, path, files, area }) => [name, path, Object.keys(files), area])).toEqual([
    ['valid/01-a', 'valid/01-a.alp', ['01-a.alp'], 'syntax'],
    ['invalid/01-b', 'invalid/01-b', ['.alp/x.alp'], 'graph'],
    ['invalid/02-bare', 'invalid/02-bare.alp', ['02-bare.alp'], undefined],
  ]);
});

test.each(['{', '[]', '{"line":"2"}'])('the baseline %s is refused', (baseline) => {
  expect(() => readSuite({ 'invalid/a.alp': '', 'invalid/a.json': baseline })).toThrow(SuiteError);
});

test.each([
  [{ names: ['bare', '01-a'] }, [valid, bare]],
  [{ categories: ['syntax'] }, [valid]],
  [{ categories: ['validationerror'] }, [folder]],
  [{ rulings: false, names: ['01'] }, [folder]],
])('filters by %j', (filter, expected) => expect(filterCases(cases, filter)).toEqual(expected));

test.each([
  [valid, printed('\uFEFF[{"tags":["x"],"id":"a"}]\r\n'), undefined],
  [valid, printed('ok'), 'not-json'],
  [valid, printed(`${'['.repeat(50_000)}${']'.repeat(50_000)}`), 'differs'],
  [folder, refused('invalid/01-b/.alp/x.alp:2:3: ValidationError'), undefined],
  [folder, refused('ValidationError in x.alp at line 2, column 3'), undefined],
  [folder, refused('.alp/ax.alp:2:3: ValidationError'), 'wrong-file'],
  [folder, refused('.alp/x.alp:12:3: ValidationError'), 'wrong-line'],
  [folder, refused('.alp/x.alp:2: ValidationError'), 'differs'],
  [folder, refused('.alp/x.alp:2:3: ValidationError', 139), 'crash'],
  [bare, refused('LimitError on line 9', 255), undefined],
  [bare, refused('no'), 'no-category'],
  [bare, refused('Traceback (most recent call last):\n  File "p.py", line 3\nSyntaxError: x'), 'crash'],
])('strict verdict %#', (item, outcome, fault) => {
  expect(judge(item, outcome, { strict: true }).failure?.fault).toBe(fault);
});

test('differences are listed, and pass unless strict', () => {
  const verdict = judge(valid, printed('[{"id":1,"tags":[],"constructor":null}]'));
  expect(verdict.failure).toBeUndefined();
  expect(verdict.differences).toEqual([
    { path: '[0].id', expected: '"a"', actual: '1' },
    { path: '[0].tags[0]', expected: '"x"', actual: undefined },
    { path: '[0].constructor', expected: undefined, actual: 'null' },
  ]);
});

test('an acceptance says which error was expected, if the case does', () => {
  expect([folder, bare].map((item) => judge(item, printed('[]')).failure?.message)).toEqual([
    'accepted invalid input; expected ValidationError in .alp/x.alp at line 2',
    'accepted invalid input',
  ]);
});
