import { cached, memoized } from '../../../core';
import type { Model, Order } from '../../model';
import { DONE, getObjectStatus, hasStarted } from '../progress';
import { type Edge, type EdgeVisitor, isOrdering, visitEdges } from './edges';

export interface DependencyGraph extends Order {
  /** In load and source order. */
  edges: readonly Edge[];
  /** The `blocks` and `requires` edges, numbered as in `order`. */
  ordering: readonly Edge[];
}

export const getDependencyGraph = memoized((model: Model): DependencyGraph => {
  const edges = listEdges(model, model.objects.keys());
  return { edges, ordering: edges.filter(isOrdering), ...model.order };
});

/** Lists the edges that the objects at these indexes declare. */
function listEdges(model: Model, indexes: Iterable<number>): Edge[] {
  const edges: Edge[] = [];
  const add: EdgeVisitor = (from, to, type, declaredBy, reference) => {
    const needed = model.objects[from];
    const dependent = model.objects[to];
    if (needed && dependent) edges.push({ needed, dependent, from, to, type, declaredBy, reference });
  };
  for (const index of indexes) {
    const object = model.objects[index];
    if (object) visitEdges(model, object, index, add);
  }
  return edges;
}

/** Gives some edges of the model's `order` by their numbers. Unlike the whole graph, this reads few objects. */
export function getOrderingEdges(model: Model, numbers: readonly number[]): Edge[] {
  const rows = model.order.declared.from;
  const byObject = new Map<number, Edge[]>();
  return numbers.flatMap((number) => {
    const index = rows.findRow(number);
    const own = cached(byObject, index, () => listEdges(model, [index]).filter(isOrdering));
    return own[number - rows.start(index)] ?? [];
  });
}

/** Finds one cycle in each strongly connected component. Each edge's `needed` is the next one's `dependent`. */
export function findDependencyCycles(model: Model): Edge[][] {
  return model.order.cycles.map((cycle) =>
    getOrderingEdges(model, [...cycle.slice(0, 1), ...cycle.slice(1).reverse()]),
  );
}

export function isInCycle(order: Order, edge: Edge): boolean {
  return order.cycles.length > 0 && order.component[edge.from] === order.component[edge.to];
}

/** Whether an ordering edge lets its dependent start. An object without a status blocks nothing. */
export function isMet({ type, needed }: Edge): boolean {
  const status = getObjectStatus(needed);
  return status === undefined || (type === 'blocks' ? status === DONE : hasStarted(status));
}
