import { findComponentCycles, memoized } from '../../../core';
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
  const edges: Edge[] = [];
  const add: EdgeVisitor = (from, to, type, declaredBy, reference) => {
    const needed = model.objects[from];
    const dependent = model.objects[to];
    if (needed && dependent) edges.push({ needed, dependent, from, to, type, declaredBy, reference });
  };
  model.objects.forEach((object, index) => {
    visitEdges(model, object, index, add);
  });
  return { edges, ordering: edges.filter(isOrdering), ...model.order };
});

/** Finds one cycle in each strongly connected component. Each edge's `needed` is the next one's `dependent`. */
export function findDependencyCycles(model: Model): Edge[][] {
  const { order, component } = model.order;
  return findComponentCycles(order, component).map((cycle) =>
    [...cycle.slice(0, 1), ...cycle.slice(1).reverse()].flatMap(
      (edge) => getDependencyGraph(model).ordering[edge] ?? [],
    ),
  );
}

export function isInCycle({ component }: DependencyGraph, edge: Edge): boolean {
  return component[edge.from] === component[edge.to];
}

/** Whether an ordering edge lets its dependent start. An object without a status blocks nothing. */
export function isMet({ type, needed }: Edge): boolean {
  const status = getObjectStatus(needed);
  return status === undefined || (type === 'blocks' ? status === DONE : hasStarted(status));
}
