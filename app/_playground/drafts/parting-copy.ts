import { isJsonObject, tryParseJson } from '../../../lib/core';
import { partingText } from './bookmarks';
import { type Draft, FORMAT } from './database';

// A browser drops queued IndexedDB writes when a page unloads, so the draft is backed up to localStorage then.

export function leavePartingCopy(draft: Draft): void {
  partingText(draft.id).set(JSON.stringify({ ...draft, format: FORMAT }));
}

/** Reads the backup, unless the stored draft is newer. */
export function partingCopyOf(id: string, stored: Draft | undefined): Draft | undefined {
  const copy = tryParseJson(partingText(id).get() ?? '');
  if (!isJsonObject(copy) || copy.format !== FORMAT) return undefined;
  const { editedAt, tree } = copy as unknown as Draft;
  return editedAt >= (stored?.editedAt ?? 0) ? { id, editedAt, tree } : undefined;
}
