import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulationError, simulate } from '../..';
import { play, timed, workflow } from '../../testing/simulation';
import { agent, analyzeWork, block, list, needs, workspace } from '../../testing/work';
import { parseFailures } from './failures';
import { listRunnables } from './runnables';
import { prepareRun } from './simulate';

const BLOCKS = [
  workflow(['Build', '{ name: Ship, task: -> deploy }']),
  timed('deploy', 5, list('verify', 'test --retries=2')),
];
const toFiles = (...blocks) => ({ 'a.alp': `${blocks.join('\n')}\n` });
const refusal = (input) => {
  try {
    return simulate({ files: toFiles(...BLOCKS), ...input }).status;
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    return `${error.fault}: ${error.message}`;
  }
};

test('the public result has no timeline, and conditions see env and now', () => {
  const files = toFiles(workflow([`{ name: A, condition: "env.X == 'y' && contains(date.now(), '2031')" }`]));
  const place = expect.objectContaining({ file: 'a.alp', line: 5 });
  expect(simulate({ files, workflow: 'w', env: { X: 'y' }, now: '2031-01-01T00:00:00Z' })).toEqual({
    status: 'succeeded',
    seconds: 60,
    events: [
      { at: 0, subject: 'A', event: 'started', reason: 'It is the first step.', place },
      {
        at: 60,
        subject: 'A',
        event: 'succeeded',
        reason: 'It took 1m, for want of an `estimated_time`.',
        place,
      },
    ],
  });
});

test.each([
  [{ task: 'deplyo' }, 'unknown-id: No task has the id `deplyo`. Did you mean `deploy`?'],
  [{ workflow: 'deploy' }, 'unknown-id: No workflow has the id `deploy`. It is the id of a task.'],
  [{ workflow: 'release' }, 'unknown-id: No workflow has the id `release`. Choose `w`.'],
  [{ workflow: 'w', task: 'deploy' }, 'invalid-option: Give `workflow` or `task`, not both.'],
  [
    { workflow: 'w', fail: { biuld: 1 } },
    'unknown-failure: No step, task or check of this run is called `biuld`. Did you mean `Build`?',
  ],
  [
    { fail: { deploy: -1 } },
    'invalid-option: Expected a whole number of times or `always` for `deploy` to fail, found `-1`.',
  ],
  [{ workflow: 'w', fail: { deploy: 0 } }, 'succeeded'],
])('%j', (input, expected) => {
  expect(refusal(input)).toBe(expected);
});

test.each([
  [
    'a syntax error',
    toFiles(...BLOCKS, '@memory m\n\tkey: k'),
    'invalid-tree: Nothing was run, because of 1 error in the files. a.alp:',
  ],
  ['a bad estimate', toFiles(timed('t', 'soon')), 'invalid-tree'],
  ['a misspelled type', toFiles('@tsak t'), 'invalid-tree'],
  ['an error in what no run reads', toFiles(...BLOCKS, block('goal', 'g', 'priority: extreme')), 'succeeded'],
  [
    'an error in an Aegis record',
    { ...toFiles(...BLOCKS), '.context/tasks/active/a.md': '---\n[' },
    'succeeded',
  ],
])('a tree with %s', (_, files, expected) => {
  expect(refusal({ files })).toContain(expected);
});

test('in a workspace, an id needs its project only when it is ambiguous', () => {
  const files = workspace({ api: [timed('a', 1), timed('b', 2)], web: [timed('a', 3)] });
  expect(listRunnables(analyzeWork(files).model).map(({ id }) => id)).toEqual(['api::a', 'api::b', 'web::a']);
  expect(['web::a', 'b'].map((task) => simulate({ files, task }).seconds)).toEqual([3, 2]);
  expect(play(files, { task: 'a', covers: (file) => file.includes('web') }).seconds).toBe(3);
  expect(refusal({ files, task: 'a' })).toContain('Write `api::a` or `web::a`.');
  const failed = (name) =>
    simulate({ files, fail: { [name]: 'always' } }).holdUps.map(({ subject }) => subject);
  expect([failed('a'), failed('web::a')]).toEqual([['api::a', 'web::a'], ['web::a']]);
});

test.each([
  ['deploy', { deploy: 'always' }],
  ['deploy=3', { deploy: 3 }],
  ['test --retries=2', { 'test --retries=2': 'always' }],
  ['test --retries=2=1', { 'test --retries=2': 1 }],
  ['A=b', { 'A=b': 'always' }],
])('--fail %s', (text, expected) => {
  expect(parseFailures([text], prepareRun(analyzeWork(BLOCKS), {}).listFailables())).toEqual(expected);
});

