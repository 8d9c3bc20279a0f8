import { expect, test } from 'vitest';
import { list, policy, workProblems } from '../../testing/work';

const NO_DAYS = 'This window has no `days`, so it is never open. List some, or write `days: ["*"]` for all.';
const BACKWARDS =
  'This window does not end after it starts, so it is never open. To cross midnight, write two windows.';

test.each([
  ['{ days: [Monday, tue], start: "9:00", end: "24:00" }'],
  ['{ days: ["*"] }'],
  ['{ days: [] }', `«[]» ${NO_DAYS}`],
  ['{ start: "09:00" }', `«{ start: "09:00" }» ${NO_DAYS}`],
  ['{ days: [mon], start: "22:00", end: "06:00" }', `«"06:00"» ${BACKWARDS}`],
  ['{ days: [mon], start: "09:00", end: "9:00" }', `«"9:00"» ${BACKWARDS}`],
  [
    '{ days: [mon, fridy] }',
    '«fridy» `fridy` is no day, so the window never opens on it. Did you mean `friday`?',
  ],
  [
    '{ days: [mon], end: "5pm" }',
    '«"5pm"» Expected a time from `00:00` to `24:00`, found `5pm`, so this window is never open.',
  ],
])('%s', (window, ...problems) => {
  expect(workProblems([policy('p', list('allow_during', window))])).toEqual(
    problems.map((problem) => `warning empty-time-window 3 ${problem}`),
  );
});
