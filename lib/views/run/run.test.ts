import { describe, expect, test } from 'vitest';
import { readFolder } from '../../testing/disk';
import { buildTestSnapshot } from '../../testing/language';
import { findRunTargets, playRun } from './index';
import { getItem } from './paged-list';
import { findEventAt, getRowState } from './playback';
import { getTimeWindow, listShownBars, listShownRows, listTicks } from './viewport';

const release = buildTestSnapshot(readFolder('fixtures/examples/release'));
const lone = (text, settings = {}) => buildTestSnapshot({ 'a.alp': text }, settings);
const WORKFLOW = { kind: 'workflow', id: 'release' };
const STEPS = '@workflow w\n  steps:\n    - "One"\n    - "Two"\n';

const play = (snapshot, target, ...fail) => playRun(snapshot, { target, fail }).run;
const listItems = (list) => Array.from({ length: list.length }, (_, index) => getItem(list, index));
const findRow = (timeline, name) => listItems(timeline.rows).find((row) => row.name === name);

/** Each row, indented by its depth, with its bars' kinds and their times in minutes. */
const outline = ({ timeline }) =>
  listItems(timeline.rows).map(({ name, holdUp, firstBar, endBar }, index) => {
    const bars = listItems(timeline.bars)
      .map(({ kind }, at) => `${kind} ${timeline.starts[at] / 60}-${timeline.ends[at] / 60}`)
      .slice(firstBar, endBar);
    return `${' '.repeat(timeline.depths[index])}${name}: ${holdUp ?? bars.join(', ')}`;
  });

describe('the timeline', () => {
  test("has a lane for each agent, with a workflow's groups, skips and retries", () => {
    expect(outline(play(release, WORKFLOW, 'publish=1'))).toEqual([
      'builder: busy 0-7',
      ' build: attempt 0-3',
      ' write-guide: attempt 3-7',
      'tester: busy 3-6',
      ' test: attempt 3-6',
      'publisher: busy 7-9, busy 10-12',
      ' ask-users: not-run 7-7',
      ' publish: attempt 7-9, retry-wait 9-10, attempt 10-12',
    ]);
  });

  test('keeps its rows when a failure stops the run early', () => {
    const [whole, stopped] = [[], ['build']].map((fail) => play(release, WORKFLOW, ...fail).timeline);
    expect(stopped.keys).toEqual(whole.keys);
    expect(getRowState(stopped, findRow(stopped, 'publish'), { at: 1e6, event: 99 })).toEqual({
      state: 'pending',
    });
  });

  test("has a task's stages and checks", () => {
    const { timeline, task } = play(release, { kind: 'task', id: 'test' }, 'npm test=1');
    const rows = listItems(timeline.rows).map(({ name, firstBar, endBar }) => `${name} ${endBar - firstBar}`);
    expect(rows.join(', ')).toBe(
      'tester 1, test 2, understand 2, plan 2, implement 2, test 2, review 2, reflect 2, improve 2, npm test 2, npm run lint 2',
    );
    expect(task).toMatchObject({ iterations: 2, verification: { passed: true } });
  });

  test("has a project's waits and hold-ups", () => {
    const run = play(release, undefined, 'package');
    expect(run).toMatchObject({ status: 'stalled', project: { bottleneck: 'builder' } });
    expect(outline(run)).toContain(' publish: held up by package');
    expect(outline(run).join()).toContain('agent-wait 3-');
  });

  test('tells apart the events of one instant', () => {
    const { timeline } = play(release, WORKFLOW, 'publish=1');
    const row = findRow(timeline, 'publish');
    const states = listItems(timeline.events)
      .map(({ at }, event) => getRowState(timeline, row, { at, event }).state)
      .slice(-5);
    expect(states).toEqual(['pending', 'running', 'waiting', 'running', 'succeeded']);
    expect(getItem(timeline.events, findEventAt(timeline, 570))).toMatchObject({
      at: 540,
      event: 'failed',
      row: 7,
    });
  });

  test('leaves out the rows in a folded one', () => {
    expect(listShownRows(play(release, WORKFLOW).timeline, (row) => row !== 0)).toEqual([0, 3, 4, 5, 6, 7]);
  });

  test('merges bars that are too close to tell apart, and parts them at a higher zoom', () => {
    const text = `${STEPS}  fail_strategy: retry\n  retry_strategy:\n    max_retries: 500\n    backoff: fixed\n`;
    const { timeline, seconds } = play(lone(text), undefined, 'One');
    const listCounts = (zoom) =>
      listShownBars(timeline, findRow(timeline, 'One'), getTimeWindow(seconds, zoom, seconds)).map(
        ({ count }) => count,
      );
    expect(listCounts(1)).toEqual([1000, 1]);
    expect(listCounts(200)).toEqual([1, 1, 1, 1, 1]);
  });

  test.each([
    [0, 600, [0, 300, 600]],
    [50, 100, [60, 90, 120, 150]],
    [0, 86_400 * 70, [0, 20, 40, 60].map((days) => days * 86_400)],
  ])('has round ticks from %d for %d seconds', (from, seconds, ticks) => {
    expect(listTicks({ from, seconds }, 4)).toEqual(ticks);
  });
});

describe('the choice', () => {
  test('is the project, or a workflow when no task is left to start', () => {
    expect(play(release, undefined).target).toEqual({ kind: 'project' });
    expect(play(lone(STEPS), undefined).target).toEqual({ kind: 'workflow', id: 'w' });
    expect(play(lone(STEPS), { kind: 'project' }).timeline.keys).toEqual([]);
  });

  test('falls back to the default when its id is gone, and sets aside failures that are not in the run', () => {
    const { run, obstacle } = playRun(lone(STEPS), { target: WORKFLOW, fail: ['Three=2', 'Two'] });
    expect(obstacle.message).toContain('No workflow has the id `release`');
    expect(run).toMatchObject({
      status: 'failed',
      failures: [
        { name: 'Three', times: 2, isInRun: false },
        { name: 'Two', times: 'always', isInRun: true },
      ],
      command: 'alp-playground simulate a.alp --workflow w --fail Two',
    });
  });

  test('gives no run while the files have an error, and says where it is', () => {
    expect(playRun(lone(`${STEPS}  name: "W\n`), { fail: [] })).toEqual({
      obstacle: { message: expect.any(String), place: expect.objectContaining({ line: 5 }) },
    });
  });

  test('is found by id or by name', () => {
    const find = (query) => findRunTargets(release, query).items.map(({ id, kind }) => id ?? kind);
    expect([find('').slice(0, 3), find('forecasts')]).toEqual([['project', 'release', 'build'], ['test']]);
  });
});

test("the command quotes users' text for a shell", () => {
  const snapshot = lone('@workflow w\n  steps:\n    - "It\'s $(late)"\n', { env: { A: 'b c' } });
  expect(play(snapshot, undefined, "It's $(late)=2").command).toBe(
    "alp-playground simulate a.alp --workflow w --fail 'It'\\''s $(late)=2' --env 'A=b c'",
  );
});
