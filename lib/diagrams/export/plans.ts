import type { PlanNode, WorkPlan } from '../../alp/engines/order/plan';

/** Cuts a plan down to the chosen nodes, their edges, and the nodes at the other ends. */
export function filterPlan(plan: WorkPlan, isChosen: (node: PlanNode) => boolean): WorkPlan {
  const chosen = new Set(plan.nodes.filter(isChosen).map(({ index }) => index));
  const cycles = plan.cycles.filter((cycle) => cycle.some((index) => chosen.has(index)));
  // A cycle is shown whole, or it could not be followed.
  const inCycles = new Set(cycles.flat());
  const edges = plan.edges.filter(
    ({ from, to }) => chosen.has(from) || chosen.has(to) || (inCycles.has(from) && inCycles.has(to)),
  );
  const kept = new Set([...chosen, ...edges.flatMap(({ from, to }) => [from, to])]);
  const keep = (indexes: number[]): number[] => indexes.filter((index) => kept.has(index));
  return {
    nodes: plan.nodes.filter(({ index }) => kept.has(index)),
    edges,
    waves: plan.waves.map(keep),
    unordered: keep(plan.unordered),
    criticalPath: plan.criticalPath.every((index) => kept.has(index)) ? plan.criticalPath : [],
    cycles,
    ready: keep(plan.ready),
  };
}

/** Merges plans that have no edge between them. The longest of their critical paths is kept. */
export function joinPlans(plans: readonly WorkPlan[]): WorkPlan {
  const parts = plans.map((plan, part) => renumberPlan(plan, (index) => index * plans.length + part));
  const depth = Math.max(...parts.map(({ waves }) => waves.length));
  return {
    nodes: parts.flatMap(({ nodes }) => nodes),
    edges: parts.flatMap(({ edges }) => edges),
    waves: Array.from({ length: depth }, (_, wave) => parts.flatMap(({ waves }) => waves[wave] ?? [])),
    unordered: parts.flatMap(({ unordered }) => unordered),
    criticalPath: parts.map(({ criticalPath }) => criticalPath).sort((a, b) => b.length - a.length)[0] ?? [],
    cycles: parts.flatMap(({ cycles }) => cycles),
    ready: parts.flatMap(({ ready }) => ready),
  };
}

function renumberPlan(plan: WorkPlan, toNewIndex: (index: number) => number): WorkPlan {
  const all = (indexes: number[]): number[] => indexes.map(toNewIndex);
  return {
    nodes: plan.nodes.map((node) => ({ ...node, index: toNewIndex(node.index) })),
    edges: plan.edges.map((edge) => ({ ...edge, from: toNewIndex(edge.from), to: toNewIndex(edge.to) })),
    waves: plan.waves.map(all),
    unordered: all(plan.unordered),
    criticalPath: all(plan.criticalPath),
    cycles: plan.cycles.map(all),
    ready: all(plan.ready),
  };
}
