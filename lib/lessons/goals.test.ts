import { expect, test } from 'vitest';
import { createSnapshotBuilder } from '../analysis';
import { buildTestSnapshot } from '../testing/language';
import { judgeGoals } from './judge-goals';
import { readGoals } from './read-goals';

const task = (id, extra = '') => `@task ${id}\n  name: N\n  status: [ ]\n  priority: low\n${extra}`;
const judge = (text, goals) => judgeGoals(buildTestSnapshot({ 'a.alp': text }, {}), readGoals(goals));
const goal = (check, more = {}) => ({ text: 'Do it.', checks: [check], ...more });

test.each([
  [{ kind: 'object', type: 'task', id: 'c' }, 'There is no `@task` with the id `c`.'],
  [{ kind: 'object', type: 'task', id: 'a', has: ['owner'] }, '`a` has no `owner`.'],
  [{ kind: 'object', type: 'task', id: 'a', fields: { name: 'M' } }, 'In `a`, `name` reads as `N`.'],
  [{ kind: 'object', type: 'task', count: 1 }, 'Expected 1 of `@task` like this, found 2 objects.'],
  [{ kind: 'needs', id: 'a', on: 'b' }, '`a` does not wait for `b`.'],
  [{ kind: 'needs', id: 'b', on: 'a' }, undefined],
  [{ kind: 'ready', id: 'b' }, '`b` is not ready to start.'],
  [
    { kind: 'ready', id: 'b', given: { set: { type: 'task', id: 'a', field: 'status', to: '[x]' } } },
    undefined,
  ],
  [{ kind: 'run', succeeds: ['a', 'b'], atLeast: '2m', within: '2m' }, undefined],
  [{ kind: 'run', within: '90s' }, 'The run succeeds after 2m, which is more than 90s.'],
  [{ kind: 'run', task: 'b', atLeast: '1h' }, 'The run succeeds after 1m, which is less than 1h.'],
  [{ kind: 'run', task: 'b', succeeds: ['a'] }, 'The run ends without `a` having succeeded.'],
  [{ kind: 'run', task: 'a', fail: ['a'] }, 'When `a` always fails, the run fails after 10m.'],
  [{ kind: 'run', fail: ['a=2'], spares: ['b'] }, 'When `a` fails 2 times, the run still starts `b`, at 3m.'],
  [{ kind: 'run', fail: ['a'], status: 'stalled', spares: ['b'] }, undefined],
  [{ kind: 'file', path: '*.json' }, 'There is no file `*.json`.'],
  [{ kind: 'file', path: '*.json', otherwise: 'Add one.' }, 'Add one.'],
])('says what stands in the way of %j', (check, obstacle) => {
  const text = task('a') + task('b', '  depends_on: [-> a]\n');
  expect(judge(text, [goal(check)])).toEqual([{ met: !obstacle, obstacle }]);
});

test.each([
  [{ id: 'C' }, 'No record that can be read has the id `C`.'],
  [{ id: 'A', status: 'hold', refers: { dependencies: 'B' } }, undefined],
  [{ id: 'A', status: 'active' }, 'In `A`, `status` reads as `blocked`.'],
  [{ id: 'B', status: 'active' }, '`B` has no `status`.'],
  [{ id: 'A', file: '**/active/*' }, '`A` is in `.context/tasks/hold/a.md`.'],
  [{ id: 'A', has: ['title'] }, '`A` has no `title`.'],
  [{ id: 'A', refers: { references: 'B' } }, 'In `A`, nothing in `references` leads to `B`.'],
])('says what stands in the way of the Aegis record %j', (check, obstacle) => {
  const files = {
    '.context/tasks/hold/a.md': '---\nid: A\ntitle:\nstatus: blocked\ndependencies: [b.md]\n---\n',
    '.context/tasks/active/b.md': '---\nid: B\n---\n',
  };
  const goals = readGoals([goal({ kind: 'record', ...check })]);
  expect(judgeGoals(buildTestSnapshot(files, {}), goals)).toEqual([{ met: !obstacle, obstacle }]);
});

test('a last goal waits for those before it', () => {
  const goals = [goal({ kind: 'object', type: 'task' }), goal({ kind: 'problems' }, { last: true })];
  expect(judge('', goals).map(({ met }) => met)).toEqual([false, false]);
  expect(judge(task('a'), goals).map(({ met }) => met)).toEqual([true, true]);
});

test.each(['default', 'strict', 'portable'] as const)(
  'under the %s profile, only a check that asks for portability is held to it',
  async (profile) => {
    const snapshot = await createSnapshotBuilder()({ 'a.alp': task('a') }, { profile });
    const goals = [goal({ kind: 'problems' }), goal({ kind: 'problems', given: { profile: 'portable' } })];
    expect(judgeGoals(snapshot, readGoals(goals)).map(({ met }) => met)).toEqual([true, false]);
  },
);

test.each([
  [[], 'Expected a list of goals'],
  [[{ text: 'Do it.', checks: [] }], 'at least one check'],
  [[goal({ kind: 'objects' })], 'Expected a check whose `kind` is'],
  [[goal({ kind: 'object', type: 'task', feilds: {} })], 'found `feilds`'],
  [[goal({ kind: 'ready' })], 'Expected text for `id`, found nothing'],
  [[goal({ kind: 'problems', code: 'no-such' })], 'no diagnostic code `no-such`'],
  [[goal({ kind: 'object', type: 'task', where: '1 +' })], 'does not parse'],
])('refuses goals that could not fail or be met: %#', (goals, message) => {
  expect(() => readGoals(goals)).toThrow(message);
});

test("a context is judged at the time on the lesson's clock", () => {
  const files = { 'a.alp': `${task('a')}@memory m\n  created: 2030-01-01\n  ttl: 1d\n` };
  const goals = readGoals([goal({ kind: 'context', task: 'a', includes: ['m'] })]);
  const obstacleAt = (now) => judgeGoals(buildTestSnapshot(files, { now }), goals)[0].obstacle;
  expect(['2030-01-01', '2030-01-03'].map(obstacleAt)).toEqual([undefined, 'The context of `a` lacks `m`.']);
});
