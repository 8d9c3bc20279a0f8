import { expect, test } from 'vitest';
import { block, workCodes, workFixes, workProblems } from '../../testing/work';

const flow = (...lines) => [block('workflow', 'w', ...lines, 'name: W', 'goal: G', 'steps: [a]')];
const [STOP, RETRY] = ['fail_strategy: stop', '!fail-strategy: retry'];
const conflict = (line, other) => [
  `warning fail-strategy-conflict ${line} «stop» \`fail_strategy\` is \`stop\`, but \`!fail-strategy\` is \`retry\`. The directive wins, so remove one of them.`,
  `  ${other} «retry» This strategy is used.`,
];

test.each([
  [[STOP], []],
  [[RETRY], []],
  [[RETRY, 'fail_strategy: "retry"'], []],
  [[STOP, RETRY], conflict(2, 3)],
  [[RETRY, STOP], conflict(3, 2)],
])('%j', (lines, problems) => expect(workProblems(flow(...lines))).toEqual(problems));

test('the fix follows the directive', () => {
  expect(workFixes(flow(STOP, RETRY))).toEqual(['fail_strategy: retry']);
});

test.each([
  [[STOP, '!fail-strategy: never'], 'invalid-directive-value'],
  [[RETRY, 'fail_strategy: never'], 'invalid-enum'],
])('%j starts no cascade', (lines, code) => expect(workCodes(flow(...lines))).toEqual([code]));
