import { isJsonObject, tryParseJson } from '../../../lib/core';
import { partingText } from './bookmarks';
import { type Draft, FORMAT } from './database';

// A browser drops the writes that are still queued when a page goes. Only localStorage can be written at that moment.

export function leavePartingCopy(draft: Draft): void {
  partingText(draft.id).set(JSON.stringify({ ...draft, format: FORMAT }));
}

/** The copy, unless the stored draft has been edited since. */
export function partingCopyOf(id: string, stored: Draft | undefined): Draft | undefined {
  const copy = tryParseJson(partingText(id).get() ?? '');
  if (!isJsonObject(copy) || copy.format !== FORMAT) return undefined;
  const { editedAt, tree } = copy as unknown as Draft;
  return editedAt >= (stored?.editedAt ?? 0) ? { id, editedAt, tree } : undefined;
}
