import { NONE } from '../../../core/graph/digraph';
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

/** The edges that one object declares. `index` is its own. */
export function visitEdges(model: LinkedModel, object: AlpObject, index: number, visit: EdgeVisitor): void {
  if (object.type === 'dependency') visitDeclared(model, object, index, visit);
  else visitInline(model, object, index, visit);
}

export function isOrdering({ type }: Pick<Edge, 'type'>): boolean {
  return type === 'blocks' || type === 'requires';
}

function visitInline(model: LinkedModel, object: AlpObject, index: number, visit: EdgeVisitor): void {
  for (const reference of object.references) {
    const { field, qualifier: type = 'blocks' } = reference;
    const target = getTargetIndex(model, index, reference);
    if (target === NONE || (type !== 'blocks' && !QUALIFIERS.has(type))) continue;
    if (field === 'depends_on' || (field === 'dependencies' && object.type === 'workflow')) {
      visit(target, index, type, object, reference);
    } else if (field === 'blocks' && object.type === 'task') {
      visit(index, target, type, object, reference);
    }
  }
}

function visitDeclared(model: LinkedModel, object: AlpObject, index: number, visit: EdgeVisitor): void {
  const from = object.references.find(({ field }) => field === 'from');
  const to = object.references.find(({ field }) => field === 'to');
  const type = object.data.type ?? to?.qualifier ?? 'blocks';
  if (!from || !to || typeof type !== 'string' || !QUALIFIERS.has(type)) return;
  const [needed, dependent] = [getTargetIndex(model, index, to), getTargetIndex(model, index, from)];
  if (needed !== NONE && dependent !== NONE) visit(needed, dependent, type, object, to);
}
