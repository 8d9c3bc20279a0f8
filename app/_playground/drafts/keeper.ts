import { createStore } from 'zustand/vanilla';
import { cached, type Files, onDemand } from '../../../lib/core';
import { sameInput } from '../engine/client';
import { downloadZip } from '../files/downloads';
import { loadOpening } from '../files/on-demand';
import type { PlaygroundState, PlaygroundStore, Tree } from '../store/state';
import { snapshotTree } from '../store/trees';
import { connect, type Draft, deleteDraft, readDraft, writeDraft } from './database';
import { requestPersistence } from './persistence';
import { latestDraft, tabDraft, unloadBackup } from './stored-values';
import { readUnloadBackup, writeUnloadBackup } from './unload-backup';
import { DraftWriter } from './writer';

const VIEW_KEYS = [
  'active',
  'selection',
  'pane',
  'included',
  'withholdsOutput',
  'inputs',
  'forms',
  'connection',
] as const;

const loadList = onDemand(() => import('./list'));
const keepers = new WeakMap<PlaygroundStore, DraftKeeper>();

export function getKeeper(store: PlaygroundStore): DraftKeeper {
  return cached(keepers, store, () => new DraftKeeper(store));
}

export interface DraftStatus {
  /** The id of the draft that edits are saved to. */
  current?: string;
  /** The id of the draft on screen, which is not `current` if another tab holds it. */
  shown?: string;
  /** Why the latest write failed. */
  failure?: string;
}

export interface LoadedDraft extends Draft {
  /** False when another tab holds it, so that this one may only copy it. */
  isHeld: boolean;
}

/**
 * Saves whatever is edited in a store. Each tree that is opened becomes a draft of its own at its first edit,
 * and a draft is written only by the tab that holds its lock, so nothing overwrites one.
 */
export class DraftKeeper {
  readonly status = createStore<DraftStatus>(() => ({}));
  readonly #store: PlaygroundStore;
  /** Every draft that has been on screen keeps its writer, since Undo can bring it back. */
  readonly #writers = new Map<string, DraftWriter>();
  /** The functions that release this tab's locks, by draft id. */
  readonly #locks = new Map<string, () => void>();
  #writer: DraftWriter | undefined;
  /** The ids of the drafts that were opened while another tab held them. */
  readonly #borrowed = new WeakMap<Files, string>();
  /** The draft that was on screen before this tree. */
  #previous: string | undefined;

  constructor(store: PlaygroundStore) {
    this.#store = store;
  }

