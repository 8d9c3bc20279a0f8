import { expect, test } from 'vitest';
import { play, timed, workflow } from '../../testing/simulation';
import { agent } from '../../testing/work';
import { toGantt } from './gantt';

const chart = (blocks, fail) => toGantt(play(blocks, { workflow: 'w', fail }), 'W');

test('each agent has a section, with a bar for each attempt and wait', () => {
  const steps = ['{ name: A, agent: -> al }', '{ name: B, condition: "false" }'];
  const text = chart([workflow(steps, 'fail_strategy: retry'), agent('al')], { A: 1 });
  expect(
    text
      .replaceAll(/2001-01-01T00:|\.000/g, '')
      .split('\n')
      .slice(5, -1),
  ).toEqual([
    '  section al',
    '    A (failed) :crit, b0, 00:00, 01:00',
    '    A (waits to retry) :done, b1, 01:00, 01:30',
    '    A (round 2) :b2, 01:30, 02:30',
    '  section No agent',
    '    B (skipped) :milestone, done, b3, 02:30, 02:30',
  ]);
});

test.each([
  ['a: b; <i>', 'a#58; b#59; #60;i#62;'],
  ['%% note', '#37;#37; note'],
  ['Section two', '#83;ection two'],
  ['2024-01-01 release', '#50;024-01-01 release'],
  [' ', 'No name'],
])('the name %j stays text', (name, escaped) => {
  expect(chart([workflow([JSON.stringify(name)])])).toContain(`\n    ${escaped} :b0, `);
});

test.each([
  ['too long', [workflow(Array.from({ length: 1000 }, (_, index) => `Step ${index}`))]],
  ['past the year 9999', [workflow(['A', '{ task: -> t }']), timed('t', 900_000_000_000)]],
])('a chart that is %s is cut, and says so', (_, blocks) => {
  const text = chart(blocks);
  expect(text.length).toBeLessThanOrEqual(50_000);
  expect(text).toMatch(/:b0, [\s\S]*Not drawn are \d+ bars?\./);
});
