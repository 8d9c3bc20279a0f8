import type { PlanNode, WorkPlan } from '../../alp/engines/order/plan';
import { printable, printJson } from '../../core/text/printable';

/** Prints the plan wave by wave, with each node's prerequisites under it. */
export function planText(plan: WorkPlan): string {
  const idOf = idsOf(plan);
  const lines = new Map(plan.nodes.map((node) => [node.index, [captionOf(node, idOf(node.index))]]));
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

export function planJson(plan: WorkPlan, showPath: (file: string) => string): string {
  const idOf = idsOf(plan);
  return printJson({
    nodes: plan.nodes.map(({ index, type, name, status, priority, estimate, place: { file, line } }) => ({
      id: idOf(index),
      type,
      name,
      status,
      priority,
      estimate,
      file: showPath(file),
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

/** Gives each node a unique name, because one id may be used by two types or two unrelated projects. */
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

function captionOf({ type, status, name }: PlanNode, id: string): string {
  const title = [status, type === 'task' ? undefined : `@${type}`, id].filter(Boolean).join(' ');
  return name ? `  ${title}  ${name}` : `  ${title}`;
}
