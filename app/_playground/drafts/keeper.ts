import { createStore } from 'zustand/vanilla';
import type { Files } from '../../../lib/core';
import { sameInput } from '../engine/client';
import { downloadZip } from '../files/downloads';
import { loadOpening } from '../files/on-demand';
import type { PlaygroundState, PlaygroundStore, Tree } from '../store/state';
import { snapshotTree } from '../store/trees';
import { connect, type Draft, deleteDraft, readDraft, writeDraft } from './database';
import { latestDraft, tabDraft, unloadBackup } from './stored-values';
import { readUnloadBackup, writeUnloadBackup } from './unload-backup';
import { DraftWriter } from './writer';

const VIEW_KEYS = ['active', 'selection', 'pane', 'included', 'withholdsOutput'] as const;

export interface DraftStatus {
  /** The id of the draft on screen. */
  current?: string;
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
  #borrowed: Files | undefined;

  constructor(store: PlaygroundStore) {
    this.#store = store;
  }

  /** Returns a function that stops saving. */
  start(): () => void {
    // A failure is worth a notice only once there is something to save.
    connect().catch(() => {});
    const unsubscribe = this.#store.subscribe((state, before) => this.#follow(state, before));
    const warn = (event: Event) => {
      if ([...this.#writers.values()].some((writer) => writer.isBehind)) event.preventDefault();
    };
    const backUpPending = () => {
      for (const { isWriting, draft } of this.#writers.values()) if (isWriting) writeUnloadBackup(draft);
    };
    addEventListener('beforeunload', warn);
    addEventListener('pagehide', backUpPending);
    return () => {
      unsubscribe();
      removeEventListener('beforeunload', warn);
      removeEventListener('pagehide', backUpPending);
      for (const id of this.#locks.keys()) this.#forget(id);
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
    if (!isHeld) this.#borrowed = draft.tree.files;
    else if (!this.#writers.has(draft.id)) this.#addWriter(draft, true);
    this.#store.getState().replaceTree(draft.tree, label);
    if (!isHeld) tabDraft.set(draft.id);
  }

  /** Resumes saving to a draft whose files are already on screen. */
  adopt({ id, editedAt, tree }: LoadedDraft): void {
    this.#use(this.#addWriter({ id, editedAt, tree }, true));
  }

  /** Deletes a draft. If it is on screen, its text stays there and becomes a new draft at the next edit. */
  async delete(id: string): Promise<void> {
    if (this.#writer?.draft.id === id) this.#use(undefined);
    await deleteDraft(id);
    unloadBackup(id).set(undefined);
    this.#forget(id);
    // The deletion may have freed enough space for failed writes to succeed.
    for (const writer of this.#writers.values()) if (writer.isBehind) writer.save({});
  }

  #follow(state: PlaygroundState, before: PlaygroundState): void {
    if (state.generation !== before.generation) {
      this.#use([...this.#writers.values()].find(({ draft }) => draft.tree.files === state.files));
    } else if (
      !sameInput(state, before) ||
      state.folders !== before.folders ||
      state.recordings !== before.recordings ||
      state.edited > before.edited
    ) {
      this.#saveEdit(state, before.files === this.#borrowed);
    } else if (VIEW_KEYS.some((key) => state[key] !== before[key])) {
      this.#writer?.save({ tree: snapshotTree(state) });
    }
  }

  #saveEdit(state: PlaygroundState, isCopy: boolean): void {
    const edit = { tree: snapshotTree(state), editedAt: Date.now() };
    if (!this.#writer) {
      // `crypto.randomUUID` is missing on plain HTTP.
      const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
      void this.#acquireLock(id);
      this.#use(this.#addWriter({ id, ...edit }, false));
      if (isCopy)
        state.notify({ message: 'Another tab may be using this draft, so your changes go to a copy.' });
    }
    this.#writer?.save(edit);
    latestDraft.set(this.#writer?.draft.id);
  }

  #use(writer: DraftWriter | undefined): void {
    this.#writer = writer;
    tabDraft.set(writer?.draft.id);
    this.status.setState({ current: writer?.draft.id });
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
