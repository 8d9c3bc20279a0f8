import { expect, test } from 'vitest';
import { detectLanguages, listOfferedPanes } from './offered-panes';

const RECORD = '.context/tasks/planned/a.md';

function offered(paths: string[], { kept = [] as string[], canRecord = true, hasRecordings = false } = {}) {
  const languages = detectLanguages(Object.fromEntries(paths.map((path) => [path, ''])));
  return listOfferedPanes({ ...languages, canRecord, hasRecordings }, kept).map(({ id }) => id);
}

test.each([
  [['a.alp'], false],
  [[], false],
  [['my.context/a.md', '.context', 'context/a.md'], false],
  [[RECORD], true],
  [['a.alp', `app/${RECORD}`], true],
])('whether %j has a Board is %s', (paths, hasBoard) => {
  expect(offered(paths).includes('board')).toBe(hasBoard);
});

test('only a tree that is all Aegis goes without the panes for ALP', () => {
  expect(offered([RECORD, 'README.md'])).toEqual(['ast', 'graph', 'board']);
  for (const paths of [[], ['a.md'], ['a.alp'], ['a.alp', RECORD]])
    expect(offered(paths)).toEqual(expect.arrayContaining(['ast', 'objects', 'graph', 'try', 'compare']));
});

test('a pane that is kept is offered in its usual place, where it does not apply', () => {
  expect(offered([RECORD], { kept: ['try', 'unknown'] })).toEqual(['ast', 'graph', 'try', 'board']);
});

test('a lesson or an embed offers Compare only with a recording', () => {
  expect(offered(['a.alp'], { canRecord: false })).not.toContain('compare');
  expect(offered([RECORD], { canRecord: false, hasRecordings: true })).toContain('compare');
});
