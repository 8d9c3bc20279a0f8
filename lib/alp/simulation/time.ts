import { type Json, LIMITS } from '../../core';
import { durationInSeconds } from '../engines/fields';
import { readField, type Setting } from '../engines/settings';
import type { AlpObject, Model } from '../model';

const DEFAULT_WORK_SECONDS = 60;
const UNITS = Object.entries({ d: 86_400, h: 3600, m: 60 });

/** Rounds to the millisecond, so that sums such as 0.1 + 0.2 meet the times that they should. */
export function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

export function readDuration(value: Json | undefined): number | undefined {
  const seconds = durationInSeconds(value);
  return seconds && roundSeconds(seconds);
}

/** Writes seconds in ALP's units, such as `1h 30m`. A day has 24 hours. */
export function formatDuration(seconds: number): string {
  if (seconds > LIMITS.runSeconds) return `over ${formatDuration(LIMITS.runSeconds)}`;
  const parts: string[] = [];
  let rest = roundSeconds(seconds);
  for (const [unit, size] of UNITS) {
    if (rest >= size) parts.push(`${Math.floor(rest / size)}${unit}`);
    rest = roundSeconds(rest % size);
  }
  return (rest > 0 || parts.length === 0 ? [...parts, `${rest}s`] : parts).join(' ');
}

export interface WorkTime {
  seconds: number;
  estimate: Setting<number> | undefined;
  /** A sentence that says how long the work took, and why. */
  reason: string;
}

/** How long one attempt or iteration takes. */
export function getWorkTime(model: Model, task: AlpObject | undefined): WorkTime {
  const estimate = task && readField(model, task, ['estimated_time'], readDuration);
  const seconds = estimate?.value ?? DEFAULT_WORK_SECONDS;
  const why = estimate ? 'as estimated' : 'for want of an `estimated_time`';
  return { seconds, estimate, reason: `It took ${formatDuration(seconds)}, ${why}.` };
}
