import { expect, test } from 'vitest';
import { list, policy, workProblems } from '../../testing/work';

test('a glob may have 1,024 characters', () => {
  const glob = 'a*'.repeat(512);
  expect(workProblems([policy('p', list('deny_paths', glob, `${glob}b`))])).toEqual([
    `error glob-too-long 4 «${glob}b» A glob may have at most 1,024 characters; this one has 1,025 characters. Split it into several entries.`,
  ]);
});
