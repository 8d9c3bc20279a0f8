import { blockShape, itemShape, keyShape, OUTSIDE, type Shape } from '../../alp/objects/shape';
import type { ObjectTypes } from '../../alp/schema/types';
import type { LineIndex } from '../../core';
import { findNamesUnder, type LineLevel } from '../lines';

/** Finds what the schema expects inside the given levels. `typing` is the number of a line to leave out. */
export function resolveShape(
  { lines, project: { types } }: { lines: LineIndex; project: { types: ObjectTypes } },
  levels: readonly LineLevel[],
  typing = 0,
): Shape {
  let shape = OUTSIDE;
  for (const level of levels) {
    if (level.kind === 'block') shape = blockShape(types, level.name);
    else shape = level.kind === 'item' ? itemShape(shape) : keyShape(types, shape, level.name);
    const named = shape.type?.kind === 'Template' && findNamesUnder(lines, level, typing).get('_type');
    if (named) shape = blockShape(types, /[\w-]+/.exec(named)?.[0] ?? '');
  }
  return shape;
}
