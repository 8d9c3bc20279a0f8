import type { AlpObject } from '../model';
import { DONE, hasStarted, statusOf } from './progress';

export const STARTED = 1;
export const UNFINISHED = 2;
/** One of its references has a `|`. */
export const QUALIFIED = 4;
export const HAS_CRITERIA = 8;

/**
 * For an object that has been evaluated. Rules ask this of every object at every keystroke, and reading it from
 * the data each time is mostly waiting for memory.
 */
export function hasTrait(object: AlpObject | undefined, trait: number): boolean {
  if (!object) return false;
  if (object.traits === -1) object.traits = traitsOf(object);
  return (object.traits & trait) !== 0;
}

function traitsOf(object: AlpObject): number {
  const status = statusOf(object);
  return (
    (hasStarted(status) ? STARTED : 0) |
    ((status ?? DONE) === DONE ? 0 : UNFINISHED) |
    (object.data.accept === undefined ? 0 : HAS_CRITERIA) |
    (object.references.some(({ qualifier }) => qualifier !== undefined) ? QUALIFIED : 0)
  );
}
