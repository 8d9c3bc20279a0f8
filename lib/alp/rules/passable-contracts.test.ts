import { expect, test } from 'vitest';
import { block, task, workProblems } from '../../testing/work';

const contract = (allows, denies) => [
  block('contract', 'c', `allows: ${allows}`, `denies: ${denies}`, 'from: -> a', 'to: -> a'),
  task('a'),
];

test.each([
  ['[read]', '[read]', true],
  ['[db.read, "db.write.*"]', '["db.*"]', true],
  ['[read, write]', '[read]', false],
  ['["db.*"]', '["db.r*", db.write]', false],
  ['[]', '["*"]', false],
])('allows: %s, denies: %s', (allows, denies, isReported) => {
  const problems = [
    `warning contract-allows-nothing 2 «${allows}» Everything in \`allows\` is also denied, so no operation can pass. Narrow \`denies\`, or allow something else.`,
    `  3 «${denies}» It is denied here.`,
  ];
  expect(workProblems(contract(allows, denies))).toEqual(isReported ? problems : []);
});
