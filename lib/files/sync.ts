import { compareText, type Files, getOwn } from '../core';
import type { LeftOut } from './choose';
import { foldName } from './entries';
import { TakenPaths } from './taken-paths';

// A connected folder has three states: `base` is what was loaded or last saved, `ours` is the tree, and `theirs` is
// the disk now. A side has changed a file when its text differs from the base's.

/** The text at a path on disk, or why it cannot be had. It is undefined where there is no file. */
export type OnDisk = string | undefined | { reason: string };

/** New texts by path. Undefined deletes a file. */
export type Changes = ReadonlyMap<string, string | undefined>;

/** A file that both sides changed, each in its own way. */
export interface Conflict {
  path: string;
  ours: string | undefined;
  theirs: string | undefined;
  /** Where our file was moved to from `path`. `ours` is its text there. */
  movedTo?: string;
  /** Where our file was moved from to `path`. */
  movedFrom?: string;
}

export interface Comparison {
  /** What changed only on disk, for the tree to take in. */
  incoming: Changes;
  /** What the base takes: `incoming`, and what no longer needs saving. */
  settled: Changes;
  conflicts: Conflict[];
  /** Files on disk that cannot be compared. Nobody can agree to lose what they have not seen, so they are left alone. */
  unreadable: LeftOut[];
}

/** Decides what becomes of each path in `theirs`. Any other path is taken to be unchanged on disk. */
export function compareWithDisk(base: Files, ours: Files, theirs: ReadonlyMap<string, OnDisk>): Comparison {
  const incoming = new Map<string, string | undefined>();
  const settled = new Map<string, string | undefined>();
  const conflicts: Conflict[] = [];
  const unreadable: LeftOut[] = [];
  const added: [string, string][] = [];
  const deleted = Object.keys(base).filter((path) => !Object.hasOwn(ours, path));
  const oldSpellings = new Map(deleted.map((path) => [foldName(path), path]));

  for (const [path, found] of [...theirs].sort(([a], [b]) => compareText(a, b))) {
    const [was, own] = [getOwn(base, path), getOwn(ours, path)];
    if (found === was) continue;
    if (typeof found === 'object') {
      unreadable.push({ path, reason: found.reason });
      if (own === undefined && was !== undefined) settled.set(path, undefined);
    } else if (was !== undefined) {
      if (own === was) incoming.set(path, found);
      if (own === was || own === found) settled.set(path, found);
      else conflicts.push({ path, ours: own, theirs: found });
    } else if (own === undefined) {
      added.push([path, found ?? '']);
    } else if (own !== found) {
      // After a rename that changes only case, many disks give the old file under the new name.
      const old = oldSpellings.get(foldName(path));
      if (old === undefined || theirs.get(old) !== found) conflicts.push({ path, ours: own, theirs: found });
    }
  }

  if (added.length > 0) {
    const known = [applyChanges(ours, incoming), applyChanges(base, settled)].flatMap(Object.keys);
    const taken = new TakenPaths(known);
    for (const [path, text] of added.filter(([path]) => !taken.clashes(path))) {
      incoming.set(path, text);
      settled.set(path, text);
    }
  }
  return { incoming, settled, conflicts, unreadable };
}

/**
 * Settles conflicts that the user has seen. `yielded` holds the paths where the disk's version was chosen. That undoes
 * a move: else the file would be on disk twice if it was moved from there, and not at all if it was moved to there.
 */
export function resolveConflicts(
  ours: Files,
  conflicts: readonly Conflict[],
  yielded: ReadonlySet<string>,
): Pick<Comparison, 'incoming' | 'settled'> {
  const settled = new Map(conflicts.map(({ path, theirs }) => [path, theirs]));
  const incoming = new Map([...settled].filter(([path]) => yielded.has(path)));
  for (const { path, movedTo, movedFrom } of conflicts.filter(({ path }) => yielded.has(path))) {
    if (movedTo !== undefined) incoming.set(movedTo, undefined);
    if (movedFrom !== undefined) incoming.set(movedFrom, getOwn(ours, path));
  }
  // A file that no longer fits into the tree leaves the base, and so stays on disk as it is.
  const stays = (path: string) => !incoming.has(path) || incoming.get(path) !== undefined;
  const taken = new TakenPaths(Object.keys(ours).filter(stays));
  for (const path of incoming.keys()) {
    if (Object.hasOwn(ours, path) || !taken.clashes(path)) continue;
    incoming.delete(path);
    settled.set(path, undefined);
  }
  return { incoming, settled };
}

/** Gives the same object if there are no changes. */
export function applyChanges(files: Files, changes: Changes): Files {
  if (changes.size === 0) return files;
  const result = new Map(Object.entries(files));
  for (const [path, text] of changes) {
    if (text === undefined) result.delete(path);
    else result.set(path, text);
  }
  return Object.fromEntries(result);
}
