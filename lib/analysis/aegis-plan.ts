import { byPriority } from '../aegis/board';
import type { TaskStatus } from '../aegis/kinds';
import type { AegisTree } from '../aegis/model';
import { fieldText, getRecordAnchor, getRecordLabel, getRecordTitle } from '../aegis/record';
import { listTaskBlockers } from '../aegis/transitions';
import type { WorkPlan } from '../alp/engines/order/plan';
import { computeDepths, findHeaviestPath, NONE, read } from '../core';

export const STATUS_MARKERS: Readonly<Record<TaskStatus, string>> = {
  planned: '[ ]',
  active: '[~]',
  hold: '[!]',
  completed: '[x]',
};

/** Converts Aegis tasks to a `WorkPlan`, so that the same pane and exports draw both languages. */
export function buildAegisWorkPlan(tree: AegisTree): WorkPlan {
  const { tasks, dependencies, order, cycles } = tree.graph;
  const numbers = new Map(tasks.map((task, index) => [task, index]));
  const depths = computeDepths(order);
  const waves: number[][] = [];
  const unordered: number[] = [];
  const ready: number[] = [];
  for (const [task, index] of [...numbers].sort(([a], [b]) => byPriority(a, b))) {
    const depth = read(depths, index);
    while (waves.length <= depth) waves.push([]);
    (depth === NONE ? unordered : waves[depth])?.push(index);
    if (task.status === 'planned' && !task.isBroken && listTaskBlockers(tree, task).length === 0)
      ready.push(index);
  }
  return {
    nodes: tasks.map((task, index) => ({
      index,
      type: 'task',
      label: getRecordLabel(task),
      place: { file: task.path, ...task.lines.range(getRecordAnchor(task)) },
      name: getRecordTitle(task),
      status: STATUS_MARKERS[task.status ?? 'planned'],
      priority: fieldText(task, 'priority'),
      estimate: undefined,
    })),
    edges: dependencies.map(({ needed, dependent, reference, inCycle }, edge) => ({
      from: read(order.from, edge),
      to: read(order.to, edge),
      type: 'blocks',
      holds: needed.status !== 'completed',
      inCycle,
      place: { file: dependent.path, ...dependent.lines.range(reference) },
    })),
    waves,
    unordered,
    criticalPath: findHeaviestPath(order, () => 0),
    cycles: cycles.map((cycle) => cycle.flatMap(({ dependent }) => numbers.get(dependent) ?? [])),
    ready,
  };
}
