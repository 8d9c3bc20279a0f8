import { NONE } from '../../../core';
import type { AlpObject, LinkedModel, Reference } from '../../model';
import { getTargetIndex } from '../../project/queries';
import { QUALIFIERS } from '../../schema/qualifiers';

export interface Edge {
  needed: AlpObject;
  dependent: AlpObject;
  /** The index of `needed`. */
  from: number;
  /** The index of `dependent`. */
  to: number;
  /** One of `QUALIFIERS`. */
  type: string;
  /** The object that holds `reference`: either end, or a `@dependency`. */
  declaredBy: AlpObject;
  reference: Reference;
}

export type EdgeVisitor = (
  from: number,
  to: number,
  type: string,
  declaredBy: AlpObject,
  reference: Reference,
) => void;

type FindIndex = (reference: Reference) => number;

/** Visits the edges that the object at `index` declares. Pass `findIndex` for an object outside the model. */
export function visitEdges(
  model: LinkedModel,
  object: AlpObject,
  index: number,
  visit: EdgeVisitor,
  findIndex: FindIndex = (reference) => getTargetIndex(model, index, reference),
): void {
  if (object.type === 'dependency') visitDeclared(object, findIndex, visit);
  else visitInline(object, index, findIndex, visit);
}

export function isOrdering({ type }: Pick<Edge, 'type'>): boolean {
  return type === 'blocks' || type === 'requires';
}

function visitInline(object: AlpObject, index: number, findIndex: FindIndex, visit: EdgeVisitor): void {
  for (const reference of object.references) {
    const { field, qualifier: type = 'blocks' } = reference;
    const target = findIndex(reference);
    if (target === NONE || (type !== 'blocks' && !QUALIFIERS.has(type))) continue;
    if (field === 'depends_on' || (field === 'dependencies' && object.type === 'workflow')) {
      visit(target, index, type, object, reference);
    } else if (field === 'blocks' && object.type === 'task') {
      visit(index, target, type, object, reference);
    }
  }
}

function visitDeclared(object: AlpObject, findIndex: FindIndex, visit: EdgeVisitor): void {
  const from = object.references.find(({ field }) => field === 'from');
  const to = object.references.find(({ field }) => field === 'to');
  const type = object.data.type ?? to?.qualifier ?? 'blocks';
  if (!from || !to || typeof type !== 'string' || !QUALIFIERS.has(type)) return;
  const [needed, dependent] = [findIndex(to), findIndex(from)];
  if (needed !== NONE && dependent !== NONE) visit(needed, dependent, type, object, to);
}
