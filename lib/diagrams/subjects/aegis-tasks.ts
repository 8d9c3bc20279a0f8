import { getAreaName } from '../../aegis/areas';
import { byPriority } from '../../aegis/board';
import { TASK_STATUSES } from '../../aegis/kinds';
import type { AegisRecord, AegisTree } from '../../aegis/model';
import { fieldText } from '../../aegis/record';
import { HOLD_REASON } from '../../aegis/schema';
import { listTaskBlockers, statusPhrase } from '../../aegis/transitions';
import type { PlanNode } from '../../alp/engines/order/plan';
import { buildAegisWorkPlan, STATUS_MARKERS } from '../../analysis';
import { reachableFrom, reversed } from '../../core';
import { oneLine } from '../layout/caption';
import type { Work } from './order-of-work';

/** The tasks of one `.context/` folder and their `dependencies`. */
export function buildAegisWork(tree: AegisTree): Work {
  const plan = buildAegisWorkPlan(tree);
  const { tasks, order } = tree.graph;
  function getNodeTask({ index, label }: PlanNode): AegisRecord {
    const task = tasks[index];
    if (!task) throw new Error(`${label} is not a task of ${tree.folder}.`);
    return task;
  }
  return {
    plan,
    statusName: (marker) => statusPhrase(TASK_STATUSES.find((status) => STATUS_MARKERS[status] === marker)),
    compareNodes: (a, b) => byPriority(getNodeTask(a), getNodeTask(b)),
    describe(node) {
      const task = getNodeTask(node);
      const [phase, feature] = [fieldText(task, 'phase'), getAreaName(task.area)];
      const facets = { phase: phase ? [oneLine(phase)] : [], feature: feature ? [oneLine(feature)] : [] };
      return { identity: task.area + node.label, title: node.label, remark: feature, facets };
    },
    getNodeReadiness(node) {
      const task = getNodeTask(node);
      return {
        blockedBecause: task.status === 'hold' ? fieldText(task, HOLD_REASON) : undefined,
        blockers: plan.edges.filter(({ to, holds }) => holds && to === node.index),
        upstream: reachableFrom(reversed(order), node.index),
        downstream: reachableFrom(order, node.index),
      };
    },
    // The obstacles include unresolved dependencies, which no edge can show.
    listObstacles: (node) => listTaskBlockers(tree, getNodeTask(node)),
  };
}
