import { expect, test } from 'vitest';
import { task, workProblems } from '../../testing/work';

const CRITERIA = '@accept\n  - [x] met\n  - [-] dropped\n  - [ ] open';

test('a done task with an open criterion', () => {
  expect(workProblems([task('a', 'status: [x]', CRITERIA), task('b', 'status: [~]', CRITERIA)])).toEqual([
    'warning open-acceptance 8 «[ ] open» Task `a` is done, but this criterion is pending. Mark it `[x]` if it is met, or reopen the task.',
    '  4 «[x]» The task is marked done here.',
  ]);
});
