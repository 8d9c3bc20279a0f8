import { del, promisifyRequest, set } from 'idb-keyval';
import { type Header, inStore, textsUnder, under } from './database';
import { buildDraftNames } from './names';

export interface DraftSummary
  extends Pick<Header, 'id' | 'fileCount' | 'editedAt' | 'active' | 'excerpt' | 'disk'> {
  name: string;
}

/** Lists the drafts, the last edited first. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const [headers, given] = await inStore('readonly', (store) =>
    Promise.all([promisifyRequest<Header[]>(store.getAll(under('draft'))), textsUnder(store, 'name')]),
  );
  const names = buildDraftNames(headers, new Map(given));
  return headers
    .map((header) => ({ ...header, name: names.get(header.id) ?? header.title }))
    .sort((a, b) => b.editedAt - a.editedAt);
}

/** With an empty name, the draft is again called after its project. */
export async function nameDraft(id: string, name: string): Promise<void> {
  await (name === '' ? del(['name', id], inStore) : set(['name', id], name, inStore));
}
