import { expect, test } from 'vitest';
import { block, task, workCodes, workProblems } from '../../testing/work';

const timeline = (...lines) => [block('timeline', 'l', ...lines, 'task: -> a'), task('a')];

test.each(['cron: "*/15 0-6/2,23 1,31 JAN-mar fri-sun"', 'cron: 0 0 * * 7', 'at: 2026-08-01T09:00:00Z'])(
  '%s is valid',
  (line) => expect(workProblems(timeline(line))).toEqual([]),
);

test('neither, or both', () => {
  expect(workProblems(timeline())).toEqual([
    'error invalid-timeline 1 «@timeline» A timeline needs `cron` to repeat or `at` to run once; this one has neither.',
  ]);
  expect(workProblems(timeline('cron: "* * * * *"', 'at: 2026-08-01'))).toEqual([
    'error invalid-timeline 3 «2026-08-01» A timeline takes `cron` to repeat or `at` to run once; this one has both. Remove one.',
    '  2 «"* * * * *"» `cron` is set here.',
  ]);
});

const FIVE = 'Expected five fields in `cron` (minute, hour, day of the month, month, day of the week), found';

test.each([
  ['0 0 9 * * *', `«"0 0 9 * * *"» ${FIVE} 6.`],
  ['@daily', `«"@daily"» ${FIVE} 1.`],
  ['0 1,24 * * *', '«24» Expected 0 to 23 for the hour, found `24`.'],
  ['0 0 L * *', '«L» Expected 1 to 31 for the day of the month, found `L`.'],
  [
    '0 0 * * monday',
    '«monday» Expected 0 to 7, or a name such as `sun`, for the day of the week, found `monday`.',
  ],
  ['*/0 * * * *', '«*/0» Expected a step of 1 or more for the minute, found `*/0`.'],
  ['0 9-5 * * *', '«9-5» Expected a range that runs upwards for the hour, found `9-5`.'],
  [
    '5/10 * * * *',
    '«5/10» Expected a value, a range `a-b`, `*`, or a step `*/n` or `a-b/n` for the minute, found `5/10`.',
  ],
])('cron %s', (cron, problem) => {
  expect(workProblems(timeline(`cron: "${cron}"`))).toEqual([`error invalid-timeline 2 ${problem}`]);
});

test.each([
  ['at: 2026-02-30T09:00:00Z', 'impossible-date'],
  ['at: soon', 'wrong-type'],
  ['cron: "${ env.CRON }"', 'interpolation-failed'],
])('%s starts no cascade', (line, code) => expect(workCodes(timeline(line))).toEqual([code]));
