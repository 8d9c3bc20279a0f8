import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findComponentCycles, findComponents } from './cycles';
import { computeDepths, findHeaviestPath } from './depths';
import { digraph, NONE, reachableFrom, reversed } from './digraph';

const SIZE = 7;
const NODES = [...Array(SIZE).keys()];
const anyEdges = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1)), { maxLength: 12 });

const build = (edges, size = SIZE) =>
  digraph(
    size,
    Int32Array.from(edges, ([from]) => from),
    Int32Array.from(edges, ([, to]) => to),
  );

function closure(edges) {
  const reach = NODES.map((a) => NODES.map((b) => edges.some(([from, to]) => from === a && to === b)));
  for (const via of NODES)
    for (const a of NODES) for (const b of NODES) reach[a][b] ||= reach[a][via] && reach[via][b];
  return reach;
}

const holds = (check) => fc.assert(fc.property(anyEdges, check), { seed: 1, numRuns: 300 });

test('reachability and components agree with the transitive closure', () =>
  holds((edges) => {
    const [graph, reach] = [build(edges), closure(edges)];
    const component = findComponents(graph);
    for (const a of NODES) {
      expect(reachableFrom(graph, a).sort()).toEqual(NODES.filter((b) => b !== a && reach[a][b]));
      expect(reachableFrom(reversed(graph), a).sort()).toEqual(NODES.filter((b) => b !== a && reach[b][a]));
      expect(NODES.filter((b) => component[a] === component[b])).toEqual(
        NODES.filter((b) => a === b || (reach[a][b] && reach[b][a])),
      );
    }
  }));

test('each strongly connected component gives one true cycle', () =>
  holds((edges) => {
    const reach = closure(edges);
    const findRoot = (a) => NODES.find((b) => reach[a][b] && reach[b][a]);
    const cycles = findComponentCycles(build(edges)).map((cycle) => cycle.map((edge) => edges[edge]));
    expect(cycles.map(([[from]]) => findRoot(from)).sort()).toEqual(NODES.filter((a) => findRoot(a) === a));
    for (const cycle of cycles) {
      expect(cycle.map(([, to]) => to)).toEqual([...cycle.slice(1), cycle[0]].map(([from]) => from));
      expect(new Set(cycle.map(([from]) => from)).size).toBe(cycle.length);
    }
  }));

test('depths and the heaviest path agree with a search of every path', () =>
  holds((edges) => {
    const reach = closure(edges);
    const isFree = (a) => !NODES.some((b) => reach[b][b] && reach[b][a]);
    const pathsTo = (a) => [
      [a],
      ...edges.filter(([, to]) => to === a).flatMap(([from]) => pathsTo(from).map((path) => [...path, a])),
    ];
    expect([...computeDepths(build(edges))]).toEqual(
      NODES.map((a) => (isFree(a) ? Math.max(...pathsTo(a).map((path) => path.length - 1)) : NONE)),
    );
    const score = (path) => path.reduce((sum, node) => sum + (node % 3) * 100 + 1, 0);
    const paths = [[], ...NODES.filter(isFree).flatMap(pathsTo)];
    const found = findHeaviestPath(build(edges), (node) => node % 3);
    expect(paths).toContainEqual(found);
    expect(score(found)).toBe(Math.max(...paths.map(score)));
  }));

test('a chain and a ring of 100,000 nodes overflow nothing', () => {
  const size = 100_000;
  const ring = Array.from({ length: size }, (_, node) => [node, (node + 1) % size]);
  const chain = build(ring.slice(0, -1), size);
  expect(findComponentCycles(chain)).toEqual([]);
  expect(computeDepths(chain).at(-1)).toBe(size - 1);
  expect(findHeaviestPath(chain, () => 1)).toHaveLength(size);
  expect(reachableFrom(chain, 0)).toHaveLength(size - 1);
  expect(findComponentCycles(build(ring, size)).map((cycle) => cycle.length)).toEqual([size]);
});
