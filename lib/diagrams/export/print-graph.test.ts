import { expect, test } from 'vitest';
import { createAnalyzer } from '../../analysis/analyze';
import { workspace } from '../../testing/language';
import { aegisTask } from '../../testing/work';
import { listDrawnNodes } from '../drawing-text';
import { buildPicture } from '../picture';
import { toMermaid } from './mermaid';
import { printGraph } from './print-graph';

const analyze = (input) =>
  createAnalyzer().analyze({ files: typeof input === 'string' ? { 'a.alp': input } : input });
const print = (input, format, covers = () => true) =>
  printGraph(analyze(input), format, { covers, show: (file) => file });
const task = (id, ...needs) =>
  `@task ${id}\n  status: [ ]\n  depends_on:\n${needs.map((need) => `    - -> ${need}\n`).join('')}`;
const PLAN = `${task('a')}  name: First\n${task('end', 'a | requires', 'r | uses')}@resource r\n`;
const CYCLIC = task('a', 'b') + task('b', 'c') + task('c', 'd') + task('d', 'a') + task('e', 'd') + task('f');

test('text lists waves, with what each node needs', () => {
  expect(print(PLAN, 'text').split('\n')).toEqual([
    ...['Wave 1', '  [ ] a  First', ''],
    ...['Wave 2', '  [ ] end', '      -> a | requires', '      -> r | uses', ''],
    ...['Outside the order of work', '  @resource r', ''],
    ...['Critical path: a, then end', 'Ready: a', ''],
  ]);
  expect(print(CYCLIC, 'text')).toContain('Cycle: a -> b -> c -> d -> a\n');
  expect(print('', 'text')).toBe('No tasks and no dependencies.\n');
});

test('Mermaid and DOT run from what is needed to what needs it, and dash only what does not order work', () => {
  const longer = PLAN + task('x') + task('y', 'x') + task('z', 'y');
  expect(print(longer, 'mermaid')).toContain('  n0 -->|"requires"| n1\n  n2 -.->|"uses"| n1\n  n3 ==> n4\n');
  expect(print(longer, 'dot')).toContain(
    '  n2 -> n1 [label="uses", style=dashed];\n  n3 -> n4 [style=bold];\n',
  );
  // A cycle's members come first, in the order of its edges: d, c, b, a.
  expect(print(CYCLIC, 'mermaid')).toContain('  n2 ==>|"blocks, in a cycle"| n3\n');
  expect(print(CYCLIC, 'dot')).toContain('  n0 -> n4;\n}\n');
});

test('Mermaid has the boxes and arrows that the Graph pane exports', () => {
  const { drawing } = buildPicture({ files: {}, settings: {}, analysis: analyze(PLAN) }, {});
  const byName = (text) => {
    const boxes = new Map(Array.from(text.matchAll(/(n\d+)(\[.*)/g), ([, id, box]) => [id, box]));
    return text
      .replace(/\bn\d+\b/g, (id) => boxes.get(id))
      .split('\n')
      .sort();
  };
  expect(byName(print(PLAN, 'mermaid'))).toEqual(
    byName(toMermaid({ ...drawing, nodes: listDrawnNodes(drawing) })),
  );
});

test("a drawing names a member's ids by project, and keeps Aegis tasks apart from ALP's", () => {
  expect(print(workspace(), 'dot')).toContain('[label="backend::serve\\n');
  const files = Object.fromEntries([
    ['.alp/project.alp', `@project p\n${task('a')}${task('b', 'a')}`],
    aegisTask('a', 'hold'),
    aegisTask('b', 'planned', ['a']),
  ]);
  expect(print(files, 'dot')).toContain('n2 [label="a\\nDo a\\n[!] on hold');
  expect(print(files, 'dot').match(/n\d -> n\d/g)).toEqual(['n0 -> n1', 'n2 -> n3']);
});

test('labels stay text', () => {
  const plan = '@task a\n  name: |\n    "]`<b>&%%\\\n    \u001Bé\n';
  expect(print(plan, 'mermaid')).toContain(
    '  n0["a<br>#34;#93;#96;#60;b#62;#38;#37;#37;#92;#60;U#43;000A#62;#60;U#43;001B#62;é',
  );
  expect(print(plan, 'dot')).toContain('  n0 [label="a\\n\\"]`<b>&amp;%%\\\\<U+000A><U+001B>é');
  expect(print(plan, 'text')).toContain('<U+000A><U+001B>é');
});

test('DOT cuts a name that Graphviz would refuse for its length', () => {
  expect(print(`@task a\n  name: ${'x'.repeat(20_000)}\n`, 'dot')).toContain(`a\\n${'x'.repeat(500)}…\\n`);
});

test('JSON tells apart two nodes with one id', () => {
  const plan = `@task a\n@feature a\n  depends_on:\n    - -> b\n@feature b\n`;
  expect(JSON.parse(print(plan, 'json'))).toMatchObject({
    nodes: [{ id: 'a', type: 'task', file: 'a.alp', line: 1 }, { id: 'a#2', type: 'feature' }, { id: 'b' }],
    edges: [{ from: 'b', to: 'a#2', type: 'blocks' }],
  });
});

test('the part around a node holds its neighbours, and its cycle whole', () => {
  const needs = { a: ['b'], b: ['c'], c: ['d'], d: ['a'], e: ['d'], f: [] };
  const files = Object.fromEntries([
    ['.alp/project.alp', '@project p\n'],
    ...Object.entries(needs).map(([id, others]) => [`.alp/features/${id}.alp`, task(id, ...others)]),
  ]);
  const around = (id, format) => print(files, format, (file) => file.endsWith(`/${id}.alp`));
  expect(JSON.parse(around('e', 'json'))).toMatchObject({ nodes: [{ id: 'd' }, { id: 'e' }], cycles: [] });
  expect(JSON.parse(around('a', 'json')).edges.map(({ from, to }) => from + to)).toEqual([
    'ba',
    'cb',
    'dc',
    'ad',
  ]);
  expect(around('e', 'dot').match(/n\d -> .*/g)).toEqual(['n0 -> n1;']);
  expect(around('a', 'dot').match(/blocks, in a cycle/g)).toHaveLength(4);
});
