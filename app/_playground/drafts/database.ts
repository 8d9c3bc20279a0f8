import { createStore, promisifyRequest } from 'idb-keyval';
import { diffFiles, truncate } from '../../../lib/core';
import { listUnsaved } from '../../../lib/files';
import { getTreeName, readLinkState } from '../../../lib/share';
import type { Tree } from '../store/state';

// A draft is several records, so that a keystroke writes one file and the list reads none:
//   ['draft', id]       its Header
//   ['file', id, path]  the text
//   ['recordings', id]  the output of other parsers, if there is any, with the files that it describes
//   ['forms', id]       what is typed into dialogs, if anything is
//   ['connection', id]  the folder that it is saved to, if any, with the files as they were last seen there
//   ['name', id]        the user's name for it, apart so that any tab can set it
// Every release must open `fixtures/drafts`.

export const FORMAT = 1;
const MAX_EXCERPT_LENGTH = 60;
export const inStore = createStore('alp-playground-drafts', 'drafts');

export interface Header extends Omit<Tree, keyof StoredParts>, Omit<Draft, 'tree'> {
  format: number;
  /** The name to show until the user gives one. */
  title: string;
  fileCount: number;
  /** The line that the cursor is on. */
  excerpt?: string;
  /** The name of the folder that it is saved to, and how many changes are not saved there. */
  disk?: { folder: string; unsaved: number };
}

export interface Draft {
  id: string;
  /** In milliseconds since 1970. */
  editedAt: number;
  /** Drafts of earlier releases have none. */
  source?: DraftSource;
  tree: Tree;
}

/** Where a draft came from, which tells it from others of the same project. */
export interface DraftSource {
  createdAt: number;
  /** How it was made from another tree: "shrunk" or "copy". */
  origin?: string;
  /** The id of that tree's draft. */
  parent?: string;
}

/** The large parts of a tree, which are written only when they change. */
export type StoredParts = Pick<Tree, 'files' | 'recordings' | 'forms' | 'connection'>;

/** The range of keys that start with `prefix`. It ends at `[]` because IndexedDB sorts arrays after strings. */
export function under(...prefix: string[]): IDBKeyRange {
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
export async function writeDraft(
  { id, editedAt, source, tree }: Draft,
  stored?: StoredParts,
): Promise<boolean> {
  const { files, recordings, forms, connection, ...rest } = tree;
  const fileCount = Object.keys(files).length;
  const { active = '', selection: { line } = { line: 1 } } = tree;
  const excerpt = truncate(files[active]?.split('\n', line)[line - 1]?.trim() ?? '', MAX_EXCERPT_LENGTH);
  const title = getTreeName(files);
  const disk = connection && {
    folder: connection.folder.name,
    unsaved: listUnsaved(connection.base, { files, folders: tree.folders ?? [] }).length,
  };
  const header: Header = { ...rest, format: FORMAT, id, title, fileCount, excerpt, disk, editedAt, source };
  return inStore('readwrite', async (store) => {
    const found = store.count(['draft', id]);
    if (!stored) store.delete(under('file', id));
    for (const { kind, file } of diffFiles(stored?.files ?? {}, files)) {
      if (kind === 'delete') store.delete(['file', id, file]);
      else store.put(files[file], ['file', id, file]);
    }
    if (!recordings?.length) store.delete(['recordings', id]);
    else if (recordings !== stored?.recordings) store.put(recordings, ['recordings', id]);
    if (!forms) store.delete(['forms', id]);
    else if (forms !== stored?.forms) store.put(forms, ['forms', id]);
    if (!connection) store.delete(['connection', id]);
    // A draft may be all that is left of some work, so it takes in nothing from disk until the user says so.
    else if (connection !== stored?.connection)
      store.put({ ...connection, isPaused: true }, ['connection', id]);
    store.put(header, ['draft', id]);
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return !stored || found.result > 0;
  });
}

/** Undefined when there is no such draft. Throws for one that this release cannot read. */
export async function readDraft(id: string): Promise<Draft | undefined> {
  const [header, records, recordings, forms, connection] = await inStore('readonly', (store) =>
    Promise.all([
      promisifyRequest<Header | undefined>(store.get(['draft', id])),
      textsUnder(store, 'file', id),
      promisifyRequest<Tree['recordings']>(store.get(['recordings', id])),
      promisifyRequest<Tree['forms']>(store.get(['forms', id])),
      promisifyRequest<Tree['connection']>(store.get(['connection', id])),
    ]),
  );
  if (!header) return undefined;
  if (header.format !== FORMAT) throw new Error('A newer release saved it. Reload the page to get that one.');
  // Only the settings are held to a link's rules: a draft may be larger than a link.
  const settings = readLinkState({ ...header, files: {} });
  const files = Object.fromEntries(records);
  const { editedAt, source, folders, included, hidden, active, withholdsOutput } = header;
  return {
    id,
    editedAt,
    source,
    tree: {
      ...settings,
      files,
      folders,
      included,
      hidden,
      active,
      recordings,
      withholdsOutput,
      forms,
      connection,
    },
  };
}

export async function deleteDraft(id: string): Promise<void> {
  await inStore('readwrite', (store) => {
    for (const kind of ['draft', 'file', 'recordings', 'forms', 'connection', 'name'])
      store.delete(under(kind, id));
    return promisifyRequest(store.transaction);
  });
}

/** The texts under a prefix, each with the last part of its key. */
export async function textsUnder(store: IDBObjectStore, ...prefix: string[]): Promise<[string, string][]> {
  const [keys, texts] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(...prefix))),
    promisifyRequest(store.getAll(under(...prefix))),
  ]);
  return keys.map((key, index) => [String(Array.isArray(key) && key.at(-1)), String(texts[index])]);
}
