import { expect, test } from 'vitest';
import { asSaved, buildTestSnapshot } from '../testing/language';
import { PANE_VIEWS } from './panes';

const linesOf = (text, settings) =>
  PANE_VIEWS.removedRanges(
    buildTestSnapshot({ 'a.alp': text, 'b.alp': '@task b\n  !if: false\n' }, settings),
    'a.alp',
  ).map(({ line, endLine }) => [line, endLine]);

const MACRO = `@macro m\n  iterate_over: ["a", "b"]\n  template:\n    @task\n      !if: item == 'a'\n      id: "t-\${item}"\n`;

test.each([
  ['a block', '@task a\n@task b\n  !if: false\n  name: B\n\n@task c\n', [[2, 4]]],
  ['a nested block', '@task a\n  @artifact x\n    !if: false\n  name: A\n', [[2, 3]]],
  ['a block, but not the condition above it', '@task a\n\n!if: false\n@task b\n  name: B\n', [[4, 5]]],
  ['nothing under a true condition', '@task a\n  !if: true\n', []],
  ['no template that an item kept', MACRO, []],
])('gives %s', (_, text, expected) => {
  expect(linesOf(text)).toEqual(expected);
  expect(linesOf(asSaved(text))).toEqual(expected);
});

test('follows env', () => {
  const text = "@task a\n  !if: env.STAGE == 'live'\n";
  expect(linesOf(text, { env: { STAGE: 'test' } })).toEqual([[1, 2]]);
  expect(linesOf(text, { env: { STAGE: 'live' } })).toEqual([]);
});
