/** A directed graph on the nodes `0 … size - 1`. Edges are numbered in the order they were given. */
export interface Digraph {
  size: number;
  from: Int32Array;
  to: Int32Array;
  /** The edges that leave node `n` are `outgoing[starts[n] … starts[n + 1] - 1]`, in their own order. */
  starts: Int32Array;
  outgoing: Int32Array;
}

/** Marks the absence of a node, an edge or a depth in a typed array. */
export const NONE = -1;

export function read(array: Int32Array | Float64Array, index: number): number {
  // One negative index would make V8 take a slow path here for every caller.
  return index < 0 ? NONE : (array[index] ?? NONE);
}

export function digraph(size: number, from: Int32Array, to: Int32Array): Digraph {
  const starts = new Int32Array(size + 1);
  for (const node of from) starts[node] = read(starts, node) + 1;
  for (let node = 1; node <= size; node++) starts[node] = read(starts, node) + read(starts, node - 1);
  // Each entry is now its node's end; filling backwards moves it to the start.
  const outgoing = new Int32Array(from.length);
  for (let edge = from.length - 1; edge >= 0; edge--) {
    const node = read(from, edge);
    const slot = read(starts, node) - 1;
    starts[node] = slot;
    outgoing[slot] = edge;
  }
  return { size, from, to, starts, outgoing };
}

/** Reverses every edge. Edges keep their numbers. */
export function reversed(graph: Digraph): Digraph {
  return digraph(graph.size, graph.to, graph.from);
}

export function edgesFrom(graph: Digraph, node: number): Int32Array {
  return graph.outgoing.subarray(read(graph.starts, node), read(graph.starts, node + 1));
}

/** Lists the nodes that can be reached from `start`, nearest first, without `start` itself. */
export function reachableFrom(graph: Digraph, start: number): number[] {
  const found = new Set([start]);
  for (const node of found) for (const edge of edgesFrom(graph, node)) found.add(read(graph.to, edge));
  return [...found].slice(1);
}
