import type { DependencyStatus, PlanEdge, PlanNode, WorkPlan } from '../../alp/engines/order/plan';
import { DONE, SKIPPED } from '../../alp/engines/progress';
import { count, quote } from '../../core';
import { type DiagramNode, type Entry, type Explanation, toNodeEntry } from '../diagram';

/** The wording that differs between ALP and Aegis. */
export interface Wording {
  statusName(marker: string): string;
  /** Lists, as clauses, what keeps a node from starting. By default, its unmet edges are counted instead. */
  listObstacles?(node: PlanNode): string[];
}

const MAX_OBSTACLES = 3;

/** Explains whether a node can start, what it depends on and what it affects. `nodes` is keyed by plan index. */
export function explainPlanNode(
  plan: WorkPlan,
  object: PlanNode,
  { blockedBecause, blockers, upstream, downstream }: DependencyStatus,
  nodes: ReadonlyMap<number, DiagramNode>,
  { statusName, listObstacles }: Wording,
): Explanation {
  const { status } = object;
  const mark = nodes.get(object.index)?.mark;
  const entries = (indexes: readonly number[], remarkOn?: (index: number) => string | undefined): Entry[] =>
    indexes.flatMap((index) => {
      const other = nodes.get(index);
      return other ? toNodeEntry(other, remarkOn?.(index)) : [];
    });
  const typesBy = (near: 'from' | 'to', far: 'from' | 'to'): ((index: number) => string | undefined) => {
    const own = plan.edges.filter((edge) => edge[near] === object.index);
    const types = new Map(own.map((edge) => [edge[far], edge.type]));
    return (index) => types.get(index);
  };

  const isOver = status === DONE || status === SKIPPED;
  const causes = new Map<number, PlanEdge>();
  for (const edge of isOver ? [] : blockers) {
    if (edge.from !== object.index && !causes.has(edge.from)) causes.set(edge.from, edge);
  }
  const direct = [...causes.values()].filter(({ to }) => to === object.index).length;
  const reasonFor = (index: number): string | undefined => {
    const edge = causes.get(index);
    if (edge?.to !== object.index) return edge && `holds up ${nodes.get(edge.to)?.title}`;
    return edge.type === 'blocks' ? 'must be done' : 'must be started';
  };

  const obstacles = (!isOver && listObstacles?.(object)) || [];
  const sentences: string[] = [];
  if (plan.ready.includes(object.index)) sentences.push('Ready: it waits for nothing.');
  else if (status && blockedBecause)
    sentences.push(`Marked as ${statusName(status)}: ${quote(blockedBecause)}.`);
  else if (status) sentences.push(`It is ${statusName(status)}.`);
  else sentences.push('It has no status, so it holds nothing up.');
  if (mark === 'cycle') sentences.push('It is in a cycle, so it waits for itself.');
  else if (plan.unordered.includes(object.index))
    sentences.push('It comes after a cycle, so it is in no wave.');
  else if (obstacles.length > 0)
    sentences.push(
      `It has to wait: ${obstacles.slice(0, MAX_OBSTACLES).join(', ')}${obstacles.length > MAX_OBSTACLES ? ', and more' : ''}.`,
    );
  else if (direct > 0) sentences.push(`It waits for ${count(direct, 'prerequisite')}.`);
  if (mark === 'critical') sentences.push('It is on the critical path.');

  const cycle = plan.cycles.find((members) => members.includes(object.index)) ?? [];
  const start = cycle.indexOf(object.index);
  const fromHere = [...cycle.slice(start), ...cycle.slice(0, start)];
  return {
    verdict: sentences.join(' '),
    lists: [
      { title: 'Cycle: each needs the next', entries: entries(fromHere) },
      { title: 'Held up by', entries: entries([...causes.keys()], reasonFor) },
      { title: 'Upstream: it rests on', entries: entries(upstream, typesBy('to', 'from')) },
      { title: 'Downstream: a change affects', entries: entries(downstream, typesBy('from', 'to')) },
    ],
  };
}
