import { finding, quote, read } from '../../core';
import { getOrderingEdges, isInCycle, isMet } from '../engines/order/graph';
import { getObjectLabel } from '../engines/places';
import { DONE, getObjectStatus, hasStarted, statusName } from '../engines/progress';
import type { Model, Rule } from '../model';
import { relatedValue } from '../objects/locate';
import { createObjectTable } from '../project/object-tables';

/** Dependency Graph, "Ordering Dependencies": a task starts only when what blocks it is done, and what it requires has started. */
export const blockersDoneFirst: Rule = (model, report) => {
  // One dependency may be declared at both of its ends.
  const reported = new Set<number>();
  for (const edge of getOrderingEdges(model, findEarlyStarts(model))) {
    const { needed, dependent, declaredBy } = edge;
    const blocks = edge.type === 'blocks';
    const pair = (edge.from * model.objects.length + edge.to) * 2 + Number(blocks);
    if (isMet(edge) || isInCycle(model.order, edge) || reported.has(pair)) continue;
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

const STARTED = 1;
const OPEN = 2;

const getProgress = createObjectTable((object) => {
  const status = getObjectStatus(object);
  return (
    (object.type === 'task' && hasStarted(status) ? STARTED : 0) | ((status ?? DONE) === DONE ? 0 : OPEN)
  );
});

/** Finds, on numbers alone, the edges on which a started task waits for an object that is not done. */
function findEarlyStarts(model: Model): number[] {
  const progress = getProgress(model);
  const { declared } = model.order;
  const [from, to] = [declared.from.values, declared.to.values];
  const edges: number[] = [];
  for (let edge = 0; edge < from.length; edge++)
    if ((progress[read(to, edge)] ?? 0) & STARTED && (progress[read(from, edge)] ?? 0) & OPEN)
      edges.push(edge);
  return edges;
}
