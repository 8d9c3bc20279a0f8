import { expect, test } from 'vitest';
import { feature, list, task, workCodes, workProblems } from '../../testing/work';

const complete = (...lines) => feature('f', 'lifecycle_stage: complete', ...lines);

test('a task belongs by nesting, by the list or by its own field, and counts once', () => {
  expect(
    workProblems([
      complete(list('tasks', '-> listed', '-> done'), task('nested')),
      task('listed', 'status: [~]', 'feature: -> f'),
      task('pointing', 'status: [?] legal', 'feature: -> f'),
      task('done', 'status: [x]'),
      task('other'),
    ]),
  ).toEqual([
    'error unfinished-task 4 «complete» Expected every task of a complete feature to be `[x]`, but `listed` is in progress, `nested` is pending, `pointing` is awaiting review. Finish the work, or set an earlier stage.',
    '  15 «[~]» `listed` is in progress.',
    '  11 «[ ]» `nested` is pending.',
    '  20 «[?] legal» `pointing` is awaiting review.',
  ]);
});

test.each([
  ['default', 'warning'],
  ['strict', 'error'],
])('a skipped task under %s', (profile, severity) => {
  expect(workProblems([complete(task('a', 'status: [-]'))], profile)).toEqual([
    `${severity} skipped-task 4 «complete» Expected every task of a complete feature to be \`[x]\`, but \`a\` is skipped. Take skipped work out of the feature.`,
    '  8 «[-]» `a` is skipped.',
  ]);
});

test('an earlier stage, or a status that failed its check, adds nothing', () => {
  expect(workCodes([feature('f', task('a'))])).toEqual([]);
  expect(workCodes([complete(task('a', 'status: done'))])).toEqual(['wrong-type']);
});
