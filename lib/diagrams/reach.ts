import { type Digraph, digraph, edgesFrom, memoized, read, reversed } from '../core';
import type { Diagram, DiagramNode } from './diagram';

export type Direction = 'upstream' | 'downstream';

const getDigraphs = memoized(({ nodes, edges }: Diagram): Record<Direction, Digraph> => {
  const numbers = new Map(nodes.map(({ key }, number) => [key, number]));
  const ends = (end: 'from' | 'to') => Int32Array.from(edges, (edge) => numbers.get(edge[end]) ?? 0);
  const downstream = digraph(nodes.length, ends('from'), ends('to'));
  return { downstream, upstream: reversed(downstream) };
});

/** Maps each node reachable in one direction to its distance in edges, nearest first. `start` is at 0. */
export function measureDistances(
  diagram: Diagram,
  start: DiagramNode,
  direction: Direction,
): Map<DiagramNode, number> {
  const graph = getDigraphs(diagram)[direction];
  const found = new Map([[diagram.nodes.indexOf(start), 0]]);
  const distances = new Map<DiagramNode, number>();
  for (const [number, distance] of found) {
    distances.set(diagram.nodes[number] ?? start, distance);
    for (const edge of edgesFrom(graph, number)) {
      const next = read(graph.to, edge);
      if (!found.has(next)) found.set(next, distance + 1);
    }
  }
  return distances;
}
