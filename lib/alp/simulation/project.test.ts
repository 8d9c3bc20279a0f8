import { expect, test } from 'vitest';
import { explanations, play, timed } from '../../testing/simulation';
import { agent, block, feature, needs, workspace } from '../../testing/work';

const limited = (id, limit, ...lines) => agent(id, `limits: { max_concurrent_tasks: ${limit} }`, ...lines);
const AL = 'owner: -> al';
const starts = ({ status, seconds, events }) =>
  `${status} ${seconds}: ${events.flatMap(({ at, subject, event }) => (event === 'started' ? `${subject}@${at}` : [])).join(' ')}`;
const holdUps = (run) =>
  run.holdUps.map(({ subject, cause, holds }) => `${subject} ${cause}: ${holds.join(' ')}`);

test.each([
  ['no task', [agent('al')], 'succeeded 0: '],
  ['blocks waits for the end', [timed('a', 10), timed('b', 5, needs('a'))], 'succeeded 15: a@0 b@10'],
  [
    'requires waits for the start',
    [timed('a', 10), timed('b', 20, needs('a')), timed('c', 5, needs('b | requires'))],
    'succeeded 30: a@0 b@10 c@10',
  ],
  ['other edges order nothing', [timed('a', 10), timed('b', 20, needs('a | uses'))], 'succeeded 20: a@0 b@0'],
  [
    'no limit means no waiting',
    [agent('al'), timed('a', 10, AL), timed('b', 20, AL)],
    'succeeded 20: a@0 b@0',
  ],
  [
    'an owner keeps to its limit',
    [limited('al', 2), timed('a', 10, AL), timed('b', 20, AL), timed('c', 30, AL)],
    'succeeded 40: a@0 b@0 c@10',
  ],
  [
    'priority goes first in a wave',
    [limited('al', 1), timed('a', 10, AL), timed('b', 20, AL, 'priority: high')],
    'succeeded 30: b@0 a@20',
  ],
  [
    'an earlier wave goes before priority',
    [
      limited('al', 1),
      timed('a', 10, AL),
      timed('b', 20, AL),
      timed('c', 5, AL, 'priority: critical', needs('a')),
    ],
    'succeeded 35: a@0 b@10 c@30',
  ],
  [
    '[~] starts first',
    [limited('al', 1), timed('a', 10, AL, 'priority: critical'), timed('b', 20, AL, 'status: [~]')],
    'succeeded 30: b@0 a@20',
  ],
  [
    '[x] and [-] are over',
    [timed('a', 10, 'status: [x]'), timed('b', 10, 'status: [-]'), timed('c', 5, needs('a', 'b'))],
    'succeeded 5: c@0',
  ],
  [
    '[?] has started',
    [timed('a', 10, 'status: [?] Look'), timed('b', 5, needs('a | requires'))],
    'stalled 5: b@0',
  ],
  [
    'a feature is done with its tasks',
    [feature('f', 'tasks: [-> a, -> b]'), timed('a', 10), timed('b', 20), timed('c', 5, needs('f'))],
    'succeeded 25: a@0 b@0 c@20',
  ],
  [
    'a feature starts with its first task',
    [
      feature('f', 'lifecycle_stage: discover', 'tasks: [-> b]'),
      timed('a', 10),
      timed('b', 20, needs('a')),
      timed('c', 5, needs('f | requires')),
    ],
    'succeeded 30: a@0 b@10 c@10',
  ],
  [
    'a feature whose tasks are over is done',
    [feature('f', 'tasks: [-> a]'), timed('a', 10, 'status: [x]'), timed('c', 5, needs('f'))],
    'succeeded 5: c@0',
  ],
  ['what has no status holds nothing up', [agent('al'), timed('a', 5, needs('al'))], 'succeeded 5: a@0'],
  [
    'fractions of a second add up',
    [timed('a', 0.1), timed('b', 0.2, needs('a'))],
    'succeeded 0.3: a@0 b@0.1',
  ],
])('%s', (_, blocks, expected) => {
  expect(starts(play(blocks))).toBe(expected);
});

