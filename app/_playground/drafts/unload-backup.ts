import { isJsonObject, tryParseJson } from '../../../lib/core';
import { type Draft, FORMAT } from './database';
import { unloadBackup } from './stored-values';

// A browser drops queued IndexedDB writes when a page unloads, so the draft is backed up to localStorage then.

export function writeUnloadBackup(draft: Draft): void {
  // Recordings may not fit, so the files go first without them. A write that fails leaves the earlier one.
  for (const tree of draft.tree.recordings?.length
    ? [{ ...draft.tree, recordings: undefined }, draft.tree]
    : [draft.tree])
    unloadBackup(draft.id).set(JSON.stringify({ ...draft, tree, format: FORMAT }));
}

/** Reads the backup, unless the stored draft is newer. */
export function readUnloadBackup(id: string, stored: Draft | undefined): Draft | undefined {
  const copy = tryParseJson(unloadBackup(id).get() ?? '');
  if (!isJsonObject(copy) || copy.format !== FORMAT) return undefined;
  const { editedAt, tree } = copy as unknown as Draft;
  if (editedAt < (stored?.editedAt ?? 0)) return undefined;
  return { id, editedAt, tree: { recordings: stored?.tree.recordings, ...tree } };
}
