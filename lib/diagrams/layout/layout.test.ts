import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listDrawnNodes } from '../drawing-text';
import { findNodeForKeyPress } from '../keys';
import { estimateWidth, oneLine, truncateToWidth } from './caption';
import { layOut } from './layout';
import { isSameShape, NODE_WIDTHS } from './shape';

function sketch(flow, nodes, edges) {
  const used = [...new Set(nodes.map(({ layer }) => layer))].sort((a, b) => a - b);
  return {
    flow,
    layers: new Map(used.map((layer) => [layer, { heading: layer % 2 ? 'Heading' : undefined }])),
    nodes: nodes.map(({ layer, lines = [] }, at) => ({ key: `${at}`, title: `${at}`, layer, lines })),
    edges: edges.map(([from, to, line = 'solid']) => ({
      from: `${from % nodes.length}`,
      to: `${to % nodes.length}`,
      type: line,
      line,
    })),
    more: new Map(),
  };
}

const sketches = fc
  .tuple(
    fc.constantFrom('across', 'down'),
    fc.array(fc.record({ layer: fc.nat(6), lines: fc.array(fc.string(), { maxLength: 3 }) }), {
      minLength: 1,
      maxLength: 18,
      size: 'max',
    }),
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('solid', 'dashed', 'dotted')), {
      maxLength: 24,
      size: 'max',
    }),
  )
  .map((parts) => sketch(...parts));

const shapes = fc.record({
  flow: fc.constantFrom('across', 'down'),
  nodeWidth: fc.constantFrom(...Object.values(NODE_WIDTHS)),
  abreast: fc.constantFrom(undefined, 1, 2, 3),
});

const forAll = (check) =>
  fc.assert(
    fc.property(sketches, shapes, (given, shape) => void check(layOut(given, shape), given, shape)),
    { seed: 3, numRuns: 300 },
  );