test.each([
  [['status: [!] No key'], [], ['a blocked: b c']],
  [['status: [?] Look'], [], ['a in-review: b c']],
  [[needs('b')], [], ['a cycle: b c', 'b cycle: a c']],
  [[AL], [limited('al', 0)], ['a no-capacity: b c']],
  [[needs('f')], [feature('f')], ['f no-tasks: a b c']],
  [[needs('f')], [feature('f', 'tasks: [-> a]')], ['a cycle: b c']],
  [[needs('f')], [feature('f', 'status: [!] No money', 'tasks: [-> d]')], ['f blocked: a b c']],
])('a task with %j never finishes, beside %j', (lines, others, expected) => {
  const run = play([
    timed('a', 10, ...lines),
    timed('b', 10, needs('a')),
    timed('c', 10, needs('b')),
    timed('d', 7),
    ...others,
  ]);
  expect(starts(run)).toBe('stalled 7: d@0');
  expect(holdUps(run).sort()).toEqual(expected);
  expect(run.project.tasks).toEqual({ over: 0, succeeded: 1, unfinished: 3 });
});

test('a task goes round its loop with its owner, and holds up others only if it runs out', () => {
  const blocks = [
    limited('al', 1),
    timed('a', 10, AL, '!max-iterations: 2', 'verify: [lint]'),
    timed('b', 5, needs('a')),
    timed('c', 20, AL),
  ];
  expect(starts(play(blocks, { fail: { lint: 1 } }))).toBe('succeeded 40: a@0 a@10 c@20 b@20');
  const failed = play(blocks, { fail: { a: 'always' } });
  expect([starts(failed), ...holdUps(failed)]).toEqual(['stalled 40: a@0 a@10 c@20', 'a failed: b']);
});

test('the bottleneck is the agent that is waited for, not the one that works most', () => {
  const blocks = [
    limited('al', 1),
    agent('bo'),
    timed('a', 10, AL, 'priority: high'),
    timed('b', 20, AL),
    timed('c', 100, 'owner: -> bo', needs('b')),
  ];
  const run = play(blocks);
  expect(run.project).toEqual({
    tasks: { over: 0, succeeded: 3, unfinished: 0 },
    agents: [
      { agent: 'al', limit: 1, tasks: 2, workSeconds: 30, waitSeconds: 10 },
      { agent: 'bo', limit: null, tasks: 1, workSeconds: 100, waitSeconds: 0 },
    ],
    bottleneck: 'al',
    criticalPath: ['a', 'b', 'c'],
  });
  expect(explanations(run).filter((_, index) => index % 2 === 0)).toEqual([
    'It has nothing to wait for. «@task»',
    'It waited 10s for `al`, which takes 1 task at a time. «1»',
    '`b`, which blocks it, is done. «-> b»',
  ]);
  expect(run.spans.filter(({ kind }) => kind === 'agent-wait')).toMatchObject([
    { subject: 'b', start: 0, end: 10 },
  ]);
  expect(play([agent('al'), timed('a', 10, AL)]).project.bottleneck).toBeNull();
});

test("a workspace's agent is shared, and a member's override tightens its limit there", () => {
  const files = workspace({
    shared: [limited('al', 2)],
    api: [
      block('agent-override', 'o', 'agent: -> al', 'max_concurrent_tasks: 1'),
      timed('a', 10, AL),
      timed('b', 11, AL),
    ],
    web: [timed('a', 30, AL), timed('b', 31, AL), timed('c', 1, needs('api::a'))],
  });
  expect(starts(play(files))).toBe('succeeded 52: api::a@0 web::a@0 api::b@10 web::c@10 web::b@21');
  const covers = (file) => file.startsWith('apps/web/');
  expect(starts(play(files, { covers }))).toBe('succeeded 41: api::a@0 web::a@0 web::b@10 web::c@10');
});

test('the lists of what is held up share a budget', () => {
  const ids = Array.from({ length: 400 }, (_, index) => `b${index}`);
  const chain = ids.map((_, index) =>
    timed(`c${index}`, 1, index === 0 ? needs(...ids) : needs(`c${index - 1}`)),
  );
  const { holdUps } = play([...ids.map((id) => timed(id, 1, 'status: [!] No')), ...chain]);
  expect(holdUps.map(({ holds, holdsMore }) => [holds.length, holdsMore])).toEqual(
    ids.map(() => [250, true]),
  );
});
