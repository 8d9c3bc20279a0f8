import type { RelatedSpan } from '../../core';
import type { AlpObject } from '../model';
import { locate } from '../objects/locate';

/** Points from a finding to the value at a path in an object's data. */
export function relatedValue(
  object: AlpObject,
  path: readonly (string | number)[],
  message: string,
): RelatedSpan {
  const { start, end } = locate(object, ...path);
  return { file: object.file, start, end, message };
}
