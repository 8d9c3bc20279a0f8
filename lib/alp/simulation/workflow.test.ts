import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core';
import { explanations, outline, play, timed, workflow } from '../../testing/simulation';
import { agent, feature } from '../../testing/work';

const TASKS = [10, 20, 30].map((seconds) => timed(`t${seconds}`, seconds));
/** A step that takes 10, 20 or 30 seconds. */
const step = (name, seconds, ...fields) =>
  `{ ${[`name: ${name}`, `task: -> t${seconds}`, ...fields].join(', ')} }`;
const run = (steps, lines = [], fail = {}, options = {}) =>
  play([workflow(steps, ...lines), ...TASKS], { workflow: 'w', fail, ...options });
const starts = ({ status, seconds, events }) =>
  `${status} ${seconds}: ${events.flatMap(({ at, subject, event }) => (event === 'started' ? `${subject}@${at}` : [])).join(' ')}`;
const retry = (...fields) => ['fail_strategy: retry', `retry_strategy: { ${fields.join(', ')} }`];
const [G, H] = ['parallel_group: g', 'parallel_group: h'];

test.each([
  [
    "steps follow each other, in their task's time or a minute",
    [step('A', 10), 'B', step('C', 20)],
    'succeeded 90: A@0 B@10 C@70',
  ],
  [
    'a group starts together, and wait_for waits for all of it',
    [step('A', 30, G), step('B', 10, G), step('C', 10, 'wait_for: g')],
    'succeeded 40: A@0 B@0 C@30',
  ],
  [
    'without wait_for, only the step before counts, and the run ends with the last',
    [step('A', 30, G), step('B', 10, G), step('C', 10)],
    'succeeded 30: A@0 B@0 C@10',
  ],
  [
    'a group need not be listed together',
    [step('A', 10, G), step('B', 10), step('C', 30, G), step('D', 10)],
    'succeeded 40: A@0 C@0 B@10 D@30',
  ],
  [
    "a group shares its first step's wait",
    [step('A', 30, G), step('B', 10, G), step('C', 10, H, 'wait_for: g'), step('D', 10, H)],
    'succeeded 40: A@0 B@0 C@30 D@30',
  ],
  [
    "a later step's wait is its own",
    [step('A', 30, G), step('B', 10, G), step('C', 10, H), step('D', 10, H, 'wait_for: g')],
    'succeeded 40: A@0 B@0 C@10 D@30',
  ],
  [
    'a group that has not started yet is waited for',
    [step('A', 30, G), step('B', 10, H), step('C', 10, G), step('D', 10, 'wait_for: h')],
    'succeeded 50: A@0 C@0 B@30 D@40',
  ],
  ['an unknown group is not waited for', [step('A', 10, 'wait_for: none')], 'succeeded 10: A@0'],
  ['waiting for its own group stalls', [step('A', 10), step('B', 10, G, 'wait_for: g')], 'stalled 10: A@0'],
  ['waiting for a later group stalls', [step('A', 10, 'wait_for: g'), step('B', 10, G)], 'stalled 0: '],
  [
    'a skipped first step still starts its group',
    [step('A', 30, G, 'condition: "false"'), step('B', 10, G), step('C', 10, 'wait_for: g')],
    'succeeded 20: B@0 C@10',
  ],
])('%s', (_, steps, expected) => {
  expect(starts(run(steps))).toBe(expected);
});

test('a stalled workflow says what the waiting step holds up', () => {
  const { holdUps, textAt } = run([step('A', 10, 'wait_for: g'), step('B', 10, G), 'C']);
  expect(holdUps).toMatchObject([{ subject: 'A', cause: 'cycle', holds: ['B', 'C'], holdsMore: false }]);
  expect(textAt(holdUps[0].place)).toBe('5 «g»');
});

describe('conditions', () => {
  test.each([
    ['1 > 2', [], 'succeeded 10: 0 A skipped, 0 B started, 10 B succeeded'],
    [
      "env.STAGE == 'live' && task.id == 't20'",
      [],
      'succeeded 30: 0 A started, 20 A succeeded, 20 B started, 30 B succeeded',
    ],
    ['1 / 0', [], 'failed 0: 0 A failed'],
    ['1 +', [], 'failed 0: 0 A failed'],
    ['nobody', ['fail_strategy: skip'], 'succeeded 10: 0 A failed, 0 B started, 10 B succeeded'],
    ['nobody', retry('max_retries: 1'), 'failed 30: 0 A failed, 30 A failed'],
  ])('%s %j', (condition, lines, expected) => {
    const steps = [step('A', 20, `condition: "${condition}"`), step('B', 10)];
    expect(outline(run(steps, lines, {}, { env: { STAGE: 'live' } }))).toBe(expected);
  });

  test("`feature` is that of the step's task", () => {
    const steps = [10, 20].map((seconds) => step(`S${seconds}`, seconds, 'condition: "feature != null"'));
    const blocks = [workflow(steps), feature('f', 'tasks: [-> t20]'), ...TASKS];
    expect(starts(play(blocks, { workflow: 'w' }))).toBe('succeeded 20: S20@0');
  });
});

