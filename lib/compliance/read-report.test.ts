import { expect, test } from 'vitest';
import { judge } from './judge';
import { MAX_REPORT_SIZE, ReportError, readReport } from './read-report';
import { buildReport, digestCase } from './report';
import { readSuite } from './suite';

const read = (value, file = 'a.json') => readReport(file, Buffer.from(JSON.stringify(value)));
const PASSED = { name: 'valid/1-é', passed: true };

test('reads what the harness writes, and reads its own result unchanged', () => {
  const cases = readSuite({ 'valid/1-a.alp': 'a', 'valid/1-a.json': '[{"n":1}]', 'valid/2-b.alp': 'b' });
  const outcomes = [
    { exitCode: 0, stdout: '[{"n":2}]', stderr: '' },
    { exitCode: 1, stdout: '', stderr: 'SyntaxError: no' },
  ];
  const results = cases.map((item, index) => ({
    case: item,
    outcome: outcomes[index],
    verdict: judge(item, outcomes[index]),
  }));
  const written = buildReport(results, { parser: { name: 'Mine', version: '1' }, strict: false });
  const report = read({ ...written, note: 'A note.' });
  expect(report).toEqual({
    parser: { name: 'Mine', version: '1' },
    note: 'A note.',
    strict: false,
    cases: [
      {
        name: 'valid/1-a',
        digest: digestCase(cases[0]),
        passed: true,
        cause: written.cases[0].cause,
        differences: written.cases[0].differences,
      },
      {
        name: 'valid/2-b',
        digest: digestCase(cases[1]),
        passed: false,
        fault: 'rejected',
        message: 'rejected valid input',
        cause: written.cases[1].cause,
        said: 'SyntaxError: no',
      },
    ],
  });
  expect(read(report)).toEqual(report);
});

test('names a report of version 0.1 after its file, and tells that it was strict', () => {
  const failed = { name: 'valid/2-b', passed: false, fault: 'differs', message: 'differs from the baseline' };
  const report = read(
    { total: 2, cases: [{ ...PASSED, kind: 'valid', differences: [] }, failed] },
    'go 1.2.JSON',
  );
  expect(report).toEqual({ parser: { name: 'go 1.2' }, strict: true, cases: [PASSED, failed] });
});

test.each([
  ['a byte order mark and CRLF', 'utf8'],
  ['the UTF-16 of PowerShell', 'utf16le'],
])('reads %s', (_, encoding) => {
  const text = `\uFEFF${JSON.stringify({ cases: [PASSED] }, null, 2)}\n`.replaceAll('\n', '\r\n');
  expect(readReport('a.json', Buffer.from(text, encoding)).cases).toEqual([PASSED]);
});

test('cuts long text and long lists, and spells out control characters', () => {
  const differences = Array.from({ length: 50 }, () => ({ path: 'x'.repeat(5000) }));
  const report = read({ parser: { name: 'a\u202Eb' }, cases: [{ ...PASSED, differences }] });
  expect(report.parser.name).toBe('a<U+202E>b');
  expect(report.cases[0].differences).toEqual(Array(20).fill({ path: `${'x'.repeat(300)}…` }));
  expect(read(report)).toEqual(report);
});

test.each([
  [Buffer.from(' \n'), 'is not a report: it is empty.'],
  [Buffer.from('{"cases": ['), 'is not a report: it is not JSON (SyntaxError: '],
  [Buffer.from('{"é":1}', 'latin1'), 'is not UTF-8 text.'],
  [Buffer.from('{}', 'utf16le'), 'is not UTF-8 text.'],
  [Buffer.alloc(MAX_REPORT_SIZE + 1), 'is 8.1 MiB, and a report may be at most 8 MiB.'],
])('refuses bytes that are no report: %#', (bytes, message) => {
  expect(() => readReport('a.json', bytes)).toThrow(`\`a.json\` ${message}`);
});

test.each([
  [null, 'it has no list of `cases`'],
  [{ cases: {} }, 'it has no list of `cases`'],
  [{ cases: [] }, 'its list of `cases` is empty'],
  [{ cases: Array(10_001).fill(0) }, 'it has more than 10,000 cases'],
  [{ cases: [PASSED, PASSED] }, 'it has the case `valid/1-é` twice'],
  [{ cases: [PASSED, null] }, '`cases[1]` must be an object'],
  [{ cases: [{ passed: true }] }, "`cases[0].name` must be a case's name"],
  [{ cases: [{ name: 'a', passed: 'false' }] }, '`cases[0].passed` must be true or false'],
  [{ cases: [{ ...PASSED, said: {} }] }, '`cases[0].said` must be text'],
  [{ cases: [{ ...PASSED, differences: 'a' }] }, '`cases[0].differences` must be a list'],
  [{ cases: [{ ...PASSED, differences: [{ actual: 1 }] }] }, '`cases[0].differences[0].actual` must be text'],
  [{ parser: 'a', cases: [PASSED] }, '`parser` must be an object'],
])('says what is wrong with JSON that is no report: %#', (value, fault) => {
  expect(() => read(value)).toThrow(
    new ReportError(
      `\`a.json\` is not a report: ${fault}. Make one with \`alp-test-harness --format json\`.`,
    ),
  );
});
