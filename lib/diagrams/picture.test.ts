import { describe, expect, test } from 'vitest';
import { arrows, layers, pictures, titles } from '../testing/pictures';
import { block, feature, needs, task, workspace } from '../testing/work';
import { buildLegend, listDrawnNodes } from './drawing-text';
import { toMermaid } from './export/mermaid';

const many = (amount, linesOf) => Array.from({ length: amount }, (_, at) => task(`t${at}`, ...linesOf(at)));

describe('filters', () => {
  const draw = pictures([
    feature('shop', 'tasks: [-> cart, -> pay]'),
    task('cart', 'name: "Fill the Café basket"', 'status: [x]'),
    task('pay', needs('cart')),
    task('mail', needs('pay')),
  ]);

  test.each([
    [{ text: 'BASKET  cafe\u0301' }, ['cart']],
    [{ text: 'ai' }, ['mail']],
    [{ text: '.*' }, []],
    [{ filters: { status: 'pending' } }, ['pay', 'mail']],
    [{ filters: { status: 'ready' } }, ['pay']],
    [{ filters: { status: '', feature: 'shop' } }, ['cart', 'pay']],
    [{ filters: { status: 'waiting', feature: 'shop' } }, []],
  ])('%j', (query, expected) => expect(titles(draw(query))).toEqual(expected));

  test('a node counts the neighbours that they hide', () => {
    const picture = draw({ text: 'pay' });
    expect(listDrawnNodes(picture.drawing)[0].more).toBe(2);
    expect(picture.counts).toEqual({ total: 3, matching: 1, shown: 1, edgesLeftOut: 0 });
  });

  test('projects of a workspace may use one id', () => {
    const both = pictures(workspace({ api: [task('build')], web: [task('build', needs('api::build'))] }));
    expect(arrows(both())).toEqual(['build > build blocks (critical)']);
    expect(both().facets.at(-1)).toEqual({ name: 'project', values: ['api', 'web'] });
    expect(listDrawnNodes(both({ filters: { project: 'web' } }).drawing).map(({ lines }) => lines)).toEqual([
      ['T', 'in web'],
    ]);
  });
});

describe('large trees', () => {
  const grid = pictures(many(1000, (at) => (at < 50 ? [] : [needs(`t${at - 50}`)])));

  test('an overview takes a linked share of each wave, and says so', () => {
    const { counts, drawing } = grid();
    expect(counts).toEqual({ total: 1000, matching: 1000, shown: 100, edgesLeftOut: 0 });
    expect(drawing.bands[0].heading).toBe('Wave 1 · 13/50');
    expect(drawing.edges).toHaveLength(100 - 13);
    expect(grid({ limit: 400 }).counts.shown).toBe(400);
  });

  test('a neighbourhood reaches as far as asked, whatever the filters', () => {
    expect(titles(grid({ centre: 't500', depth: 1, text: 'none' }))).toEqual(['t450', 't500', 't550']);
    expect(grid({ centre: 't500' }).counts).toMatchObject({ matching: 20, shown: 20 });
  });

  test('a cycle is shown wherever it is', () => {
    const picture = pictures([...many(300, () => []), task('a', needs('b')), task('b', needs('a'))])();
    expect(layers(picture).at(-1)).toBe('Cycle: b [ ] waiting (cycle), a [ ] waiting (cycle)');
  });

  test('edges past the limit are counted', () => {
    const earlier = (at) => Array.from({ length: at }, (_, other) => `t${other}`);
    const { counts, drawing } = pictures(many(60, (at) => (at ? [needs(...earlier(at))] : [])))();
    expect(drawing.edges.length + counts.edgesLeftOut).toBe((60 * 59) / 2);
    expect(drawing.edges.length).toBeLessThanOrEqual(500);
    expect(drawing.edges.filter(({ mark }) => mark === 'critical')).toHaveLength(59);
  });

  test('what crosses to the page does not grow with the tree', () => {
    const chain = (amount) =>
      pictures(many(amount, (at) => (at ? [needs(`t${at - 1}`)] : [])))({ select: 't50' });
    const [small, large] = [chain(200), chain(3000)];
    expect(large.selection.lists.at(-1)).toMatchObject({ total: 2949, entries: { length: 24 } });
    expect(JSON.stringify(large).length / JSON.stringify(small).length).toBeLessThan(1.01);
  });
});

test('a selection survives edits above it, and the typing of its id', () => {
  const selected = pictures([task('a'), task('b')])({ select: 'b' }).selection;
  expect(pictures([task('new'), task('a'), task('b')])({ selected }).selection.title).toBe('b');
  expect(pictures([task('a'), task('be')])({ selected }).selection.title).toBe('be');
  expect(pictures([task('a')])({ selected }).selection).toBeUndefined();
});

test('selecting a node, or typing a name, moves nothing', () => {
  const draw = (name) => pictures([task('a', `name: ${name}`), task('b', needs('a')), task('c', needs('a'))]);
  const places = ({ drawing }) => listDrawnNodes(drawing).map(({ x, y }) => [x, y]);
  expect(places(draw('A very much longer name than before')({ select: 'b' }))).toEqual(places(draw('A')()));
});

test('a tree with no tasks opens on what it does have', () => {
  expect(pictures([block('workflow', 'w', 'steps: [a]')])().subject.label).toBe('Workflow: w');
  expect(pictures([''])().drawing).toMatchObject({ bands: [], edges: [] });
});

test('the legend has what is drawn, and Mermaid keeps text as text', () => {
  const { drawing } = pictures([
    task('a', 'name: "<b>\\"x\\"]</b> `y`"'),
    task('b', needs('a | requires')),
  ])();
  expect(buildLegend(drawing).map(({ words }) => words)).toEqual(['requires', 'on the critical path']);
  expect(toMermaid({ ...drawing, nodes: listDrawnNodes(drawing) }).split('\n')).toEqual([
    'flowchart LR',
    '  n0["a<br>#60;b#62;#34;x#34;#93;#60;#47;b#62; #96;y#96;<br>#91; #93; ready<br>on the critical path"]',
    '  n1["b<br>T<br>#91; #93; waiting<br>on the critical path"]',
    '  n0 ==>|"requires"| n1',
    '',
  ]);
});
