import { expect, test } from 'vitest';
import { workflow } from '../../testing/simulation';
import { analyzeWork, task } from '../../testing/work';
import { printWorkflow } from './print-workflow';

const STEPS = [
  'Plan',
  '{ task: -> t, parallel_group: g }',
  '{ name: "<b>", parallel_group: g }',
  '{ name: Ship, wait_for: g, condition: "false" }',
];
const { model, find } = analyzeWork([
  workflow(STEPS, '!fail-strategy: skip', 'fail_strategy: stop'),
  task('t'),
]);
const print = (format) => printWorkflow(model, find('w'), format);

test('Mermaid has a frame, hexagons for a group, and an end', () => {
  expect(
    print('mermaid')
      .split('\n')
      .map((line) => line.trim()),
  ).toEqual([
    'flowchart TD',
    'subgraph frame["W"]',
    'direction TB',
    'n0["Plan"]',
    'n1{{"t<br>group#58; g<br>task t"}}:::hexagon',
    'n2{{"#60;b#62;<br>group#58; g"}}:::hexagon',
    'n3["Ship<br>if false"]',
    'n4(["Done"])',
    'n0 --> n1',
    'n0 --> n2',
    'n1 -.->|"wait#95;for"| n3',
    'n2 -.->|"wait#95;for"| n3',
    'n3 --> n4',
    'end',
    'classDef hexagon stroke-dasharray: 5 5',
    '',
  ]);
});

test('DOT has a cluster and hexagons', () => {
  expect(print('dot')).toMatch(
    /subgraph cluster_0 {\n +label="W";[\s\S]*n2 \[label="<b>\\ngroup: g", shape=hexagon/,
  );
});

test('JSON names every step, and keeps its fields', () => {
  const steps = [
    { name: 'Plan' },
    { name: 't', task: '-> t', parallel_group: 'g' },
    { name: '<b>', parallel_group: 'g' },
    { name: 'Ship', wait_for: 'g', condition: 'false' },
  ];
  expect(JSON.parse(print('json'))).toEqual([{ id: 'w', name: 'W', goal: 'G', steps }]);
});

test('text lists the steps, and the strategy that is in force', () => {
  expect(print('text')).toContain(
    '  4. Ship\n       wait_for: g\n       condition: false\n\n4 steps. When one fails: `skip`.\n',
  );
});

test.each([
  [['{ name: A, on_success: C }', 'B', 'C'], 'stop', '0 success 2, 1 2, 2 3'],
  [['{ name: A, on_success: B }', 'B'], 'stop', '0 success 1, 1 2'],
  [['{ name: A, on_success: Cheer }', 'B'], 'stop', '0 1, 1 2'],
  [['{ name: A, on_success: C, condition: "true" }', 'B', 'C'], 'stop', '0 success 2, 0 skip 1, 1 2, 2 3'],
  [['{ name: A, on_success: C }', 'B', 'C'], 'skip', '0 success 2, 0 failure 1, 1 2, 2 3'],
  [['A', '{ name: B, on_success: A }'], 'skip', '0 1, 1 success 0, 1 failure 2'],
  [['{ name: A, on_skip: C }', 'B', 'C'], 'stop', '0 1, 1 2, 2 3'],
  [
    ['{ name: A, on_success: B }', '{ name: B, parallel_group: g }', '{ name: C, parallel_group: g }'],
    'stop',
    '0 success 1, 0 success 2, 1 3, 2 3',
  ],
])('the arrows of %j under %s are those that a run can follow', (steps, strategy, expected) => {
  const { model, find } = analyzeWork([workflow(steps, `fail_strategy: ${strategy}`)]);
  const arrows = printWorkflow(model, find('w'), 'mermaid').matchAll(/n(\d) \S+?(?:#95;(\w+)"\|)? n(\d)/g);
  expect([...arrows].map(([, ...parts]) => parts.filter(Boolean).join(' ')).join(', ')).toBe(expected);
});
