import { count } from '../core';
import type { Target } from './disk/target';
import { EXIT_USAGE, fail, note } from './main';

/** Names the files that ought to load and could not be read, which fails the command. Gives their number. */
export function reportUnreadable(target: Target): number {
  const { unreadable } = target;
  // Every unreadable file is reported, since even one that was not asked about affects the result.
  for (const line of describeUnreadable(target)) note(line);
  if (unreadable.length > 0) fail(EXIT_USAGE);
  return unreadable.length;
}

export function describeUnreadable({ unreadable, show }: Target): string[] {
  return unreadable.map(({ path, reason }) => `error: ${show(path)} could not be read: ${reason}.`);
}

/** Reports the requested files that are not loaded, if they look like ALP or were named on the command line. */
export function reportSkipped({ skipped, others, named, covers, show }: Target): void {
  const isNamed = new Set(named);
  const unread = others
    .filter((path) => isNamed.has(path))
    .map((path) => ({ path, reason: 'it is not an .alp file' }));
  for (const { path, reason } of [...skipped, ...unread]) {
    if (covers(path)) note(`${show(path)} is not loaded: ${reason}.`);
  }
}

/** Counts the unread files that `reportSkipped` does not name. */
export function countOthers({ others, named, covers }: Target): number {
  const isNamed = new Set(named);
  return others.filter((path) => covers(path) && !isNamed.has(path)).length;
}

export function reportOthers(amount: number, tell = note): void {
  if (amount > 0) tell(`Passed over ${count(amount, 'other file')}.`);
}
