import { type Digraph, edgesFrom, NONE, read } from './digraph';

/**
 * Gives each node the number of its strongly connected component (Tarjan's algorithm, without recursion). No edge leads
 * to a higher number.
 */
export function findComponents({ size, to, starts, outgoing }: Digraph): Int32Array {
  const component = new Int32Array(size).fill(NONE);
  const visit = new Int32Array(size);
  const earliest = new Int32Array(size);
  const cursor = starts.slice();
  const path: number[] = [];
  const open: number[] = [];
  let visits = 0;
  let components = 0;

  for (let root = 0; root < size; root++) {
    if (visit[root] === 0) path.push(root);
    for (let node = path.pop(); node !== undefined; node = path.pop()) {
      if (visit[node] === 0) {
        visit[node] = earliest[node] = ++visits;
        open.push(node);
      }
      let slot = read(cursor, node);
      for (const end = read(starts, node + 1); slot < end; slot++) {
        const next = read(to, read(outgoing, slot));
        if (visit[next] === 0) {
          // The cursor stays on this edge, which is read again once `next` is finished.
          path.push(node, next);
          break;
        }
        if (component[next] === NONE) earliest[node] = Math.min(read(earliest, node), read(earliest, next));
      }
      cursor[node] = slot;
      if (slot < read(starts, node + 1) || earliest[node] !== visit[node]) continue;
      while (component[node] === NONE) component[open.pop() ?? node] = components;
      components++;
    }
  }
  return component;
}

/** Whether a new edge from `from` to `to` would lie on a cycle. `component` is the result of `findComponents`. */
export function closesCycle(graph: Digraph, component: Int32Array, from: number, to: number): boolean {
  const goal = read(component, from);
  const reached = new Set([to]);
  for (const node of reached) {
    if (component[node] === goal) return true;
    if (read(component, node) > goal)
      for (const edge of edgesFrom(graph, node)) reached.add(read(graph.to, edge));
  }
  return false;
}

/**
 * Finds one cycle, as a list of edges, in each strongly connected component: the shortest that starts with the
 * component's first edge. Listing every cycle would take exponential time.
 */
export function findComponentCycles(
  graph: Digraph,
  component: Int32Array = findComponents(graph),
): number[][] {
  const cycles = new Map<number, number[]>();
  for (let edge = 0; edge < graph.from.length; edge++) {
    const group = read(component, read(graph.from, edge));
    if (group !== component[read(graph.to, edge)] || cycles.has(group)) continue;
    cycles.set(group, findShortestCycle(graph, component, edge));
  }
  return [...cycles.values()];
}

function findShortestCycle(graph: Digraph, component: Int32Array, first: number): number[] {
  const goal = read(graph.from, first);
  const arrivedBy = new Map([[read(graph.to, first), first]]);
  for (const node of arrivedBy.keys()) {
    if (arrivedBy.has(goal)) break;
    for (const edge of edgesFrom(graph, node)) {
      const next = read(graph.to, edge);
      if (component[next] === component[goal] && !arrivedBy.has(next)) arrivedBy.set(next, edge);
    }
  }
  const backwards: number[] = [];
  for (let node = goal; backwards.at(-1) !== first; ) {
    const edge = arrivedBy.get(node) ?? first;
    backwards.push(edge);
    node = read(graph.from, edge);
  }
  return backwards.reverse();
}
