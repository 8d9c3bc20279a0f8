import { isJsonObject, tryParseJson } from '../../../lib/core';
import { type Draft, FORMAT } from './database';
import { unloadBackup } from './stored-values';

// A browser drops queued IndexedDB writes when a page unloads, so the draft is backed up to localStorage then.

export function writeUnloadBackup(draft: Draft): void {
  unloadBackup(draft.id).set(JSON.stringify({ ...draft, format: FORMAT }));
}

/** Reads the backup, unless the stored draft is newer. */
export function readUnloadBackup(id: string, stored: Draft | undefined): Draft | undefined {
  const copy = tryParseJson(unloadBackup(id).get() ?? '');
  if (!isJsonObject(copy) || copy.format !== FORMAT) return undefined;
  const { editedAt, tree } = copy as unknown as Draft;
  return editedAt >= (stored?.editedAt ?? 0) ? { id, editedAt, tree } : undefined;
}
