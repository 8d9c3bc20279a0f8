import { finding, memoized, quote } from '../../core';
import { getDependencyGraph, isInCycle, isMet } from '../engines/order/graph';
import { getObjectLabel } from '../engines/places';
import { DONE, getObjectStatus, hasStarted, statusName } from '../engines/progress';
import type { AlpObject, Model, Rule } from '../model';
import { relatedValue } from '../objects/locate';

/** Dependency Graph, "Ordering Dependencies": a task starts only when what blocks it is done, and what it requires has started. */
export const blockersDoneFirst: Rule = (model, report) => {
  if (!hasEarlyStart(model)) return;
  const graph = getDependencyGraph(model);
  // One dependency may be declared at both of its ends.
  const reported = new Set<number>();
  for (const edge of graph.ordering) {
    const { needed, dependent, declaredBy } = edge;
    if (dependent.type !== 'task' || !hasStarted(getObjectStatus(dependent))) continue;
    const blocks = edge.type === 'blocks';
    const pair = (edge.from * model.objects.length + edge.to) * 2 + Number(blocks);
    if (isMet(edge) || isInCycle(graph, edge) || reported.has(pair)) continue;
    reported.add(pair);

    const [task, blocker] = [dependent, needed].map((object) =>
      quote(getObjectLabel(object, declaredBy.project)),
    );
    const status = statusName(getObjectStatus(needed));
    const message =
      `Task ${task} is ${statusName(getObjectStatus(dependent))}, but ${blocker}, which ${blocks ? 'blocks it' : 'it requires'}, is ${status}. ` +
      (blocks
        ? 'Finish that first, or use `requires` if it need only have started.'
        : 'Start that first, or use `uses` if the order does not matter.');
    const code = blocks ? 'started-too-early' : 'requirement-not-started';
    const related = [relatedValue(needed, ['status'], `${blocker} is ${status}.`)];
    report(declaredBy, { ...finding(code, edge.reference.node, message), related });
  }
};

/** Statuses are cached for each file, so that a keystroke reads only those in the edited one. */
const getStatuses = memoized((objects: readonly AlpObject[]) => objects.map(getObjectStatus));

/** A fast test, on indexes alone, for any started object that waits for one that is not done. */
function hasEarlyStart({ files, order }: Model): boolean {
  const statuses: (string | undefined)[] = [];
  for (const { objects } of files.values()) for (const status of getStatuses(objects)) statuses.push(status);
  const { from, to } = order.order;
  return from.some(
    (needed, edge) => hasStarted(statuses[to[edge] ?? -1]) && (statuses[needed] ?? DONE) !== DONE,
  );
}
