import type { Json } from '../../core';
import type { AlpObject } from '../model';
import { LIFECYCLE_STAGES } from '../schema/states';
import { STATUS_MARKERS } from '../schema/statuses';
import { isAbsent } from './fields';

export const PENDING = '[ ]';
export const IN_PROGRESS = '[~]';
export const DONE = '[x]';
export const BLOCKED = '[!]';
export const IN_REVIEW = '[?]';
export const SKIPPED = '[-]';

// This map returns the constant strings, which compare faster than slices of users' text.
const MARKER_OF_LETTER = new Map([...STATUS_MARKERS.keys()].map((marker) => [marker.charAt(1), marker]));

/** The marker that a status or an acceptance criterion starts with. */
export function readStatusMarker(value: Json | undefined): string | undefined {
  const isBracketed = typeof value === 'string' && value[0] === '[' && value[2] === ']';
  return isBracketed ? MARKER_OF_LETTER.get(value.charAt(1)) : undefined;
}

/**
 * An object's status marker. A task with no status is pending, and a feature's follows from its stage.
 * Undefined for what has no progress, such as a resource, and for a status that failed its check.
 */
export function getObjectStatus({ type, data }: AlpObject): string | undefined {
  const stage = type === 'feature' ? data.lifecycle_stage : undefined;
  if (stage === 'complete') return DONE;
  if (!isAbsent(data.status)) return readStatusMarker(data.status);
  if (type !== 'task' && type !== 'feature') return undefined;
  if (isAbsent(stage) || stage === 'discover') return PENDING;
  return typeof stage === 'string' && LIFECYCLE_STAGES.values.has(stage) ? IN_PROGRESS : undefined;
}

export function hasStarted(status: string | undefined): boolean {
  return status === IN_PROGRESS || status === IN_REVIEW || status === DONE;
}

/** A marker in words, such as "in progress". */
export function statusName(status: string | undefined): string {
  return STATUS_MARKERS.get(status ?? '')?.name ?? 'of unknown status';
}
