import { expect, test } from 'vitest';
import { fileRows, groupPathsByFolder } from './file-rows';
import { countProblems } from './problem-counts';

const PATHS = [
  '.gitignore',
  '.alp/features/f10.alp',
  '.alp/features/f2.alp',
  '.alp/agents.alp',
  '.alp/empty/',
  '.alp/project.alp',
];
const drawn = (...closed) =>
  fileRows(groupPathsByFolder(PATHS), new Set(closed)).map(
    (row) => `${'  '.repeat(row.depth)}${row.name} ${row.position}/${row.siblings}`,
  );

test('lists the manifest, files in natural order, then folders', () => {
  expect(drawn()).toEqual([
    '.alp 1/2',
    '  project.alp 1/4',
    '  agents.alp 2/4',
    '  empty 3/4',
    '  features 4/4',
    '    f2.alp 1/2',
    '    f10.alp 2/2',
    '.gitignore 2/2',
  ]);
});

test('hides what a closed folder holds', () => {
  expect(drawn('.alp/')).toEqual(['.alp 1/2', '.gitignore 2/2']);
});

test('counts a problem on its file and on every folder above', () => {
  const counts = countProblems([
    { file: 'a/b/c.alp', severity: 'error' },
    { file: 'a/d.alp', severity: 'warning' },
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    'a/': { error: 1, warning: 1, info: 0 },
    'a/b/': { error: 1, warning: 0, info: 0 },
    'a/b/c.alp': { error: 1, warning: 0, info: 0 },
    'a/d.alp': { error: 0, warning: 1, info: 0 },
  });
});