  /** Returns a function that stops saving. */
  start(): () => void {
    // A failure is worth a notice only once there is something to save.
    connect().catch(() => {});
    this.#store.setState({ findDraftName: () => this.#findName().catch(() => undefined) });
    const unsubscribe = this.#store.subscribe((state, before) => this.#follow(state, before));
    const flush = () => {
      for (const writer of this.#writers.values()) writer.flush();
    };
    const warn = (event: Event) => {
      if ([...this.#writers.values()].some((writer) => writer.isBehind)) event.preventDefault();
      flush();
    };
    const backUpPending = () => {
      flush();
      for (const { isWriting, draft } of this.#writers.values()) if (isWriting) writeUnloadBackup(draft);
    };
    addEventListener('beforeunload', warn);
    addEventListener('pagehide', backUpPending);
    // A phone may end a hidden page without another event.
    addEventListener('visibilitychange', flush);
    return () => {
      unsubscribe();
      flush();
      removeEventListener('visibilitychange', flush);
      removeEventListener('beforeunload', warn);
      removeEventListener('pagehide', backUpPending);
      for (const id of this.#locks.keys()) this.#forget(id);
      this.#writer = undefined;
      this.status.setState({}, true);
    };
  }

  async load(id: string): Promise<LoadedDraft | undefined> {
    const known = this.#writers.get(id);
    if (known) return { ...known.draft, isHeld: true };
    // The lock comes first, so that what is read cannot change afterwards.
    const isHeld = await this.#acquireLock(id);
    const stored = await readDraft(id);
    const backup = readUnloadBackup(id, stored);
    const found = backup ?? stored;
    const draft = found && { ...found, tree: await withHidden(found.tree) };
    try {
      if (isHeld && backup) await writeDraft(backup);
    } catch {
      // The draft still opens, and its first edit reports the storage failure.
      return draft && { ...draft, isHeld: false };
    }
    if (isHeld) unloadBackup(id).set(undefined);
    return draft && { ...draft, isHeld };
  }

  /** Puts a draft on screen. With a label, a notice offers Undo. */
  show({ isHeld, ...draft }: LoadedDraft, label?: string): void {
    if (!isHeld) this.#borrowed.set(draft.tree.files, draft.id);
    else if (!this.#writers.has(draft.id)) this.#addWriter(draft, true);
    this.#store.getState().replaceTree(draft.tree, label);
  }

  /** Resumes saving to a draft whose files are already on screen. */
  adopt({ id, editedAt, source, tree }: Draft): void {
    this.#use(this.#addWriter({ id, editedAt, source, tree }, true));
  }

  /** Deletes a draft. If it is on screen, its text stays there and becomes a new draft at the next edit. */
  async delete(id: string): Promise<void> {
    if (this.status.getState().shown === id) this.#use(undefined);
    // A write that came after the deletion would bring the draft back.
    this.#writers.get(id)?.flush();
    await deleteDraft(id);
    unloadBackup(id).set(undefined);
    this.#forget(id);
    // The deletion may have freed enough space for failed writes to succeed.
    for (const writer of this.#writers.values()) if (writer.isBehind) writer.save({});
  }

  async #findName(): Promise<string | undefined> {
    const { shown } = this.status.getState();
    return shown && (await (await loadList()).listDrafts()).find(({ id }) => id === shown)?.name;
  }

  #follow(state: PlaygroundState, before: PlaygroundState): void {
    if (state.generation !== before.generation) {
      this.#previous = this.status.getState().shown;
      const writer = [...this.#writers.values()].find(({ draft }) => draft.tree.files === state.files);
      this.#use(writer, this.#borrowed.get(state.files));
    } else if (
      !sameInput(state, before) ||
      state.folders !== before.folders ||
      state.recordings !== before.recordings ||
      state.edited > before.edited ||
      (state.edited && (state.inputs !== before.inputs || state.forms !== before.forms))
    ) {
      this.#saveEdit(state);
    } else if (VIEW_KEYS.some((key) => state[key] !== before[key])) {
      this.#writer?.save({ tree: snapshotDraft(state) });
    }
  }

  #saveEdit(state: PlaygroundState): void {
    const edit = { tree: snapshotDraft(state), editedAt: Date.now() };
    if (!this.#writer) {
      // `crypto.randomUUID` is missing on plain HTTP.
      const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
      void this.#acquireLock(id);
      const original = this.status.getState().shown;
      const lineage = original
        ? { origin: 'copy', parent: original }
        : { origin: state.origin, parent: this.#previous };
      this.#use(this.#addWriter({ id, ...edit, source: { createdAt: edit.editedAt, ...lineage } }, false));
      if (original)
        state.notify({ message: 'Another tab may be using this draft, so your changes go to a copy.' });
    }
    this.#writer?.save(edit);
    latestDraft.set(this.#writer?.draft.id);
    if (state.edited) requestPersistence();
  }

  #use(writer: DraftWriter | undefined, borrowed?: string): void {
    const current = writer?.draft.id;
    this.#writer = writer;
    tabDraft.set(current ?? borrowed);
    this.status.setState({ current, shown: current ?? borrowed });
  }

  #addWriter(draft: Draft, isStored: boolean): DraftWriter {
    const writer = new DraftWriter(draft, isStored, (error) => this.#report(error));
    this.#writers.set(draft.id, writer);
    return writer;
  }

  #report(error: unknown): void {
    const failure = error === undefined ? undefined : describeFailure(error);
    const { failure: last } = this.status.getState();
    if (failure === last) return;
    this.status.setState({ failure });
    const { notices, notify, dismiss } = this.#store.getState();
    for (const { id, message } of notices) if (message === last) dismiss(id);
    const action = { label: 'Download a zip', run: () => void downloadZip(this.#store) };
    if (failure) notify({ tone: 'warning', message: failure, action });
  }

  /** Tries to take the draft's lock. It always fails where there are no Web Locks, as on plain HTTP. */
  #acquireLock(id: string): Promise<boolean> {
    return new Promise<boolean>((resolve, reject) => {
      if (this.#locks.has(id)) return resolve(true);
      const keep = (lock: Lock | null) => {
        resolve(lock !== null);
        return lock && new Promise<void>((release) => this.#locks.set(id, release));
      };
      navigator.locks.request(`alp-playground:draft:${id}`, { ifAvailable: true }, keep).catch(reject);
    }).catch(() => false);
  }

  #forget(id: string): void {
    this.#locks.get(id)?.();
    this.#locks.delete(id);
    this.#writers.delete(id);
  }
}

function snapshotDraft(state: PlaygroundState): Tree {
  return { ...snapshotTree(state), connection: state.connection };
}

/** Fills in `hidden` from the `.gitignore` files, for a draft that was stored without it. */
async function withHidden(tree: Tree): Promise<Tree> {
  if (tree.hidden || !Object.keys(tree.files).some((path) => path.endsWith('.gitignore'))) return tree;
  const { listGitignored } = await loadOpening();
  return { ...tree, hidden: listGitignored(tree.files) };
}

function describeFailure(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return isFull
    ? 'Your changes are not being saved: the browser’s storage is full. Delete some drafts, or keep a zip.'
    : 'Your changes are not being saved: the browser has blocked storage. Keep a link or a zip.';
}
