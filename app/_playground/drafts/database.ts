import { createStore, del, promisifyRequest, set } from 'idb-keyval';
import { diffFiles } from '../../../lib/core';
import { getTreeName, readLinkState } from '../../../lib/share';
import type { Tree } from '../store/state';

// A draft is several records, so that a keystroke writes one file and the list reads none:
//   ['draft', id]       its Header
//   ['file', id, path]  the text
//   ['recordings', id]  the output of other parsers, if there is any, with the files that it describes
//   ['name', id]        the user's name for it, apart so that any tab can set it
// Every release must open `fixtures/drafts`.

export const FORMAT = 1;
const inStore = createStore('alp-playground-drafts', 'drafts');

interface Header extends Omit<Tree, 'files' | 'recordings'> {
  format: number;
  id: string;
  /** The name to show until the user gives one. */
  title: string;
  fileCount: number;
  /** In milliseconds since 1970. */
  editedAt: number;
}

export interface DraftSummary extends Pick<Header, 'id' | 'fileCount' | 'editedAt' | 'active'> {
  name: string;
}

export interface Draft extends Pick<Header, 'id' | 'editedAt'> {
  tree: Tree;
}

/** The large parts of a tree, which are written only when they change. */
export type StoredParts = Pick<Tree, 'files' | 'recordings'>;

/** The range of keys that start with `prefix`. It ends at `[]` because IndexedDB sorts arrays after strings. */
function under(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

/** Connects early, since creating the database is too slow to leave until the first keystroke. */
export async function connect(): Promise<void> {
  await inStore('readonly', () => {});
}

/**
 * Writes what differs from `stored`, or everything without it. It waits for no read, so the write survives
 * an immediate reload. Returns false if the draft had been deleted, and so is now only partly stored.
 */
export async function writeDraft({ id, editedAt, tree }: Draft, stored?: StoredParts): Promise<boolean> {
  const { files, recordings, ...rest } = tree;
  const fileCount = Object.keys(files).length;
  const header: Header = { ...rest, format: FORMAT, id, title: getTreeName(files), fileCount, editedAt };
  return inStore('readwrite', async (store) => {
    const found = store.count(['draft', id]);
    if (!stored) store.delete(under('file', id));
    for (const { kind, file } of diffFiles(stored?.files ?? {}, files)) {
      if (kind === 'delete') store.delete(['file', id, file]);
      else store.put(files[file], ['file', id, file]);
    }
    if (!recordings?.length) store.delete(['recordings', id]);
    else if (recordings !== stored?.recordings) store.put(recordings, ['recordings', id]);
    store.put(header, ['draft', id]);
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return !stored || found.result > 0;
  });
}

/** Undefined when there is no such draft. Throws for one that this release cannot read. */
export async function readDraft(id: string): Promise<Draft | undefined> {
  const [header, records, recordings] = await inStore('readonly', (store) =>
    Promise.all([
      promisifyRequest<Header | undefined>(store.get(['draft', id])),
      textsUnder(store, 'file', id),
      promisifyRequest<Tree['recordings']>(store.get(['recordings', id])),
    ]),
  );
  if (!header) return undefined;
  if (header.format !== FORMAT) throw new Error('A newer release saved it. Reload the page to get that one.');
  // Only the settings are held to a link's rules: a draft may be larger than a link.
  const settings = readLinkState({ ...header, files: {} });
  const files = Object.fromEntries(records);
  const { editedAt, folders, included, hidden, active, withholdsOutput } = header;
  return {
    id,
    editedAt,
    tree: { ...settings, files, folders, included, hidden, active, recordings, withholdsOutput },
  };
}

/** Lists the drafts, the last edited first. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const [headers, named] = await inStore('readonly', (store) =>
    Promise.all([promisifyRequest<Header[]>(store.getAll(under('draft'))), textsUnder(store, 'name')]),
  );
  const names = new Map(named);
  return headers
    .map((header) => ({ ...header, name: names.get(header.id) ?? header.title }))
    .sort((a, b) => b.editedAt - a.editedAt);
}

/** With an empty name, the draft is again called after its project. */
export async function nameDraft(id: string, name: string): Promise<void> {
  await (name === '' ? del(['name', id], inStore) : set(['name', id], name, inStore));
}

export async function deleteDraft(id: string): Promise<void> {
  await inStore('readwrite', (store) => {
    for (const kind of ['draft', 'file', 'recordings', 'name']) store.delete(under(kind, id));
    return promisifyRequest(store.transaction);
  });
}

/** The texts under a prefix, each with the last part of its key. */
async function textsUnder(store: IDBObjectStore, ...prefix: string[]): Promise<[string, string][]> {
  const [keys, texts] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(...prefix))),
    promisifyRequest(store.getAll(under(...prefix))),
  ]);
  return keys.map((key, index) => [String(Array.isArray(key) && key.at(-1)), String(texts[index])]);
}
