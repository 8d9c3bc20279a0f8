import { isJsonObject, tryParseJson } from '../../../lib/core';
import { type Draft, FORMAT } from './database';
import { unloadBackup } from './stored-values';

// A browser drops queued IndexedDB writes when a page unloads, so the draft is backed up to localStorage then.

export function writeUnloadBackup(draft: Draft): void {
  // Recordings and forms may not fit, so the files go first without them. A write that fails leaves the earlier one.
  const { recordings, forms, connection, ...essentials } = draft.tree;
  const withForms = { ...essentials, forms: forms ?? {} };
  const trees = [forms && essentials, withForms, recordings && { ...withForms, recordings }];
  for (const tree of trees)
    if (tree) unloadBackup(draft.id).set(JSON.stringify({ ...draft, tree, format: FORMAT }));
}

/** Reads the backup, unless the stored draft is newer. */
export function readUnloadBackup(id: string, stored: Draft | undefined): Draft | undefined {
  const copy = tryParseJson(unloadBackup(id).get() ?? '');
  if (!isJsonObject(copy) || copy.format !== FORMAT) return undefined;
  const { editedAt, source, tree } = copy as unknown as Draft;
  if (editedAt < (stored?.editedAt ?? 0)) return undefined;
  const { recordings, forms, connection } = stored?.tree ?? {};
  return { id, editedAt, source, tree: { recordings, forms, connection, ...tree } };
}