describe('jumps', () => {
  test.each([
    [
      'on_success passes over steps',
      [step('A', 10, 'on_success: C'), step('B', 10), step('C', 10)],
      [],
      {},
      'succeeded 20: A@0 C@10',
    ],
    [
      'on_failure goes back, and outranks the strategy',
      [step('A', 10), step('B', 20, 'on_failure: A')],
      retry('delay: 1h'),
      { B: 1 },
      'succeeded 60: A@0 B@10 A@30 B@40',
    ],
    [
      'other text has no effect',
      [step('A', 10, 'on_failure: Call us'), step('B', 10)],
      [],
      { A: 1 },
      'failed 10: A@0',
    ],
    [
      'on_skip has none either',
      [step('A', 10, 'condition: "false"', 'on_skip: C'), step('B', 10), step('C', 10)],
      [],
      {},
      'succeeded 20: B@0 C@10',
    ],
    [
      '!max-iterations bounds the entries',
      [step('A', 10, 'on_success: A')],
      ['!max-iterations: 2'],
      {},
      'failed 20: A@0 A@10',
    ],
    [
      'retries are not entries',
      [step('A', 10)],
      ['!max-iterations: 1', ...retry('delay: 0s')],
      { A: 2 },
      'succeeded 30: A@0 A@10 A@20',
    ],
    [
      'a group that is passed over is not waited for',
      [step('A', 10, 'on_success: C'), step('B', 10, G), step('C', 10, 'wait_for: g')],
      [],
      {},
      'succeeded 20: A@0 C@10',
    ],
    [
      'a jump out of a group leaves nothing to follow the rest of it',
      [step('A', 10, G, 'on_failure: D'), step('B', 30, G), step('C', 10), step('D', 10)],
      [],
      { A: 1 },
      'succeeded 30: A@0 B@0 D@10',
    ],
    [
      'after a jump back, the group runs again before its waiter',
      [step('A', 10), step('B', 20, G, 'on_failure: A'), step('C', 10, G), step('D', 10, 'wait_for: g')],
      [],
      { B: 1 },
      'succeeded 70: A@0 B@10 C@10 A@30 B@40 C@40 D@60',
    ],
    [
      'a step that still runs is not started twice',
      [step('A', 10), step('B', 10, G, 'on_failure: A'), step('C', 30, G), step('D', 10)],
      [],
      { B: 1 },
      'succeeded 50: A@0 B@10 C@10 A@20 B@30 D@40',
    ],
    [
      'a jump within a group starts only its target',
      [step('A', 20, G, 'on_failure: A'), step('B', 10, G), step('C', 10, 'wait_for: g')],
      [],
      { A: 1 },
      'succeeded 50: A@0 B@0 A@20 C@40',
    ],
    [
      'a jump into a group starts the rest of it',
      [step('A', 10, 'on_success: C'), step('B', 10, G), step('C', 10, G), step('D', 20, G)],
      [],
      {},
      'succeeded 30: A@0 C@10 D@10',
    ],
    [
      'two jumps to one step start it once',
      [step('A', 10, G, 'on_success: C'), step('B', 20, G, 'on_success: C'), step('C', 10, 'wait_for: g')],
      [],
      {},
      'succeeded 30: A@0 B@0 C@20',
    ],
  ])('%s', (_, steps, lines, fail, expected) => {
    expect(starts(run(steps, lines, fail))).toBe(expected);
  });

  test('a step may be entered ten times by default', () => {
    const { status, seconds, events } = run([step('A', 10, 'on_success: A')]);
    expect([status, seconds, events.length, events.at(-1).event]).toEqual(['failed', 100, 21, 'failed']);
  });
});

