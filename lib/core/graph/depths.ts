import { type Digraph, edgesFrom, NONE, read } from './digraph';

/** Lists each node after all the nodes that lead to it. Nodes in or after a cycle are left out. */
function topologicalOrder(graph: Digraph): number[] {
  const waiting = new Int32Array(graph.size);
  for (const node of graph.to) waiting[node] = read(waiting, node) + 1;
  const order: number[] = [];
  for (let node = 0; node < graph.size; node++) if (waiting[node] === 0) order.push(node);
  for (const node of order) {
    for (const edge of edgesFrom(graph, node)) {
      const next = read(graph.to, edge);
      waiting[next] = read(waiting, next) - 1;
      if (waiting[next] === 0) order.push(next);
    }
  }
  return order;
}

/** The number of edges on the longest path to each node; `NONE` in or after a cycle. */
export function computeDepths(graph: Digraph): Int32Array {
  const depths = new Int32Array(graph.size).fill(NONE);
  const least = new Int32Array(graph.size);
  for (const node of topologicalOrder(graph)) {
    const depth = read(least, node);
    depths[node] = depth;
    for (const edge of edgesFrom(graph, node)) {
      const next = read(graph.to, edge);
      least[next] = Math.max(read(least, next), depth + 1);
    }
  }
  return depths;
}

/**
 * Finds the path with the greatest total weight, and among equals the one with most nodes. Weights must not be
 * negative. A path never ends at a node whose weight is undefined.
 */
export function findHeaviestPath(graph: Digraph, getWeight: (node: number) => number | undefined): number[] {
  const weight = new Float64Array(graph.size);
  const length = new Int32Array(graph.size);
  const before = new Int32Array(graph.size).fill(NONE);
  const beats = (node: number, other: number): boolean =>
    other === NONE ||
    (read(weight, node) - read(weight, other) || read(length, node) - read(length, other)) > 0;

  let end = NONE;
  for (const node of topologicalOrder(graph)) {
    const own = getWeight(node);
    const previous = read(before, node);
    weight[node] = (own ?? 0) + (previous === NONE ? 0 : read(weight, previous));
    length[node] = 1 + (previous === NONE ? 0 : read(length, previous));
    if (own !== undefined && beats(node, end)) end = node;
    for (const edge of edgesFrom(graph, node)) {
      const next = read(graph.to, edge);
      if (beats(node, read(before, next))) before[next] = node;
    }
  }
  const path: number[] = [];
  for (let node = end; node !== NONE; node = read(before, node)) path.push(node);
  return path.reverse();
}
