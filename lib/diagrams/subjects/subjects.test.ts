import { describe, expect, test } from 'vitest';
import { arrows, explanation, layers, pictures } from '../../testing/pictures';
import { block, feature, list, needs, task } from '../../testing/work';
import { listDrawnNodes } from '../drawing-text';

describe('dependencies', () => {
  const draw = pictures([
    block('resource', 'db'),
    task('plan', 'status: [x]', 'blocks: [-> build]'),
    task('keys', 'status: [!] no access', 'estimated_time: 2h'),
    task('build', needs('plan', 'keys | requires', 'db | uses')),
    task('ship', needs('build')),
    task('docs', needs('plan')),
  ]);

  test('waves are columns, and an edge declared twice is drawn once', () => {
    expect(layers(draw())).toEqual([
      'Not ordered: db',
      'Wave 1: plan [x] done, keys [!] blocked (critical)',
      'Wave 2: docs [ ] ready, build [ ] waiting (critical)',
      'Wave 3: ship [ ] waiting (critical)',
    ]);
    expect(arrows(draw()).sort()).toEqual([
      'build > ship blocks (critical)',
      'db > build uses',
      'keys > build requires (critical)',
      'plan > build blocks',
      'plan > docs blocks',
    ]);
  });

  test('a node says why it waits, or that it is ready', () => {
    expect(explanation(draw({ select: 'ship' }))).toEqual([
      'It is pending. It waits for 1 prerequisite. It is on the critical path.',
      'Held up by: build (must be done), keys (holds up build)',
      'Upstream: it rests on: build (blocks), plan, keys, db',
    ]);
    expect(explanation(draw({ select: 'keys' }))).toEqual([
      'Marked as blocked: `no access`. It is on the critical path.',
      'Downstream: a change affects: build (requires), ship',
    ]);
    expect(explanation(draw({ select: 'docs' }))).toEqual([
      'Ready: it waits for nothing.',
      'Upstream: it rests on: plan (blocks)',
    ]);
  });

  test('a cycle has a column, in the order of its edges, and what follows it has others', () => {
    const cyclic = pictures([
      task('a', needs('c')),
      task('c', needs('b')),
      task('b', needs('a')),
      task('d', needs('c')),
      task('e', needs('d', 'e')),
    ]);
    expect(layers(cyclic())).toEqual([
      'Cycle: b [ ] waiting (cycle), c [ ] waiting (cycle), a [ ] waiting (cycle)',
      'After a cycle: d [ ] waiting',
      'Cycle: e [ ] waiting (cycle)',
    ]);
    expect(explanation(cyclic({ select: 'b' })).slice(0, 2)).toEqual([
      'It is pending. It is in a cycle, so it waits for itself.',
      'Cycle: each needs the next: b, a, c',
    ]);
    expect(explanation(cyclic({ select: 'd' }))[0]).toBe(
      'It is pending. It comes after a cycle, so it is in no wave.',
    );
  });

  test('objects with one id are separate nodes', () => {
    const keys = listDrawnNodes(pictures([task('a'), task('a'), task('__proto__')])().drawing).map(
      ({ key }) => key,
    );
    expect(new Set(keys).size).toBe(3);
  });
});

describe('workflows', () => {
  const flow = (steps, others = [], settings = {}) => {
    const draw = pictures(
      [block('workflow', 'w', 'trigger: manual', list('steps', ...steps)), ...others],
      settings,
    );
    return (query) => draw({ show: 'Workflow: w', ...query });
  };

  test('groups share a row; wait_for and outcomes that name a step are edges', () => {
    const picture = flow([
      'Plan',
      '{ name: A, parallel_group: g }',
      '{ name: B, parallel_group: g }',
      '{ name: Test, wait_for: g, on_failure: Plan }',
      '{ name: Ship, wait_for: h, on_failure: "Call us" }',
    ])();
    expect(layers(picture)).toEqual(['Plan', 'parallel: g: A, B', 'Test', 'Ship']);
    expect(arrows(picture)).toEqual([
      'Plan > A then',
      'Plan > B then',
      'A > Test wait_for',
      'B > Test wait_for',
      'Test > Plan on_failure',
      'Test > Ship then',
    ]);
    const ship = listDrawnNodes(picture.drawing).at(-1);
    expect([ship.lines, ship.place.line]).toEqual([['no group h to wait for', 'on_failure: Call us'], 8]);
  });

  test('without wait_for, a step follows only the one that is listed before it', () => {
    const steps = ['A', 'B', 'C', 'D'].map((name, at) => `{ name: ${name}, parallel_group: g${at >> 1} }`);
    expect(arrows(flow(steps)())).toEqual(['B > C then', 'B > D then']);
  });

  test('two groups meet in one node', () => {
    const steps = ['A', 'B', 'C', 'D'].map((name, at) => `{ name: ${name}, parallel_group: g${at >> 1} }`);
    steps[2] = '{ name: C, parallel_group: g1, wait_for: g0 }';
    expect(layers(flow(steps)())).toEqual(['parallel: g0: A, B', 'g0 has finished', 'parallel: g1: C, D']);
  });

  test("conditions are evaluated for the step's task, then the workflow, with env", () => {
    const draw = flow(
      [
        `{ name: A, task: -> t, condition: "feature.id == 'f'" }`,
        `{ name: B, task: -> t, condition: "trigger == 'manual'" }`,
        `{ name: C, condition: "env.STAGE != 'live'" }`,
        '{ name: D, condition: "1 / 0" }',
        '{ task: -> t }',
      ],
      [feature('f', 'tasks: [-> t]'), task('t', 'status: [~]')],
      { env: { STAGE: 'live' } },
    );
    expect(layers(draw())).toEqual([
      'A true now: it runs',
      'B true now: it runs',
      'C false now: skipped',
      'D cannot be evaluated',
      't [~] in progress',
    ]);
    expect(explanation(draw({ select: 'A' }))).toEqual([
      "Step 1. `feature.id == 'f'` is true now, so it runs.",
      'Task: t',
    ]);
  });
});

describe('lifecycles', () => {
  const moves = (picture) => arrows(picture).filter((arrow) => arrow.endsWith('(now)'));

  test('a feature shows its stage and its moves', () => {
    const picture = pictures([feature('f', 'lifecycle_stage: verify', 'tasks: [-> t]'), task('t')])({
      show: 'Lifecycle: f',
    });
    expect(picture.note).toBe(
      'It is at `verify` and may move to `complete`, `refactor` or `implement`. 0 of 1 task done.',
    );
    expect(moves(picture)).toEqual([
      'verify > implement back (now)',
      'verify > refactor back (now)',
      'verify > complete forward (now)',
    ]);
    expect(layers(picture).slice(-3)).toEqual(['refactor next', 'verify now (now)', 'complete next']);
  });

  test.each([
    ['complete', 'It is at `complete` and moves no further.'],
    ['shipped', 'It names no valid state.'],
  ])('at %s there is no move', (stage, note) => {
    const picture = pictures([feature('f', `lifecycle_stage: ${stage}`)])();
    expect([picture.note, moves(picture)]).toEqual([note, []]);
  });

  test('a paused project resumes only where it left', () => {
    const picture = pictures([block('state', 's', 'current: blocked', 'previous: testing')])();
    expect(moves(picture)).toEqual(['blocked > testing back (now)', 'blocked > waiting pause (now)']);
  });
});
