import { isOrdering } from '../alp/engines/order/edges';
import type { PlanNode, WorkPlan } from '../alp/engines/order/plan';
import { printable, printJson } from '../core/text/printable';
import { mermaid } from './mermaid';
import { shortenLabel } from './shorten-label';

export const GRAPH_FORMATS = { text: graphText, mermaid: graphMermaid, dot: graphDot, json: graphJson };

/** The part of a plan around some nodes: those, their edges, and the nodes at the other ends. */
export function planAround(plan: WorkPlan, isChosen: (node: PlanNode) => boolean): WorkPlan {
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

/** Plans with no edge between them, side by side. The critical path is the one with most steps. */
export function joinPlans(plans: readonly WorkPlan[]): WorkPlan {
  const parts = plans.map((plan, part) => renumbered(plan, (index) => index * plans.length + part));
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

function renumbered(plan: WorkPlan, numberOf: (index: number) => number): WorkPlan {
  const all = (indexes: number[]): number[] => indexes.map(numberOf);
  return {
    nodes: plan.nodes.map((node) => ({ ...node, index: numberOf(node.index) })),
    edges: plan.edges.map((edge) => ({ ...edge, from: numberOf(edge.from), to: numberOf(edge.to) })),
    waves: plan.waves.map(all),
    unordered: all(plan.unordered),
    criticalPath: all(plan.criticalPath),
    cycles: plan.cycles.map(all),
    ready: all(plan.ready),
  };
}

/** Wave by wave, each node with what it needs. */
export function graphText(plan: WorkPlan): string {
  const idOf = idsOf(plan);
  const lines = new Map(
    plan.nodes.map((node) => [node.index, [`  ${captionOf(node, idOf(node.index)).join('  ')}`]]),
  );
  for (const { from, to, type } of plan.edges) {
    lines.get(to)?.push(`      -> ${idOf(from)}${type === 'blocks' ? '' : ` | ${type}`}`);
  }
  const placed = new Set([...plan.waves.flat(), ...plan.unordered]);
  const section = (title: string, indexes: number[]): string[] =>
    indexes.length === 0 ? [] : [title, ...indexes.flatMap((index) => lines.get(index) ?? []), ''];
  const list = (title: string, indexes: number[], separator: string): string[] =>
    indexes.length === 0 ? [] : [`${title}: ${indexes.map(idOf).join(separator)}`];

  const text = [
    ...plan.waves.flatMap((wave, depth) => section(`Wave ${depth + 1}`, wave)),
    ...section('In or after a cycle', plan.unordered),
    ...section(
      'Outside the order of work',
      [...lines.keys()].filter((index) => !placed.has(index)),
    ),
    ...plan.cycles.flatMap((cycle) => list('Cycle', [...cycle, ...cycle.slice(0, 1)], ' -> ')),
    ...list('Critical path', plan.criticalPath, ', then '),
    ...list('Ready', plan.ready, ', '),
  ];
  return `${text.map(printable).join('\n').trimEnd() || 'No tasks and no dependencies.'}\n`;
}

export function graphMermaid(plan: WorkPlan): string {
  return mermaid({
    direction: 'LR',
    boxes: plan.nodes.map((node) => ({ id: node.index, lines: captionOf(node) })),
    arrows: plan.edges.map(({ from, to, type, inCycle }) => ({
      from,
      to,
      weight: inCycle ? 'heavy' : isOrdering({ type }) ? 'plain' : 'light',
      words: edgeWords(type, inCycle),
    })),
  });
}

export function graphDot(plan: WorkPlan): string {
  const label = (text: string): string =>
    printable(shortenLabel(text)).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
  const nodes = plan.nodes.map(
    (node) => `  n${node.index} [label="${captionOf(node).map(label).join('\\n')}"];`,
  );
  const edges = plan.edges.map(({ from, to, type, inCycle }) => {
    const style = inCycle ? 'bold' : isOrdering({ type }) ? 'solid' : 'dashed';
    const words = edgeWords(type, inCycle);
    return `  n${from} -> n${to}${words && ` [label="${label(words)}", style=${style}]`};`;
  });
  return `${['digraph alp {', '  rankdir=LR;', '  node [shape=box];', ...nodes, ...edges, '}'].join('\n')}\n`;
}

export function graphJson(plan: WorkPlan): string {
  const idOf = idsOf(plan);
  return printJson({
    nodes: plan.nodes.map(({ index, type, name, status, priority, estimate, place: { file, line } }) => ({
      id: idOf(index),
      type,
      name,
      status,
      priority,
      estimate,
      file,
      line,
    })),
    edges: plan.edges.map(({ from, to, type }) => ({ from: idOf(from), to: idOf(to), type })),
    waves: plan.waves.map((wave) => wave.map(idOf)),
    unordered: plan.unordered.map(idOf),
    criticalPath: plan.criticalPath.map(idOf),
    cycles: plan.cycles.map((cycle) => cycle.map(idOf)),
    ready: plan.ready.map(idOf),
  });
}

/** A name for each node that no other has: one id may serve two types, or two unrelated projects. */
function idsOf({ nodes }: WorkPlan): (index: number) => string {
  const uses = new Map<string, number>();
  const ids = new Map<number, string>();
  for (const { index, label } of nodes) {
    const use = (uses.get(label) ?? 0) + 1;
    uses.set(label, use);
    ids.set(index, use === 1 ? label : `${label}#${use}`);
  }
  return (index) => ids.get(index) ?? '';
}

function captionOf({ type, label, status, name }: PlanNode, id = label): string[] {
  const title = [status, type === 'task' ? undefined : `@${type}`, id].filter(Boolean).join(' ');
  return name ? [title, name] : [title];
}

/** The usual kind of edge goes without saying. */
function edgeWords(type: string, inCycle: boolean): string {
  if (inCycle) return `${type}, in a cycle`;
  return type === 'blocks' ? '' : type;
}
