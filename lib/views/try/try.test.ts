import { describe, expect, test } from 'vitest';
import { readFolder } from '../../testing/disk';
import { asSaved, buildTestSnapshot } from '../../testing/language';
import { contextText, tryContext, tryContract, tryExpression, tryPolicy, tryTimeline } from './index';

const at = (line, file = 'a.alp') => ({ file, line, column: 1 });
const lone = (text, settings) => buildTestSnapshot({ 'a.alp': text }, settings);
const governance = (settings) => buildTestSnapshot(readFolder('fixtures/examples/governance'), settings);

describe('an expression', () => {
  const TEXT = '@task a\n  name: A\n@task b\n  name: B\n  !if: false\n';
  const resultOf = (text, line = 1, settings = {}) =>
    tryExpression(lone(TEXT, settings), { cursor: at(line), text }).result;

  test('reads the block at the cursor, even one that was removed', () => {
    for (const text of [TEXT, asSaved(TEXT)]) {
      const answers = [2, 4].map((line) => tryExpression(lone(text), { cursor: at(line), text: 'name' }));
      expect(answers).toMatchObject([
        { block: { label: '@task a', isRemoved: false }, result: { json: '"A"', kind: 'Text' } },
        { block: { label: '@task b', isRemoved: true }, result: { json: '"B"' } },
      ]);
    }
  });

  test('reads env and the clock', () => {
    const settings = { env: { STAGE: 'live' }, now: '2026-03-02T09:30:00Z' };
    expect(resultOf('env.STAGE', 1, settings).json).toBe('"live"');
    expect(resultOf('date.now()', 1, settings).json).toContain('2026-03-02T09:30:00');
  });

  test('may keep the braces that held it, and an error still points into what was typed', () => {
    expect(resultOf('${ 1 + 2 }')).toEqual({ kind: 'Number', json: '3', isTruthy: true });
    expect(resultOf('${ 1 + nmae }').fault).toMatchObject({ start: 7, end: 11 });
  });

  test("in a macro's template is worked out for the chosen item", () => {
    const snapshot = lone(
      '@macro m\n  iterate_over: ["a", "b"]\n  template:\n    @task\n      id: "t-${item}"\n',
    );
    const { items, result } = tryExpression(snapshot, { cursor: at(5), text: 'id', item: 'item = b' });
    expect(items.options.map(({ label }) => label)).toEqual(['item = a', 'item = b']);
    expect(result.json).toBe('"t-b"');
  });

  test('that nests or multiplies without end is refused', () => {
    const list = `string.split('${'a'.repeat(500)}', '')`;
    expect(resultOf(`${'('.repeat(50_000)}1${')'.repeat(50_000)}`).fault.message).toMatch(/at most/);
    expect(resultOf(`${list}.map(a => ${list}.map(b => ${list}))`).fault.message).toMatch(/at most/);
  });

  test('with a long value is shown cut short', () => {
    expect(resultOf(`string.split('${'a'.repeat(2000)}', '')`).json).toMatch(/… and 4,002 more characters$/);
  });
});

describe('a policy', () => {
  test.each([
    ['path', 'src/app.ts', 'allowed'],
    ['path', 'src/keys/live.pem', 'denied'],
    ['path', 'src/tax/rates.ts', 'needs-approval'],
    ['command', 'npm test && git push', 'denied'],
  ])('answers for the %s %s: %s', (kind, text, verdict) => {
    expect(tryPolicy(governance(), { kind, text })).toMatchObject({
      agents: { chosen: { key: 'coder' } },
      decision: { verdict },
    });
  });

  test.each([
    [undefined, true, 'allowed'],
    ['2026-03-02T02:00:00Z', false, 'allowed'],
    ['2026-03-02T09:00:00Z', false, 'denied'],
  ])('reads its windows at %s', (now, needsClock, verdict) => {
    const answer = tryPolicy(governance({ now }), { agent: 'bookkeeper', kind: 'path', text: 'a' });
    expect(answer).toMatchObject({ needsClock, decision: { verdict } });
  });
});

describe('a contract', () => {
  const snapshot = lone('@contract c\n  requires:\n    - "auth.token == \'valid\'"\n  allows: ["read"]\n');

  test.each([
    ['{ "auth": { "token": "valid" } }', 'pass'],
    ['{ "auth": { "token": "old" } }', 'deny'],
    ['', 'deny'],
  ])('reads the facts %j', (facts, outcome) => {
    expect(tryContract(snapshot, { operation: 'read', facts }).decision.outcome).toBe(outcome);
  });

  test.each(['{', '[]', `{"a":${'['.repeat(100_000)}`])(
    'gives no verdict on facts it cannot read %#',
    (facts) => {
      expect(tryContract(snapshot, { operation: 'read', facts })).toMatchObject({
        factsError: expect.stringContaining('Expected a JSON object'),
        decision: undefined,
      });
    },
  );
});

test('a timeline counts from the clock, and not without one', async () => {
  const { next } = await tryTimeline(governance({ now: '2026-03-06T03:00:00Z' }), {});
  expect(next.runs.slice(0, 2)).toEqual(['2026-03-09T02:30:00.000Z', '2026-03-10T02:30:00.000Z']);
  expect((await tryTimeline(governance(), {})).next).toBeUndefined();
});

test("a context is the chosen task's, else that of the task at the cursor", () => {
  const cursor = at(28, '.alp/features/invoices.alp');
  const { tasks, sections } = tryContext(governance(), { cursor });
  expect(sections.map(({ title, entries }) => [title, entries[0].label])).toEqual([
    ['Task', 'reconcile'],
    ['Owner', 'bookkeeper'],
    ['Dependencies', 'round-tax'],
  ]);
  expect(JSON.parse(contextText(governance(), { cursor, key: tasks.options[0].key })).task.id).toBe(
    'round-tax',
  );
});

test('a list of choices is bounded, and holds the task at the cursor', () => {
  const text = Array.from({ length: 1000 }, (_, index) => `@task t${index}\n`).join('');
  const { options, chosen, more } = tryContext(lone(text), { cursor: at(900) }).tasks;
  expect([options.length, more, chosen.label]).toEqual([301, 699, 't899']);
  expect(options).toContainEqual(chosen);
});

test('a tool with nothing to work on has no answer', async () => {
  const snapshot = buildTestSnapshot({ 'notes.md': 'text' });
  expect([
    tryExpression(snapshot, { cursor: at(1, 'notes.md'), text: '1' }),
    tryPolicy(snapshot, { kind: 'path', text: 'a' }),
    tryContract(snapshot, { operation: 'a', facts: '' }),
    await tryTimeline(snapshot, {}),
    tryContext(snapshot, {}),
  ]).toEqual(Array(5).fill(undefined));
});

test('a context leaves out memory that has expired on the clock, and asks for a clock when it has none', () => {
  const text = '@task a\n@memory outage\n  created: 2030-01-01\n  ttl: 1d\n';
  const answers = [{}, { now: '2030-01-03T00:00:00Z' }].map((settings) => {
    const { needsClock, sections } = tryContext(lone(text, settings), { scope: 'full' });
    const copied = JSON.parse(contextText(lone(text, settings), {})).memory.length;
    const titles = sections.filter(({ entries }) => entries[0].label === 'outage').map(({ title }) => title);
    return { needsClock, titles, copied };
  });
  expect(answers).toEqual([
    { needsClock: true, titles: ['Memory'], copied: 1 },
    { needsClock: false, titles: ['Left out: memory that has expired'], copied: 0 },
  ]);
});
