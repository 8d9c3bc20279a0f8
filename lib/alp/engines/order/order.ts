import { componentsOf } from '../../../core/graph/cycles';
import { type Digraph, digraph, NONE, read } from '../../../core/graph/digraph';
import { Rows } from '../../../core/graph/rows';
import type { AlpObject } from '../../model';
import type { Moves } from '../../project/object-change';
import { type EdgeVisitor, isOrdering, visitEdges } from './edges';

/** The graph as numbers alone, which is all that a keystroke needs unless something is wrong. */
export interface Order {
  /** The `blocks` and `requires` edges, from what is needed to what needs it. A node is an object's `index`. */
  order: Digraph;
  /** Equal for objects that wait for each other. */
  component: Int32Array;
}

export const NO_ORDER: Order = orderBetween(0, new Rows(), new Rows());

/** Reads edges only from the objects that an edit affects, and renumbers the others' from the last analysis. */
export class Orderer {
  /** A row for each object, with the ends of the edges that it declares. */
  #ends = { from: new Rows(), to: new Rows() };

  /** Only an object whose references all find what they found may have a place in `wasAt`. */
  orderOf(objects: readonly AlpObject[], { wasAt, isAt }: Moves): Order {
    const earlier = this.#ends;
    const [earlierFrom, earlierTo] = [earlier.from.values, earlier.to.values];
    const [from, to] = [new Rows(objects.length), new Rows(objects.length)];
    const add: EdgeVisitor = (needed, dependent, type) => {
      if (!isOrdering({ type })) return;
      from.push(needed.index);
      to.push(dependent.index);
    };
    objects.forEach((object, index) => {
      const row = read(wasAt, index);
      if (row === NONE) visitEdges(object, add);
      else {
        for (let edge = earlier.from.start(row), end = earlier.from.start(row + 1); edge < end; edge++) {
          from.push(read(isAt, read(earlierFrom, edge)));
          to.push(read(isAt, read(earlierTo, edge)));
        }
      }
      from.endRow();
      to.endRow();
    });
    this.#ends = { from, to };
    return orderBetween(objects.length, from, to);
  }
}

function orderBetween(size: number, from: Rows, to: Rows): Order {
  const order = digraph(size, from.values, to.values);
  return { order, component: componentsOf(order) };
}
