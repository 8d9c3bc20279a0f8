import { expect, test } from 'vitest';
import { explanations, outline, play, timed } from '../../testing/simulation';
import { agent, block, list, needs, task } from '../../testing/work';

const CHECKS = list(
  'verify',
  'npm test',
  '{ type: lint, command: "lint --max=0", required: false }',
  '{ check: Looks right }',
);
const run = (lines, fail, ...others) => play([timed('t', 70, ...lines), ...others], { task: 't', fail });

test.each([
  [{}, 'succeeded 70: 0 t started, 70 a succeeded, 70 b succeeded, 70 t succeeded'],
  [{ b: 'always' }, 'succeeded 70: 0 t started, 70 a succeeded, 70 b failed, 70 t succeeded'],
  [
    { a: 1 },
    'succeeded 140: 0 t started, 70 a failed, 70 b succeeded, 70 t failed, 70 t started, 140 a succeeded, 140 b succeeded, 140 t succeeded',
  ],
  [
    { t: 1 },
    'succeeded 140: 0 t started, 70 a succeeded, 70 b succeeded, 70 t failed, 70 t started, 140 a succeeded, 140 b succeeded, 140 t succeeded',
  ],
])('an iteration ends with its checks, of which the required ones decide: %j', (fail, expected) => {
  expect(outline(run([list('verify', 'a', '{ command: b, required: false }')], fail))).toBe(expected);
});

test('a task without an estimate takes a minute, whatever its status and dependencies', () => {
  const blocks = [task('t', 'status: [!] No key', 'depends_on: [-> u]'), task('u')];
  expect(outline(play(blocks, { task: 't' }))).toBe('succeeded 60: 0 t started, 60 t succeeded');
});

test.each([
  [['status: [!] No key'], 'it is blocked'],
  [['status: [x]'], 'it is done'],
  [[needs('u', 'done')], 'it waits for `u`'],
  [['status: [!] No key', needs('u')], 'it is blocked and it waits for `u`'],
  [['owner: -> al'], 'its owner takes no task'],
  [['status: [~]', needs('done')], undefined],
])('the first event says what a run of a task with %j ignores', (lines, ignored) => {
  const others = [task('u'), task('done', 'status: [x]'), agent('al', 'limits: { max_concurrent_tasks: 0 }')];
  const { status, events } = run(lines, {}, ...others);
  expect([status, events[0].reason]).toEqual([
    'succeeded',
    `Its first iteration.${ignored ? ` Run by itself, it starts although ${ignored}.` : ''}`,
  ]);
});

test.each([
  [{ t: 'always' }, 'failed', 'FAIL (required checks passed, but the task was set to fail)'],
  [{ t: 'always', 'npm test': 'always' }, 'failed', 'FAIL (a required check failed)'],
  [{ t: 9 }, 'succeeded', 'PASS (required checks passed)'],
])('the report agrees with the outcome under %j', (fail, outcome, overall) => {
  const { status, task } = run([CHECKS], fail);
  expect([status, task.verification.text.split('\n').at(-1)]).toEqual([outcome, `Overall: ${overall}`]);
});

const LOOP =
  '@loop\n  max_iterations: 3\n  completion_conditions: [It works]\n  failure_conditions: [It burns]';
test.each([
  [['!max-iterations: 2', 'owner: -> al', LOOP], 2, '`!max-iterations`, so the task fails. «2»'],
  [['owner: -> al', LOOP], 3, "its loop's `max_iterations`, so the task fails. «3»"],
  [['owner: -> al'], 4, "its owner's `max_iterations`, so the task fails. «4»"],
  [[], 10, 'default, so the task fails. «@task»'],
  [['!max-iterations: 0'], 0, '`!max-iterations`, so the task fails. «0»'],
])('the limit of iterations under %j is %i', (lines, limit, why) => {
  const result = run(lines, { t: 'always' }, agent('al', 'limits: { max_iterations: 4 }'));
  expect(result).toMatchObject({ status: 'failed', seconds: 70 * limit, task: { iterations: limit } });
  expect(explanations(result).at(-1)).toContain(why);
});

test("the report covers the last iteration's checks, and the loop's conditions are only shown", () => {
  const nested = '@verification\n  type: security\n  command: audit\n  required: true';
  const scoped = block('verification', 'v', 'type: test', 'check: By hand', 'required: false', 'scope: -> t');
  const { task } = run([CHECKS, LOOP, nested], { 'npm test': 1, 'lint --max=0': 'always' }, scoped);
  expect(task).toMatchObject({
    iterations: 2,
    completionConditions: ['It works'],
    failureConditions: ['It burns'],
  });
  expect(task.verification.text.split('\n')).toEqual([
    'Results:',
    '[+] custom   | PASS | npm test',
    '[-] lint     | FAIL | lint --max=0',
    '[+] custom   | PASS | Looks right',
    '[+] security | PASS | audit',
    '[+] test     | PASS | By hand',
    '',
    'Required: 3/3 passed',
    'Optional: 1/2 passed',
    'Overall: PASS (required checks passed)',
  ]);
  expect(run([CHECKS], { 'Looks right': 'always' }).task.verification).toMatchObject({
    passed: false,
    text: expect.stringMatching(/Required: 1\/2 passed\n.*\nOverall: FAIL/),
  });
});

test('the seven stages share an iteration equally', () => {
  const { spans } = run(['@verify\n  - a'], {});
  expect(spans.map(({ kind, stage, start, end }) => `${stage ?? kind} ${start}-${end}`).join(', ')).toBe(
    'iteration 0-70, understand 0-10, plan 10-20, implement 20-30, test 30-40, review 40-50, reflect 50-60, improve 60-70, check 70-70',
  );
});
