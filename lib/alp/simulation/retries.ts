import type { Json, Location } from '../../core';
import { findDirective, readField } from '../engines/settings';
import type { AlpObject, Model } from '../model';
import { formatDuration, readDuration, roundSeconds } from './time';

export const DEFAULT_MAX_RETRIES = 3;
const DEFAULT_DELAY_SECONDS = 30;

const FACTORS = {
  fixed: () => 1,
  linear: (retry: number) => retry,
  exponential: (retry: number) => 2 ** (retry - 1),
};

export interface RetryWait {
  seconds: number;
  /** How the wait comes about, as a phrase. */
  why: string;
  /** Undefined when the workflow leaves it all to the defaults. */
  place: Location | undefined;
}

/** Gives a function from a retry's number, which counts from 1, to the wait before it. */
export function readRetryWaits(model: Model, workflow: AlpObject): (retry: number) => RetryWait {
  const toBackoff = (value: Json | undefined) =>
    value === 'fixed' || value === 'linear' || value === 'exponential' ? value : undefined;
  const backoff = readField(model, workflow, ['retry_strategy', 'backoff'], toBackoff);
  const longest = readField(model, workflow, ['retry_strategy', 'max_delay'], readDuration);
  const delay =
    readField(model, workflow, ['retry_strategy', 'delay'], readDuration) ??
    findDirective(model, workflow, 'retry-delay', readDuration);
  const first = delay?.value ?? DEFAULT_DELAY_SECONDS;
  const kind = backoff?.value ?? 'exponential';
  const why = `${kind} back-off from ${formatDuration(first)}`;
  return (retry) => {
    // A factor can overflow, and 0 times Infinity is not a number.
    const seconds = first && roundSeconds(first * FACTORS[kind](retry));
    return longest && seconds > longest.value
      ? { seconds: longest.value, why: 'the `max_delay`', place: longest.place }
      : { seconds, why, place: (delay ?? backoff)?.place };
  };
}
