import { expect, test } from 'vitest';
import { block, feature, list, needs, task, workCodes, workProblems } from '../../testing/work';

test('a dependency declared at both ends is reported once', () => {
  expect(workProblems([task('b', 'status: [~]', needs('a')), task('a', list('blocks', '-> b'))])).toEqual([
    'warning started-too-early 6 «-> a» Task `b` is in progress, but `a`, which blocks it, is pending. Finish that first, or use `requires` if it need only have started.',
    '  10 «[ ]» `a` is pending.',
  ]);
});

test.each([
  ['a done task', task('a', 'status: [x]'), []],
  ['a skipped task', task('a', 'status: [-]'), ['started-too-early']],
  ['a complete feature', feature('a', 'lifecycle_stage: complete'), []],
  ['a feature under way', feature('a'), ['started-too-early']],
  ['a resource', block('resource', 'a', 'type: api', 'name: R'), []],
  ['a task whose status is wrong', task('a', 'status: finished'), ['wrong-type']],
])('after %s', (_, needed, codes) => {
  expect(workCodes([needed, task('b', 'status: [x]', needs('a'))])).toEqual(codes);
});

test.each([
  ['[~]', []],
  ['[?] ready', []],
  ['[x]', []],
  [
    '[ ]',
    [
      'warning requirement-not-started 10 «-> a | requires» Task `b` is in progress, but `a`, which it requires, is pending. Start that first, or use `uses` if the order does not matter.',
      '  4 «[ ]» `a` is pending.',
    ],
  ],
])('requiring a task that is %s', (status, problems) => {
  const blocks = [task('a', `status: ${status}`), task('b', 'status: [~]', needs('a | requires'))];
  expect(workProblems(blocks)).toEqual(problems);
});

test('`uses`, and tasks that have not started, are left alone', () => {
  const waiting = task('c', 'status: [!] waits', needs('a', 'a | requires'));
  expect(workCodes([task('a'), task('b', 'status: [~]', needs('a | uses')), waiting])).toEqual([]);
});
