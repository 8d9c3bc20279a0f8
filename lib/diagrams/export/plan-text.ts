import type { PlanNode, WorkPlan } from '../../alp/engines/order/plan';
import { printable, printJson } from '../../core';

/** Prints the plan wave by wave, with each node's prerequisites under it. */
export function printPlanText(plan: WorkPlan): string {
  const getId = assignUniqueIds(plan);
  const lines = new Map(plan.nodes.map((node) => [node.index, [printNode(node, getId(node.index))]]));
  for (const { from, to, type } of plan.edges) {
    lines.get(to)?.push(`      -> ${getId(from)}${type === 'blocks' ? '' : ` | ${type}`}`);
  }
  const placed = new Set([...plan.waves.flat(), ...plan.unordered]);
  const section = (title: string, indexes: number[]): string[] =>
    indexes.length === 0 ? [] : [title, ...indexes.flatMap((index) => lines.get(index) ?? []), ''];
  const list = (title: string, indexes: number[], separator: string): string[] =>
    indexes.length === 0 ? [] : [`${title}: ${indexes.map(getId).join(separator)}`];

  const outside = [...lines.keys()].filter((index) => !placed.has(index));
  const text = [
    ...plan.waves.flatMap((wave, depth) => section(`Wave ${depth + 1}`, wave)),
    ...section('In or after a cycle', plan.unordered),
    ...section('Outside the order of work', outside),
    ...plan.cycles.flatMap((cycle) => list('Cycle', [...cycle, ...cycle.slice(0, 1)], ' -> ')),
    ...list('Critical path', plan.criticalPath, ', then '),
    ...list('Ready', plan.ready, ', '),
  ];
  return `${text.map(printable).join('\n').trimEnd() || 'No tasks and no dependencies.'}\n`;
}

export function printPlanJson(plan: WorkPlan, showPath: (file: string) => string): string {
  const getId = assignUniqueIds(plan);
  return printJson({
    nodes: plan.nodes.map(({ index, type, name, status, priority, estimate, place: { file, line } }) => ({
      id: getId(index),
      type,
      name,
      status,
      priority,
      estimate,
      file: showPath(file),
      line,
    })),
    edges: plan.edges.map(({ from, to, type }) => ({ from: getId(from), to: getId(to), type })),
    waves: plan.waves.map((wave) => wave.map(getId)),
    unordered: plan.unordered.map(getId),
    criticalPath: plan.criticalPath.map(getId),
    cycles: plan.cycles.map((cycle) => cycle.map(getId)),
    ready: plan.ready.map(getId),
  });
}

/** Gives each node a unique name, because one id may be used by two types or two unrelated projects. */
function assignUniqueIds({ nodes }: WorkPlan): (index: number) => string {
  const uses = new Map<string, number>();
  const ids = new Map<number, string>();
  for (const { index, label } of nodes) {
    const use = (uses.get(label) ?? 0) + 1;
    uses.set(label, use);
    ids.set(index, use === 1 ? label : `${label}#${use}`);
  }
  return (index) => ids.get(index) ?? '';
}

function printNode({ type, status, name }: PlanNode, id: string): string {
  const title = [status, type === 'task' ? undefined : `@${type}`, id].filter(Boolean).join(' ');
  return name ? `  ${title}  ${name}` : `  ${title}`;
}
