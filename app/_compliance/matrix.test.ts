import { expect, test } from 'vitest';
import { digestCase } from '../../lib/compliance/report';
import { readSuite } from '../../lib/compliance/suite';
import { buildReportColumns, computeScore, countCauses, describeScore, getCell } from './columns';
import { selectCases, selectColumns, selectRequirements } from './filter';
import { DEFAULT_STATE, readQuery, writeQuery } from './page-state';
import { judgeRequirement } from './requirements';

const NAMES = ['valid/1-a', 'valid/2-b', 'valid/3-c', 'valid/4-d', 'invalid/5-e'];
const [A, B, C, D, E] = NAMES;
const CASES = readSuite({
  ...Object.fromEntries(NAMES.map((name) => [`${name}.alp`, name])),
  'cases.json': JSON.stringify({ [A]: { area: 'graph' }, [B]: { ruling: 'why' } }),
});
const verdict = (index, rest) => ({
  name: NAMES[index],
  digest: digestCase(CASES[index]),
  passed: true,
  ...rest,
});
const REPORTS = [
  { parser: { name: 'Playground' }, cases: NAMES.map((name) => ({ name, passed: true })) },
  {
    parser: { name: 'My Parser' },
    cases: [
      verdict(0),
      verdict(1, { order: 'gave b before a', cause: 'order' }),
      verdict(2, { passed: false, cause: 'tabs' }),
      verdict(3, { passed: false, cause: 'tabs', digest: 'older' }),
      { name: 'valid/9-gone', digest: 'x', passed: true },
    ],
  },
];
const COLUMNS = buildReportColumns(REPORTS, CASES);
const MINE = COLUMNS[1];

test('a verdict on an older form of a case, or on an unknown case, is not counted', () => {
  const cells = NAMES.map((name) => getCell(MINE, name));
  expect(cells.map(({ status }) => status)).toEqual(['passes', 'differs', 'fails', 'outdated', 'not-run']);
  expect(computeScore(cells)).toEqual({ run: 3, exact: 1, differing: 1, outdated: 1, notRun: 1 });
  expect(countCauses(MINE)).toEqual([
    ['order', 1],
    ['tabs', 1],
  ]);
  expect(COLUMNS.map(({ unknown, hasDigests }) => [unknown, hasDigests])).toEqual([
    [0, false],
    [1, true],
  ]);
});

test('a score leads with its exact passes', () => {
  const describe = (cases) => describeScore(judgeRequirement({ cases }, MINE).score, cases.length);
  expect(describe([A, C])).toBe('1 of 2 passed exactly');
  expect(describe([B, C])).toBe('0 of 2 passed exactly, and 1 more with differences');
});

test('a report without causes is grouped by its messages, largest first', () => {
  const messages = ['rejected valid input', 'reported line 2', 'reported line 13'];
  const cases = messages.map((message, index) => ({ name: NAMES[index], passed: false, message }));
  const [column] = buildReportColumns([{ parser: { name: 'old' }, cases }], CASES);
  expect(countCauses(column)).toEqual([
    ['reported line N', 2],
    ['rejected valid input', 1],
  ]);
});

test('parsers of one name get columns of their own, and an unknown parser hides none', () => {
  const columns = buildReportColumns([...REPORTS, REPORTS[1]], CASES);
  expect(columns.map(({ id }) => id)).toEqual(['playground-(2)', 'my-parser', 'my-parser-(2)']);
  expect(selectColumns(columns, 'my-parser')).toEqual([columns[1]]);
  expect(selectColumns(columns, 'other')).toEqual(columns);
});

test.each([
  ['', NAMES],
  ['name=3+C', [C]],
  ['area=graph', [A]],
  ['expected=invalid', [E]],
  ['noRulings=true', [A, C, D, E]],
  ['failures=true', [C]],
  ['failures=true&parser=playground-(2)', []],
  ['disagreements=true', [B, C]],
  ['parser=my-parser&cause=tabs', [C]],
  [`area=graph&case=${D}`, [A, D]],
])('the cases at ?%s', (query, expected) => {
  expect(selectCases(CASES, COLUMNS, readQuery(query)).map(({ name }) => name)).toEqual(expected);
});

test.each([
  [[A], 'passes'],
  [[A, B], 'differs'],
  [[A, C, D, E], 'fails'],
  [[A, D], 'outdated'],
  [[B, E], 'not-run'],
  [[], 'not-run'],
])('a requirement with the cases %j is judged as %s', (cases, status) => {
  expect(judgeRequirement({ cases }, MINE).status).toBe(status);
});

test.each([
  ['coverage=full', 'a'],
  ['coverage=partial', 'b'],
  ['coverage=none', 'c'],
  ['failures=true', 'b'],
  ['noRulings=true', 'ac'],
  ['name=TABS', 'a'],
  ['name=TABS&requirement=c', 'ac'],
])('the requirements at ?%s', (query, expected) => {
  const requirements = [
    { id: 'a', spec: 'Syntax, 1', summary: 'No tabs.', cases: [A] },
    { id: 'b', spec: 'Syntax, 2', summary: 'B', cases: [C], reason: 'Why', ruling: 'why' },
    { id: 'c', spec: 'Agents, 1', summary: 'C', cases: [], reason: 'Why' },
  ];
  expect(
    selectRequirements(requirements, COLUMNS, readQuery(query))
      .map(({ id }) => id)
      .join(''),
  ).toBe(expected);
});

test('the address holds any state, and nothing for the default', () => {
  const state = {
    ...DEFAULT_STATE,
    view: 'requirements',
    cause: 'a & `b` #1 %2F + …',
    failures: true,
    case: A,
  };
  expect(readQuery(writeQuery(state))).toEqual(state);
  expect(writeQuery({ ...DEFAULT_STATE, case: A })).toBe('?case=valid/1-a');
  expect(writeQuery(readQuery('?view=other&failures=no&unknown=1'))).toBe('');
});
