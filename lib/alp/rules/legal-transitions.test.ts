import { expect, test } from 'vitest';
import { block, list, workCodes, workProblems } from '../../testing/work';

/** `steps` is like `planning>architecture architecture>blocked`; the first is on line 3. */
function state(steps, current, previous) {
  const items = steps.split(' ').map((step) => `{ from: ${step.replace('>', ', to: ')} }`);
  const lines = [
    steps && list('history', ...items),
    `current: ${current}`,
    previous && `previous: ${previous}`,
  ];
  return [block('state', 's', ...lines.filter(Boolean))];
}

test.each([
  ['', 'testing'],
  ['', 'archived', 'completed'],
  ['', 'review', 'blocked'],
  ['planning>architecture', 'architecture', 'planning'],
  ['planning>architecture', 'development', 'architecture'],
  ['planning>architecture', 'development'],
  ['testing>blocked blocked>waiting waiting>testing', 'review', 'testing'],
])('history %j, now %s, is legal', (...given) => expect(workProblems(state(...given))).toEqual([]));

test.each([
  [
    ['', 'completed', 'planning'],
    'error illegal-transition 2 «completed» A project cannot move from `planning` to `completed`: expected `architecture`, `blocked` or `waiting`.',
  ],
  [
    ['review>testing', 'testing', 'review'],
    'error illegal-transition 3 «testing» A project cannot move from `review` to `testing`: expected `completed`, `blocked` or `waiting`.',
  ],
  [
    ['testing>blocked', 'review', 'blocked'],
    'error illegal-transition 4 «review» A project cannot move from `blocked` to `review`: expected `testing` or `waiting`. It resumes in the state that it left.',
  ],
  [
    ['planning>architecture testing>review', 'review'],
    'error disconnected-history 4 «testing» Expected this step to start at `architecture`, where the last one ended, found `testing`.',
    '  3 «architecture» The project was left in this state.',
  ],
  [
    ['planning>architecture', 'review', 'testing'],
    'error disconnected-history 5 «testing» Expected `previous` to be `architecture`, where the history ends, found `testing`.',
    '  3 «architecture» The project was left in this state.',
  ],
  [
    ['planning>architecture', 'architecture', 'blocked'],
    "error disconnected-history 5 «blocked» Expected `previous` to be `planning`, where the history's last step starts, found `blocked`.",
    '  3 «planning» The last step starts here.',
  ],
])('%j', (given, ...problems) => expect(workProblems(state(...given))).toEqual(problems));

test.each([
  ['', 'shipped', 'planning'],
  ['planning>architecture', 'review', 'shipped'],
  ['planning>shipped testing>review', 'review'],
])('a state that failed its check starts no cascade: %j, %s', (...given) => {
  expect(workCodes(state(...given))).toEqual(['invalid-enum']);
});
