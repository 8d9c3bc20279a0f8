import type { AlpObject, Reference } from '../../model';
import { QUALIFIERS } from '../../schema/qualifiers';

export interface Edge {
  needed: AlpObject;
  dependent: AlpObject;
  /** One of `QUALIFIERS`. */
  type: string;
  /** The object that holds `reference`: either end, or a `@dependency`. */
  declaredBy: AlpObject;
  reference: Reference;
}

export type EdgeVisitor = (
  needed: AlpObject,
  dependent: AlpObject,
  type: string,
  declaredBy: AlpObject,
  reference: Reference,
) => void;

/** The edges that one object declares. */
export function visitEdges(object: AlpObject, visit: EdgeVisitor): void {
  if (object.type === 'dependency') visitDeclared(object, visit);
  else visitInline(object, visit);
}

export function isOrdering({ type }: Pick<Edge, 'type'>): boolean {
  return type === 'blocks' || type === 'requires';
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
