import { expect, test } from 'vitest';
import { planOf } from '../alp/engines/order/plan';
import { createAnalyzer } from '../analysis/analyze';
import { graphDot, graphJson, graphMermaid, graphText, planAround } from './graph-export';

const planFor = (text) => planOf(createAnalyzer().analyze({ files: { 'a.alp': text } }).model);
const task = (id, ...needs) =>
  `@task ${id}\n  status: [ ]\n  depends_on:\n${needs.map((need) => `    - -> ${need}\n`).join('')}`;
const PLAN = planFor(`${task('a')}  name: First\n${task('end', 'a | requires', 'r | uses')}@resource r\n`);
const KNOT = planFor(
  task('a', 'b') + task('b', 'c') + task('c', 'd') + task('d', 'a') + task('e', 'd') + task('f'),
);

test('text lists waves, with what each node needs', () => {
  expect(graphText(PLAN).split('\n')).toEqual([
    ...['Wave 1', '  [ ] a  First', ''],
    ...['Wave 2', '  [ ] end', '      -> a | requires', '      -> r | uses', ''],
    ...['Outside the order of work', '  @resource r', ''],
    ...['Critical path: a, then end', 'Ready: a', ''],
  ]);
  expect(graphText(KNOT)).toContain('Cycle: a -> b -> c -> d -> a\n');
  expect(graphText(planFor(''))).toBe('No tasks and no dependencies.\n');
});

test('Mermaid and DOT run from what is needed to what needs it', () => {
  expect(graphMermaid(PLAN)).toContain('  n0 -->|"requires"| n1\n  n2 -.->|"uses"| n1\n');
  expect(graphMermaid(KNOT)).toContain('  n1 ==>|"blocks, in a cycle"| n0\n');
  expect(graphDot(PLAN)).toContain('  n2 -> n1 [label="uses", style=dashed];\n}\n');
  expect(graphDot(KNOT)).toContain('  n3 -> n4;\n');
});

test('labels stay text', () => {
  const plan = { ...PLAN, nodes: [{ ...PLAN.nodes[0], status: undefined, name: '"]`<b>&%%\\\n\u001Bé' }] };
  expect(graphMermaid(plan)).toContain(
    '  n0["a<br>#34;#93;#96;#60;b#62;#38;#37;#37;#92;#60;U#43;000A#62;#60;U#43;001B#62;é"]\n',
  );
  expect(graphDot(plan)).toContain('  n0 [label="a\\n\\"]`<b>&amp;%%\\\\<U+000A><U+001B>é"];\n');
  expect(graphText(plan)).toContain('<U+000A><U+001B>é\n');
});

test('DOT cuts a name that Graphviz would refuse for its length', () => {
  const plan = { ...PLAN, nodes: [{ ...PLAN.nodes[0], name: 'x'.repeat(20_000) }] };
  expect(graphDot(plan)).toContain(`a\\n${'x'.repeat(500)}…"];\n`);
});

test('JSON tells apart two nodes with one id', () => {
  const plan = planFor(`@task a\n@feature a\n  depends_on:\n    - -> b\n@feature b\n`);
  expect(JSON.parse(graphJson(plan))).toMatchObject({
    nodes: [{ id: 'a', type: 'task', file: 'a.alp', line: 1 }, { id: 'a#2', type: 'feature' }, { id: 'b' }],
    edges: [{ from: 'b', to: 'a#2', type: 'blocks' }],
  });
});

test('the part around a node holds its neighbours, and its cycle whole', () => {
  const around = (id) => planAround(KNOT, ({ label }) => label === id);
  expect(around('e').nodes.map(({ label }) => label)).toEqual(['d', 'e']);
  expect(around('e').cycles).toEqual([]);
  expect(around('a').edges).toEqual(KNOT.edges.filter(({ inCycle }) => inCycle));
});