describe('any run', () => {
  const check = (...property) => fc.assert(fc.property(...property), { seed: 80, numRuns: 200 });
  const maybe = (...values) => fc.constantFrom('', ...values);
  const times = fc.constantFrom(0, 0, 1, 2, 'always');

  /** Plays twice, and checks what holds of every run. */
  function playChecked(blocks, options) {
    const [{ textAt: _first, ...run }, { textAt: _second, ...again }] = [0, 1].map(() =>
      play(blocks, options),
    );
    expect(again).toEqual(run);
    const moments = run.events.map(({ at }) => at);
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
    expect(run.seconds).toBe(moments.at(-1) ?? 0);
    const running = new Set();
    for (const { subject, event } of run.events) {
      if (event === 'started') expect(running.has(subject)).toBe(false);
      if (event === 'started') running.add(subject);
      else running.delete(subject);
    }
    expect([...running]).toEqual([]);
    expect(
      run.spans.filter(({ start, end, lane }) => start > end || end > run.seconds || !run.lanes[lane]),
    ).toEqual([]);
    expect(run.status === 'stalled').toBe(run.holdUps?.length > 0);
    return run;
  }

  test('of a workflow is in order, and starts no step while the group that it waits for runs', () => {
    const step = fc.record({
      task: fc.constantFrom('-> t0', '-> t1', '-> t2'),
      parallel_group: maybe('g', 'h'),
      wait_for: maybe('', '', 'g', 'h'),
      condition: maybe('', '', '', '"false"', '"1 / 0"'),
      on_success: maybe('', '', '', 's0', 's3'),
      on_failure: maybe('', 's1', 's4'),
    });
    const steps = fc.array(fc.tuple(step, times), { minLength: 1, maxLength: 7 });
    check(steps, fc.constantFrom('stop', 'skip', 'retry', 'rollback'), (drawn, strategy) => {
      const items = drawn.map(([fields], index) => {
        const entries = Object.entries({ name: `s${index}`, ...fields }).filter(([, value]) => value);
        return `{ ${entries.map((entry) => entry.join(': ')).join(', ')} }`;
      });
      const fail = Object.fromEntries(drawn.map(([, times], index) => [`s${index}`, times]));
      const tasks = [0, 7, 20].map((seconds, index) => timed(`t${index}`, seconds));
      const { spans } = playChecked([workflow(items, `fail_strategy: ${strategy}`), ...tasks], {
        workflow: 'w',
        fail,
      });
      const attempts = spans.filter(({ kind }) => kind === 'attempt');
      const fields = ({ subject }) => drawn[subject.slice(1)][0];
      for (const span of attempts.filter((each) => fields(each).wait_for && each.round === 1)) {
        const awaited = attempts.filter((other) => fields(other).parallel_group === fields(span).wait_for);
        expect(awaited.filter(({ start, end }) => start < span.start && span.start < end)).toEqual([]);
      }
    });
  });

  test('of a project respects dependencies and limits, keeps no task waiting idly, and accounts for the rest', () => {
    const need = fc.record({ on: fc.nat(9), type: fc.constantFrom('blocks', 'requires') });
    const task = fc.record({
      seconds: fc.nat(5),
      owner: fc.nat(2),
      status: fc.constantFrom('[ ]', '[ ]', '[ ]', '[ ]', '[ ]', '[x]', '[!] No'),
      deps: fc.array(need, { maxLength: 2 }),
      times,
    });
    check(fc.array(task, { minLength: 1, maxLength: 10, size: 'max' }), (drawn) => {
      const limits = [1, 2, 99];
      const tasks = drawn.map((each, index) => ({
        ...each,
        id: `t${index}`,
        deps: each.deps.filter(({ on }) => on < index),
      }));
      const blocks = [
        ...limits.map((limit, index) => agent(`a${index}`, `limits: { max_concurrent_tasks: ${limit} }`)),
        ...tasks.map(({ id, seconds, owner, status, deps }) =>
          timed(
            id,
            seconds,
            `owner: -> a${owner}`,
            `status: ${status}`,
            ...(deps[0] ? [needs(...deps.map(({ on, type }) => `t${on} | ${type}`))] : []),
          ),
        ),
      ];
      const fail = Object.fromEntries(
        tasks.flatMap(({ id, status, times }) => (status === '[x]' ? [] : [[id, times]])),
      );
      const { events, spans, holdUps = [] } = playChecked(blocks, { fail });
      const when = (id, event) =>
        events.find((each) => each.subject === id && each.event === event)?.at ?? Infinity;
      const load = (owner, at) =>
        spans.filter(
          ({ kind, subject, start, end }) =>
            kind === 'iteration' && tasks[subject.slice(1)].owner === owner && start <= at && at < end,
        ).length;
      const explained = holdUps.flatMap(({ subject, holds }) => [subject, ...holds]);
      for (const { id, owner, deps, status } of tasks.filter(({ status }) => status !== '[x]')) {
        const met = deps.map(({ on, type }) =>
          tasks[on].status === '[x]' ? 0 : when(`t${on}`, type === 'blocks' ? 'succeeded' : 'started'),
        );
        const [ready, start] = [Math.max(0, ...met), when(id, 'started')];
        expect(start).toBeGreaterThanOrEqual(ready);
        expect(start === Infinity).toBe(ready === Infinity || status !== '[ ]');
        expect(load(owner, start)).toBeLessThanOrEqual(limits[owner]);
        for (let at = ready; at < start && start < Infinity; at++)
          expect(load(owner, at)).toBe(limits[owner]);
        expect(explained.includes(id)).toBe(when(id, 'succeeded') === Infinity);
      }
    });
  });
});
