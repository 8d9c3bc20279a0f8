import { expect, test } from 'vitest';
import { block, feature, list, task, workFixes, workProblems } from '../../testing/work';

const event = (from, to, ...lines) =>
  block(
    'event',
    'e',
    `payload: |\n  Previous stage: ${from}\n  New stage: ${to}\n  Reason: R`,
    'type: state_change',
    'timestamp: 2026-01-01T00:00:00Z',
    ...lines,
  );
const record = (text) => feature('f', '@lifecycle', text.replace(/^/gm, '  '));
const skip = (line) => [
  `warning illegal-stage-move ${line} «implement» A feature cannot move from \`plan\` to \`implement\`: expected \`design\`.`,
];

test.each([
  ['a step forward', [event('plan', 'design')], []],
  ['an allowed step back', [event('verify', 'implement')], []],
  ['no move', [event('plan', 'plan')], []],
  ["a project's states", [event('testing', 'review')], []],
  ["a task's loop", [event('plan', 'implement', 'related_to: -> t'), task('t')], []],
  ['a skipped stage', [event('plan', 'implement', 'related_to: -> f'), feature('f')], skip(4)],
  [
    'reopening',
    [event('complete', 'test')],
    [
      'warning illegal-stage-move 4 «test» A feature cannot move from `complete` to `test`: start a new feature instead.',
    ],
  ],
  ['a @lifecycle', [record('from: plan\nto: implement')], skip(7)],
  ['`previous` and `current`', [record('previous: plan\ncurrent: implement')], skip(7)],
  [
    'a history',
    [record(list('history', '{ from: understand, to: plan }', 'from: plan\n    to: implement'))],
    skip(9),
  ],
])('%s', (_, blocks, problems) => expect(workProblems(blocks)).toEqual(problems));

test('under strict, a misspelled `payload` has a fix only if its move is legal', () => {
  const countFixes = (to) => workFixes([event('plan', to).replace('payload', 'paylod')], 'strict').length;
  expect(['design', 'test'].map(countFixes)).toEqual([1, 0]);
});
