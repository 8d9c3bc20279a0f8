import { digraph, findComponents, NONE, Rows, read } from '../../../core';
import type { LinkedModel, Order } from '../../model';
import type { Moves } from '../../project/object-change';
import { type EdgeVisitor, isOrdering, visitEdges } from './edges';

export const NO_ORDER: Order = createOrder(0, new Rows(), new Rows());

/**
 * Reads edges only from the objects that an edit affects. The other edges are copied from `earlier` and renumbered, so
 * `wasAt` must be `NONE` for every object whose references may have new targets.
 */
export function buildOrder(model: LinkedModel, earlier: Order | undefined, { wasAt, isAt }: Moves): Order {
  const { objects } = model;
  const { declared, order } = earlier ?? NO_ORDER;
  const [from, to] = [new Rows(objects.length), new Rows(objects.length)];
  const add: EdgeVisitor = (needed, dependent, type) => {
    if (!isOrdering({ type })) return;
    from.push(needed);
    to.push(dependent);
  };
  objects.forEach((object, index) => {
    const row = read(wasAt, index);
    if (row === NONE) visitEdges(model, object, index, add);
    else {
      for (let edge = declared.start(row), end = declared.start(row + 1); edge < end; edge++) {
        from.push(read(isAt, read(order.from, edge)));
        to.push(read(isAt, read(order.to, edge)));
      }
    }
    from.endRow();
    to.endRow();
  });
  return createOrder(objects.length, from, to);
}

function createOrder(size: number, from: Rows, to: Rows): Order {
  const order = digraph(size, from.values, to.values);
  return { order, component: findComponents(order), declared: from };
}
