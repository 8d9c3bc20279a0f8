import { Cron } from 'croner';
import { formatInstant, parseInstant } from '../../core';
import type { AlpObject } from '../model';
import { readCron } from './cron';
import { isAbsent } from './fields';

export interface Runs {
  /** ISO times in UTC, earliest first. */
  runs: string[];
  /** When there are none, one sentence on why. */
  reason: string | undefined;
  /** Set when the time in `at` has come. */
  isDue?: true;
}

const MAX_RUNS = 1000;

/** A timeline's first runs strictly after an instant, in milliseconds since 1970. */
export function nextRuns({ data }: AlpObject, after: number, amount = 5): Runs {
  const none = (reason: string): Runs => ({ runs: [], reason });
  const found = (instants: number[], otherwise: string): Runs => {
    const runs = instants.flatMap((instant) => formatInstant(instant) ?? []);
    return runs.length > 0 ? { runs, reason: undefined } : none(otherwise);
  };

  if (data.enabled === false) return none('The timeline is disabled.');
  if (isAbsent(data.cron) === isAbsent(data.at))
    return none('A timeline needs exactly one of `cron` and `at`.');
  if (isAbsent(data.cron)) {
    const at = typeof data.at === 'string' ? parseInstant(data.at) : undefined;
    if (at === undefined) return none('`at` is not a valid time.');
    if (at <= after) return { ...none('The time in `at` has come, so the task should start.'), isDue: true };
    return found([at], '`at` is not a valid time.');
  }
  const cron = readCron(typeof data.cron === 'string' ? data.cron : '');
  if (cron.fault) return none(cron.fault.message);
  // Given no function to call, this only computes times and starts no timer.
  const schedule = new Cron(cron.plain, { utcOffset: 0, mode: '5-part', domAndDow: cron.needsBothDays });
  const dates = schedule.nextRuns(Math.max(1, Math.min(amount, MAX_RUNS)), new Date(after));
  return found(dates.map(Number), 'No date matches this `cron`.');
}