/** Points along path data made of lines and Bézier curves. */
function pointsOf(path) {
  const between = (points, t) =>
    points.length === 1
      ? points[0]
      : between(
          points
            .slice(1)
            .map(([x, y], at) => [x * t + points[at][0] * (1 - t), y * t + points[at][1] * (1 - t)]),
          t,
        );
  const found = [];
  for (const [, numbers] of path.matchAll(/[MLQC]([^MLQC]+)/g)) {
    const points = [...numbers.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    const controls = [...found.slice(-1), ...points];
    for (let step = 1; step <= 12; step++) found.push(between(controls, step / 12));
  }
  return found;
}

const holds = ({ x, y, width, height }, [px, py], slack) =>
  px >= x - slack && px <= x + width + slack && py >= y - slack && py <= y + height + slack;

test('every node is drawn inside the drawing, and none overlaps another', () =>
  forAll((drawing, given) => {
    const nodes = listDrawnNodes(drawing);
    expect(nodes).toHaveLength(given.nodes.length);
    const outside = nodes.filter(
      ({ x, y, width, height }) =>
        !(x >= 0 && y >= 0 && x + width <= drawing.width && y + height <= drawing.height),
    );
    const overlap = (a, b) =>
      a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect([outside, nodes.filter((a) => nodes.some((b) => overlap(a, b)))]).toEqual([[], []]);
  }));

test('every edge joins its two nodes, stays in the drawing, and passes behind no node', () =>
  forAll((drawing, given) => {
    const nodes = listDrawnNodes(drawing);
    const named = (key) => nodes.find((node) => node.key === key);
    expect(drawing.edges).toHaveLength(given.edges.length);
    const faulty = drawing.edges.filter(({ from, to, path, tip }) => {
      const points = pointsOf(path);
      const isClear = (point) =>
        holds({ x: 0, y: 0, ...drawing }, point, 0) && !nodes.some((node) => holds(node, point, -0.5));
      return !(
        holds(named(from), points[0], 0.1) &&
        holds(named(to), [tip.x, tip.y], 0.1) &&
        points.every(isClear)
      );
    });
    expect(faulty).toEqual([]);
  }));

test('one sketch gives one drawing', () =>
  forAll((drawing, given, shape) => expect(layOut(structuredClone(given), shape)).toEqual(drawing)));

test('arrow keys reach every node', () =>
  forAll((drawing, given) => {
    const reached = new Set([findNodeForKeyPress(drawing, undefined, 'ArrowDown').key]);
    for (const key of reached) {
      for (const way of ['Up', 'Down', 'Left', 'Right'])
        reached.add(findNodeForKeyPress(drawing, key, `Arrow${way}`).key);
    }
    expect(reached.size).toBe(given.nodes.length);
  }));

test('a drawing is no larger than its shape was measured to be', () =>
  forAll(({ width, height, headroom, shape, shapes }) => {
    const measured = shapes.find((each) => isSameShape(each.shape, shape));
    expect(width).toBeLessThanOrEqual(measured.width);
    expect(height + headroom).toBeLessThanOrEqual(measured.height);
  }));

test('layers follow the direction, and a layer that wraps stays within its own band', () =>
  forAll(({ bands, flow }, _, shape) => {
    const [start, size] = flow === 'across' ? ['x', 'width'] : ['y', 'height'];
    expect(flow).toBe(shape.flow);
    for (const [at, band] of bands.entries()) {
      const isInside = (node) =>
        node[start] >= band[start] && node[start] + node[size] <= band[start] + band[size];
      expect(band.nodes.every(isInside)).toBe(true);
      const later = bands[at + 1]?.nodes ?? [];
      expect(later.every((node) => node[start] > band[start] + band[size])).toBe(true);
    }
  }));

test.each([
  ['down', 'ArrowRight', 'ArrowDown'],
  ['across', 'ArrowDown', 'ArrowRight'],
])('where the flow is %s, %s moves along a row and %s to the next', (flow, along, onward) => {
  const nodes = [0, 0, 0, 0, 1].map((layer) => ({ layer }));
  const drawing = layOut(sketch('across', nodes, []), { flow, nodeWidth: NODE_WIDTHS.least, abreast: 2 });
  const move = (from, key) => findNodeForKeyPress(drawing, from, key).key;
  expect([move('0', along), move('1', along), move('1', onward), move('3', onward)]).toEqual([
    '1',
    '1',
    '3',
    '4',
  ]);
});

test('edges that need not cross do not, and a chain runs straight', () => {
  const nodes = [0, 0, 0, 1, 1, 1].map((layer) => ({ layer }));
  const { bands } = layOut(
    sketch('across', nodes, [
      [0, 5],
      [1, 4],
      [2, 3],
    ]),
  );
  expect(bands.map((band) => band.nodes.map(({ key }) => key))).toEqual([
    ['0', '1', '2'],
    ['5', '4', '3'],
  ]);
  expect(bands[1].nodes.map(({ y }) => y)).toEqual(bands[0].nodes.map(({ y }) => y));
});

test('a status beside a title does not run into it', () => {
  const status = { words: 'next', tone: 'ready' };
  const nodes = ['development', 'W'.repeat(30)].map((title) => ({
    key: title,
    title,
    layer: 0,
    lines: [],
    status,
  }));
  const drawn = listDrawnNodes(layOut({ ...sketch('across', [{ layer: 0 }], []), nodes }));
  expect(drawn[0].texts[0].text).toBe('development');
  for (const {
    texts: [title, beside],
  } of drawn)
    expect(title.x + estimateWidth(title.text) * 13).toBeLessThan(beside.x - estimateWidth('next') * 11);
});

test('text is cut between characters, and control characters are spelled out', () => {
  expect(truncateToWidth('short', 10)).toBe('short');
  expect(truncateToWidth('🙂🙂🙂🙂🙂', 4)).toBe('🙂🙂…');
  expect(estimateWidth('WWW')).toBeGreaterThan(2 * estimateWidth('iii'));
  expect(oneLine(' a\r\n  b\u0007 ')).toBe('a b<U+0007>');
  expect([...oneLine('🙂'.repeat(150) + 'x'.repeat(5000))]).toHaveLength(200);
});
