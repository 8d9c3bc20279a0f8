import { digraph, findComponents, type Renumbering, Rows } from '../../../core';
import type { LinkedModel, Order } from '../../model';
import { type EdgeVisitor, isOrdering, visitEdges } from './edges';

export const NO_ORDER: Order = createOrder(0, new Rows(), new Rows());

/**
 * Reads edges only from the objects at the ascending indexes `changed`, which must include every object whose references
 * may have new targets. When those edges are as they were, so is the order, and no cycle is looked for.
 */
export function buildOrder(
  model: LinkedModel,
  changed: readonly number[],
  earlier: Order | undefined,
  renumbering: Renumbering,
): Order {
  const { objects } = model;
  let [from, to] = [new Rows(changed.length), new Rows(changed.length)];
  const add: EdgeVisitor = (needed, dependent, type) => {
    if (!isOrdering({ type })) return;
    from.push(needed);
    to.push(dependent);
  };
  for (const index of changed) {
    const object = objects[index];
    if (object) visitEdges(model, object, index, add);
    from.endRow();
    to.endRow();
  }
  if (earlier) {
    const { declared } = earlier;
    [from, to] = [
      declared.from.patch(renumbering, changed, from),
      declared.to.patch(renumbering, changed, to),
    ];
    if (from === declared.from && to === declared.to) return earlier;
  }
  return createOrder(objects.length, from, to);
}

function createOrder(size: number, from: Rows, to: Rows): Order {
  const order = digraph(size, from.values, to.values);
  return { order, component: findComponents(order), declared: { from, to } };
}
