import { applyEdits, baseName, cached, type Files, getOwn } from '../../../lib/core';
import { type Changes, type Conflict, moveEntry } from '../../../lib/files';
import type { PlaygroundData } from '../store/state';
import type { Move } from '../store/steps';
import { listMoves } from '../store/unsaved';
import { splitLines } from './take-in';

/** Ties conflicts to the moves made here. A conflict at a file's new path waits until the move itself is agreed. */
export function addMoves(conflicts: readonly Conflict[], state: PlaygroundData): Conflict[] {
  const origins = listMoves(state);
  const targets = new Map([...origins].map(([to, from]) => [from, to]));
  const paths = new Set(conflicts.map(({ path }) => path));
  return conflicts.flatMap((conflict) => {
    const [movedTo, movedFrom] = [targets.get(conflict.path), origins.get(conflict.path)];
    if (movedTo !== undefined) return { ...conflict, ours: state.files[movedTo], movedTo };
    if (movedFrom === undefined) return conflict;
    return paths.has(movedFrom) ? [] : { ...conflict, movedFrom };
  });
}

/** The texts of the other files, and of the moved ones at their new paths, once imports follow these moves. */
export function followImports(before: Files, moves: readonly Move[]): Changes {
  let files = before;
  for (const { from, to } of moves) {
    const change = moveEntry({ files, folders: [] }, from, to);
    if ('edits' in change) files = applyEdits(files, change.edits);
  }
  return new Map(Object.entries(files).filter(([path, text]) => text !== getOwn(before, path)));
}

/**
 * Finds where another program moved the files that were edited here and have gone from disk. A new file is the same
 * one if it has its text, or else its name and most of its lines. In any doubt, it is not.
 */
export function findDiskMoves(base: Files, conflicts: readonly Conflict[], incoming: Changes): Move[] {
  const added = [...incoming].flatMap(([path, text]) =>
    text === undefined || Object.hasOwn(base, path) ? [] : { path, text },
  );
  const byText = groupBy(added, ({ text }) => text);
  const byName = groupBy(added, ({ path }) => baseName(path));
  const moves = conflicts.flatMap(({ path, theirs }) => {
    const text = getOwn(base, path);
    if (theirs !== undefined || !text?.trim()) return [];
    const [found, another] =
      byText.get(text) ?? byName.get(baseName(path))?.filter((file) => isAlike(text, file.text)) ?? [];
    return found && !another ? { from: path, to: found.path } : [];
  });
  return [...groupBy(moves, ({ to }) => to).values()].filter(({ length }) => length === 1).flat();
}

function isAlike(a: string, b: string): boolean {
  const [own, others] = [new Set(splitLines(a)), new Set(splitLines(b))];
  return 2 * [...own].filter((line) => others.has(line)).length > Math.max(own.size, others.size);
}

function groupBy<Item>(items: readonly Item[], getKey: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) cached(groups, getKey(item), (): Item[] => []).push(item);
  return groups;
}
