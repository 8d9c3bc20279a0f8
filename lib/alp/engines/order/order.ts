import {
  type Digraph,
  digraph,
  findComponentCycles,
  findComponents,
  type Renumbering,
  Rows,
} from '../../../core';
import type { LinkedModel, Order } from '../../model';
import { type EdgeVisitor, isOrdering, visitEdges } from './edges';

/** Ruling out a cycle costs a scan of the edges for each new one, so past this many the graph is searched instead. */
const MAX_SCANS = 16;

export const NO_ORDER: Order = createOrder(0, { from: new Rows(), to: new Rows() }, false);

/**
 * Reads edges only from the objects at the ascending indexes `changed`, which must include every object whose references
 * may have new targets. Cycles are looked for only if those edges can close one.
 */
export function buildOrder(
  model: LinkedModel,
  changed: readonly number[],
  earlier: Order | undefined,
  renumbering: Renumbering,
): Order {
  const { objects } = model;
  const edges = { from: new Rows(changed.length), to: new Rows(changed.length) };
  const add: EdgeVisitor = (needed, dependent, type) => {
    if (!isOrdering({ type })) return;
    edges.from.push(needed);
    edges.to.push(dependent);
  };
  for (const index of changed) {
    const object = objects[index];
    if (object) visitEdges(model, object, index, add);
    edges.from.endRow();
    edges.to.endRow();
  }
  if (!earlier) return createOrder(objects.length, edges, true);

  const known = earlier.declared;
  const from = known.from.patch(renumbering, changed, edges.from);
  const to = known.to.patch(renumbering, changed, edges.to);
  if (from === known.from && to === known.to) return earlier;
  const isKnown = (index: number, row: number): boolean =>
    known.from.hasSameRow(renumbering, index, edges.from, row) &&
    known.to.hasSameRow(renumbering, index, edges.to, row);
  // A new edge lies on no cycle if nothing needs its dependent, as is usual for a task that is being written.
  const dependents = changed.flatMap((index, row) => (isKnown(index, row) ? [] : [...edges.to.row(row)]));
  const mayHaveCycles =
    earlier.cycles.length > 0 ||
    dependents.length > MAX_SCANS ||
    dependents.some((node) => from.values.includes(node));
  return createOrder(objects.length, { from, to }, mayHaveCycles);
}

function createOrder(size: number, declared: Order['declared'], mayHaveCycles: boolean): Order {
  let graph: Digraph | undefined;
  let component: Int32Array | undefined;
  const result: Order = {
    declared,
    cycles: [],
    get order() {
      graph ??= digraph(size, declared.from.values, declared.to.values);
      return graph;
    },
    get component() {
      component ??= findComponents(this.order);
      return component;
    },
  };
  if (mayHaveCycles) result.cycles = findComponentCycles(result.order, result.component);
  return result;
}
