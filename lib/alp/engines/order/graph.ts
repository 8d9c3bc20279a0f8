import { componentsOf, cyclesOf } from '../../../core/graph/cycles';
import { type Digraph, digraph } from '../../../core/graph/digraph';
import { memoized } from '../../../core/memo';
import type { AlpObject, Model, Reference } from '../../model';
import { QUALIFIERS } from '../../schema/qualifiers';
import { DONE, hasStarted, statusOf } from '../progress';

export interface Edge {
  needed: AlpObject;
  dependent: AlpObject;
  /** One of `QUALIFIERS`. */
  type: string;
  /** The object that holds `reference`: either end, or a `@dependency`. */
  declaredBy: AlpObject;
  reference: Reference;
}

export interface Order {
  /** The `blocks` and `requires` edges, from what is needed to what needs it. A node is an object's `index`. */
  order: Digraph;
  /** Equal for objects that wait for each other. */
  component: Int32Array;
}

export interface DependencyGraph extends Order {
  /** In load and source order. */
  edges: readonly Edge[];
  /** The `blocks` and `requires` edges, numbered as in `order`. */
  ordering: readonly Edge[];
}

type EdgeVisitor = (
  needed: AlpObject,
  dependent: AlpObject,
  type: string,
  declaredBy: AlpObject,
  reference: Reference,
) => void;

/** The graph as numbers alone, which is all that a keystroke needs unless something is wrong. */
export const orderOf = memoized((model: Model): Order => {
  // No reference gives more than one edge.
  const most = model.objects.reduce((sum, { references }) => sum + references.length, 0);
  const from = new Int32Array(most);
  const to = new Int32Array(most);
  let size = 0;
  visitEdges(model, (needed, dependent, type) => {
    if (!isOrdering({ type })) return;
    from[size] = needed.index;
    to[size++] = dependent.index;
  });
  const order = digraph(model.objects.length, from.subarray(0, size), to.subarray(0, size));
  return { order, component: componentsOf(order) };
});

export const graphOf = memoized((model: Model): DependencyGraph => {
  const edges: Edge[] = [];
  visitEdges(model, (needed, dependent, type, declaredBy, reference) => {
    edges.push({ needed, dependent, type, declaredBy, reference });
  });
  return { edges, ordering: edges.filter(isOrdering), ...orderOf(model) };
});

function visitEdges(model: Model, visit: EdgeVisitor): void {
  for (const object of model.objects) {
    if (object.type === 'dependency') visitDeclared(object, visit);
    else visitInline(object, visit);
  }
}

export function digraphOf(model: Model, edges: readonly Edge[]): Digraph {
  const from = new Int32Array(edges.length);
  const to = new Int32Array(edges.length);
  edges.forEach(({ needed, dependent }, edge) => {
    from[edge] = needed.index;
    to[edge] = dependent.index;
  });
  return digraph(model.objects.length, from, to);
}

/** One cycle for each knot of work, from its first edge on: each edge's `needed` is the next one's `dependent`. */
export function dependencyCycles(model: Model): Edge[][] {
  const { order, component } = orderOf(model);
  return cyclesOf(order, component).map((cycle) =>
    [...cycle.slice(0, 1), ...cycle.slice(1).reverse()].flatMap(
      (edge) => graphOf(model).ordering[edge] ?? [],
    ),
  );
}

export function isOrdering({ type }: Pick<Edge, 'type'>): boolean {
  return type === 'blocks' || type === 'requires';
}

export function isInCycle({ component }: DependencyGraph, edge: Edge): boolean {
  return component[edge.needed.index] === component[edge.dependent.index];
}

/** Whether an ordering edge lets its dependent start. What has no status holds nothing up. */
export function isMet({ type, needed }: Edge): boolean {
  const status = statusOf(needed);
  return status === undefined || (type === 'blocks' ? status === DONE : hasStarted(status));
}

function visitInline(object: AlpObject, visit: EdgeVisitor): void {
  for (const reference of object.references) {
    const { field, target, qualifier: type = 'blocks' } = reference;
    if (!target || (type !== 'blocks' && !QUALIFIERS.has(type))) continue;
    if (field === 'depends_on' || (field === 'dependencies' && object.type === 'workflow')) {
      visit(target, object, type, object, reference);
    } else if (field === 'blocks' && object.type === 'task') {
      visit(object, target, type, object, reference);
    }
  }
}

function visitDeclared(object: AlpObject, visit: EdgeVisitor): void {
  const dependent = object.references.find(({ field }) => field === 'from')?.target;
  const reference = object.references.find(({ field }) => field === 'to');
  const type = object.data.type ?? reference?.qualifier ?? 'blocks';
  if (!dependent || !reference?.target || typeof type !== 'string' || !QUALIFIERS.has(type)) return;
  visit(reference.target, dependent, type, object, reference);
}
