import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Case, judge } from '../../compliance';
import { junitReport } from './junit-report';
import type { SuiteRun, TimedResult } from './suite-run';
import { SCREEN_ROWS, textReport } from './text-report';

const [A, B] = ['a', 'b'].map((id) => ({ _type: 'task', id }));
const MANY = Object.fromEntries(Array.from('cdefghijklmnop', (key) => [key, 1]));
const OUTPUTS = { right: [A, B], swapped: [B, A], extra: [{ ...A, ...MANY }, B] };

/** `output` is one of `OUTPUTS`, or else the message of a rejection. */
function build(name: string, output: string, { known = false, strict = false } = {}): TimedResult {
  const item: Case = {
    name,
    path: name,
    files: {},
    ruling: false,
    area: 'syntax',
    kind: 'valid',
    expected: [A, B],
  };
  const outcome = Object.hasOwn(OUTPUTS, output)
    ? { exitCode: 0, stdout: JSON.stringify(OUTPUTS[output]), stderr: '' }
    : { exitCode: 1, stdout: '', stderr: output };
  return { case: item, outcome, verdict: judge(item, outcome, { strict }), known, seconds: 0 };
}

const repeat = (times: number, name: string, output: string) =>
  Array.from({ length: times }, (_, index) => build(`${name}${index}`, output));
const print = (run: Partial<SuiteRun>, options = {}) =>
  textReport({ results: [], skipped: [], ...run }, { paint: (_, text) => text, ...options })
    .trimEnd()
    .split('\n');

const LISTED: SuiteRun = {
  results: [
    build('old', 'No', { known: true }),
    build('new', 'No'),
    build('fixed', 'right', { known: true }),
  ],
  skipped: [{ cases: [build('folder', 'right').case], reason: 'it is a folder' }],
  known: { file: 'known.txt', notInSuite: ['gone'] },
};

test('many failures are grouped by cause, with order apart and a count of what is left out', () => {
  const results = [
    build('a', 'Rare'),
    ...repeat(2, 'b', 'Less'),
    ...repeat(6, 'c', 'Most'),
    build('d', 'swapped'),
  ];
  expect(print({ results }, { height: 11 })).toEqual([
    'FAIL 9 cases failed, from 3 causes (not shown: 1 cause, 1 case):',
    '    6  wrongly says Most',
    '       c0: Most',
    '    2  wrongly says Less',
    '       b0: Less',
    '',
    'ORDER d: gave @task b before @task a',
    '',
    'Add --verbose to see every case, or --filter NAME to see one.',
    'Passed: syntax 1 of 10.',
    '1 of 10 cases passed; 1 of those would fail under --strict.',
  ]);
});

test('text says what to do about each departure from the known failures', () => {
  expect(print(LISTED)).toEqual([
    'FAIL new: rejected valid input',
    '  | No',
    '',
    'KNOWN old: rejected valid input',
    '  | No',
    '',
    'FIXED fixed: passes, so remove it from known.txt',
    '',
    'Passed: syntax 1 of 3.',
    'Skipped 1 case: it is a folder.',
    'known.txt lists 1 name that the suite does not have: gone.',
    'Fix the new failures, or add --update-known-failures to bring known.txt up to date.',
    '1 of 3 cases passed; 1 known failure; 1 new failure; 1 listed case passed.',
  ]);
});

test('JUnit skips a known failure and fails an unexpected pass', () => {
  const report = junitReport(LISTED, new Date(0));
  expect(report).toContain('tests="4" failures="2" errors="0" skipped="2"');
  expect(report).toContain('name="old" time="0.000"><skipped>Known failure: rejected valid input<');
  expect(report).toContain(
    'name="fixed" time="0.000"><failure type="unexpected-pass" message="passes, so remove',
  );
  expect(report).toContain('name="folder" time="0.000"><skipped>Not run: it is a folder<');
  expect(report).toContain('<system-out>gone: is in known.txt, but not in the suite<');
});

test('any run fits a screen, and --verbose names every case that did not simply pass', () => {
  const output = fc.constantFrom(...Object.keys(OUTPUTS), ...'ABCDEFGHIJ', 'Long\n'.repeat(20));
  const runs = fc.array(fc.record({ output, known: fc.boolean(), strict: fc.boolean() }), {
    maxLength: 80,
    size: 'max',
  });
  const property = fc.property(runs, (cases) => {
    const results = cases.map((one, index) => build(`case-${index}`, one.output, one));
    const run = { ...LISTED, results };
    expect(print(run).length).toBeLessThanOrEqual(SCREEN_ROWS);
    const everything = print(run, { verbose: true }).join('\n');
    expect(everything).not.toContain('--verbose');
    expect(cases.map((_, index) => everything.includes(`case-${index}:`))).toEqual(
      cases.map((one) => one.known || one.output !== 'right'),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