describe('strategies', () => {
  const steps = [step('A', 10), step('B', 10, G), step('C', 30, G), step('D', 10)];
  const before = '0 A started, 10 A succeeded, 10 B started, 10 C started, 20 B failed';
  const stopped = `failed 20: ${before}, 20 C cancelled`;
  const skipped = `succeeded 50: ${before}, 40 C succeeded, 40 D started, 50 D succeeded`;
  test.each([
    [[], stopped],
    [['fail_strategy: stop'], stopped],
    [['fail_strategy: skip'], skipped],
    [['!fail-strategy: skip', 'fail_strategy: stop'], skipped],
    [['fail_strategy: stop', '!fail-strategy: skip'], skipped],
    [['fail_strategy: rollback'], `${stopped}, 20 B rolled-back`],
    [retry('max_retries: 0'), stopped],
    [retry('max_retries: -2'), stopped],
    [retry('max_retries: 1', 'delay: 5s'), `failed 35: ${before}, 25 B started, 35 B failed, 35 C cancelled`],
  ])('%j', (lines, expected) => {
    expect(outline(run(steps, lines, { B: 'always' }))).toBe(expected);
  });

  test('a rollback names the last step that succeeded', () => {
    const checkpoint = (name) => run(steps, ['fail_strategy: rollback'], { [name]: 1 }).checkpoint;
    expect(['A', 'B', 'C'].map(checkpoint)).toEqual([null, 'A', 'B']);
  });

  test('a step that ends at the moment of a failure is not cancelled, and nothing follows it', () => {
    expect(outline(run([step('A', 10, G), step('B', 10, G), 'C'], [], { A: 1 }))).toBe(
      'failed 10: 0 A started, 0 B started, 10 A failed, 10 B succeeded',
    );
  });

  test.each([
    [['fail_strategy: retry'], [30, 60, 120]],
    [retry('backoff: fixed', 'delay: 7s'), [7, 7, 7]],
    [retry('backoff: linear', 'delay: 1m', 'max_retries: 4'), [60, 120, 180, 240]],
    [retry('backoff: exponential', 'max_delay: 100s', 'max_retries: 4'), [30, 60, 100, 100]],
    [
      ['!retry-delay: 2s', 'fail_strategy: retry'],
      [2, 4, 8],
    ],
    [
      ['!retry-delay: 2s', ...retry('delay: 0.1s', 'backoff: linear')],
      [0.1, 0.2, 0.3],
    ],
  ])('the waits of %j', (lines, waits) => {
    const { spans, seconds, status } = run([step('A', 10)], lines, { t10: 'always' });
    const found = spans.filter(({ kind }) => kind === 'retry-wait').map(({ start, end }) => end - start);
    expect(found).toEqual(waits.map((wait) => expect.closeTo(wait)));
    expect([status, seconds]).toEqual([
      'failed',
      expect.closeTo(waits.reduce((sum, wait) => sum + wait + 10, 10)),
    ]);
  });
});

test('each event says why, and where that is written', () => {
  const steps = [step('A', 10, 'condition: "1 > 2"', 'on_skip: Log it'), 'B'];
  expect(explanations(run(steps, retry('max_retries: 1', 'delay: 5s'), { B: 2 }))).toEqual([
    'Its condition, `1 > 2`, is false. Its `on_skip`, `Log it`, is only shown. «"1 > 2"»',
    'The step before it, `A`, has ended. «B»',
    'It is set to fail the first 2 times. Retry 1 of 1 follows in 5s (exponential back-off from 5s). «retry»',
    'Retry 1, after a wait of 5s. «5s»',
    'It is set to fail the first 2 times. No retry is left, as `max_retries` is 1, so the run fails. «1»',
  ]);
});

test.each([
  [
    'on_failure: fix',
    { A: 1 },
    '`fix`, is only shown, as no step has that name. Did you mean `Fix`? The strategy',
  ],
  ['on_success: Fixx', {}, '`Fixx`, is only shown, as no step has that name. Did you mean `Fix`?'],
  ['on_failure: Call Bo', { A: 1 }, '`Call Bo`, is only shown, as no step has that name. The strategy'],
])('%s names no step, and the nearest is suggested if it is close', (field, fail, words) => {
  expect(run([step('A', 10, field), 'Fix'], [], fail).events[1].reason).toContain(words);
});

test("a step's lane is its agent's, or else its task's owner's", () => {
  const steps = [
    `{ name: A, task: -> t, agent: -> bo, ${G} }`,
    `{ name: B, ${G} }`,
    '{ name: C, task: -> t, wait_for: g }',
  ];
  const blocks = [workflow(steps), timed('t', 90, 'owner: -> al'), agent('al'), agent('bo')];
  const { lanes, spans } = play(blocks, { workflow: 'w' });
  expect(
    spans.map(({ kind, subject, lane, start, end }) => [kind, subject, lanes[lane].agent, start, end]),
  ).toEqual([
    ['attempt', 'A', 'bo', 0, 90],
    ['attempt', 'B', null, 0, 60],
    ['group-wait', 'C', 'al', 60, 90],
    ['attempt', 'C', 'al', 90, 180],
  ]);
});

test.each([
  [
    'retries without a wait',
    [step('A', 10)],
    retry('max_retries: 1000000000', 'delay: 0s'),
    '100,000 events',
  ],
  [
    'a loop that takes no time',
    [step('A', 10, 'condition: "1 / 0"', 'on_failure: A')],
    ['!max-iterations: 1000000000'],
    '100,000 events',
  ],
  ['waits that double', [step('A', 10)], retry('max_retries: 5000'), '1,000,000,000,000 seconds'],
])('a run is cut at a limit: %s', (_, steps, lines, limit) => {
  const { status, seconds, events, cut } = run(steps, lines, { A: 'always' });
  expect([status, cut]).toEqual(['failed', expect.stringContaining(limit)]);
  expect(events.length).toBeLessThanOrEqual(LIMITS.runEvents);
  expect(seconds).toBeLessThanOrEqual(LIMITS.runSeconds);
  expect(events.at(-1).event).not.toBe('started');
});
