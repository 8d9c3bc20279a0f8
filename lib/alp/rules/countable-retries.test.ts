import { expect, test } from 'vitest';
import { block, workFixes, workProblems } from '../../testing/work';

const flow = (...lines) => [block('workflow', 'w', ...lines, 'name: W', 'goal: G', 'steps: [a]')];

test.each([
  ['0', [], []],
  [
    '-2',
    ['warning negative-retries 3 «-2» Expected 0 or more for `max_retries`, found `-2`, which counts as 0.'],
    ['max_retries: 0'],
  ],
  [
    '"${ 1 - 2 }"',
    [
      'warning negative-retries 3 «"${ 1 - 2 }"» Expected 0 or more for `max_retries`, found `-1`, which counts as 0.',
    ],
    [],
  ],
])('max_retries: %s', (value, problems, fixes) => {
  const blocks = flow(`retry_strategy:\n  max_retries: ${value}`);
  expect(workProblems(blocks)).toEqual(problems);
  expect(workFixes(blocks)).toEqual(fixes);
});
