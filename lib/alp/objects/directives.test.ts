import { expect, test } from 'vitest';
import { block, workProblems } from '../../testing/work';

test.each(['!deprecated', '!deprecated: " "', '!deprecated: null'])('%s lacks its note', (line) => {
  const problem = `missing-deprecation-note 2 «${line}» This block is deprecated, with no note. Say after \`!deprecated\` what to use instead.`;
  expect(workProblems([block('repo', 'a', line)])).toEqual([`warning ${problem}`]);
  expect(workProblems([block('repo', 'a', line)], 'strict')).toEqual([`error ${problem}`]);
});
