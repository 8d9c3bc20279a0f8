import { expect, test } from 'vitest';
import { problemRows } from './problem-rows';

const DIAGNOSTICS = [
  { severity: 'warning', message: 'w' },
  { severity: 'error', message: 'e1', related: [{ message: 'r1' }, { message: 'r2' }] },
  { severity: 'info', message: 'i' },
  { severity: 'error', message: 'e2' },
];
const listed = (shown, first, count) => {
  const { total, rows } = problemRows(DIAGNOSTICS, { shown, first, count }, () => []);
  return [
    total,
    ...rows.map((row) => `${(row.problem ?? row.place).message} ${row.position}/${row.siblings}`),
  ];
};

test('lists the chosen severities in order, each problem before its related places', () => {
  expect(listed(['error', 'warning'], 0, 10)).toEqual([5, 'e1 1/3', 'r1 1/2', 'r2 2/2', 'e2 2/3', 'w 3/3']);
});

test('gives only the range asked for', () => {
  expect(listed(['error', 'warning', 'info'], 2, 2)).toEqual([6, 'r2 2/2', 'e2 2/4']);
});
