import { count, type Files, getOwn, quote } from '../../../lib/core';
import {
  applyChanges,
  type Changes,
  type Comparison,
  type Conflict,
  compareWithDisk,
  type LeftOut,
  listUnsaved,
  type OnDisk,
  resolveConflicts,
  saveTree,
} from '../../../lib/files';
import { pickedCandidates } from '../files/disk';
import { describeFiles } from '../files/opening';
import type { Connection, PlaygroundData, PlaygroundStore } from '../store/state';
import type { Move } from '../store/steps';
import { getUnsaved } from '../store/unsaved';
import { type Added, findAdded } from './added-files';
import { type Access, FolderDisk, isMissing, isRefused } from './folder-disk';
import { listNames, Messages } from './messages';
import { addMoves, findDiskMoves, followImports } from './moves';
import { restore } from './restore';
import { takeIn } from './take-in';

/** One save or reading runs at a time in all tabs, since two may have the same folder. */
const LOCK = 'alp-playground:disk';

/** Keeps the tree that is on screen in step with its folder. It does nothing more once another tree is opened. */
export class FolderSync {
  readonly #store: PlaygroundStore;
  readonly #generation: number;
  readonly #disk: FolderDisk;
  readonly #name: string;
  readonly #messages: Messages;
  /** What the last search for added files went by, and the files that it could not open. */
  #searched: { listing: string; base: Connection['base']; failed: ReadonlySet<string> } | undefined;

  constructor(store: PlaygroundStore, { folder, top }: Connection) {
    this.#store = store;
    this.#generation = store.getState().generation;
    this.#disk = new FolderDisk(folder, top);
    this.#name = quote(folder.name);
    this.#messages = new Messages(store, () => this.connection !== undefined);
  }

  get connection(): Connection | undefined {
    const { generation, connection } = this.#store.getState();
    return generation === this.#generation ? connection : undefined;
  }

  /** Asks for the folder, if the browser has not granted it. This needs a click or a key. */
  async connect(mode: Access): Promise<boolean> {
    const isGranted = await this.#disk.requestAccess(mode);
    if (isGranted && this.connection?.isPaused) this.#update({ isPaused: false });
    const access = mode === 'read' ? 'read' : 'save to';
    if (isGranted) for (const topic of ['save', 'folder'] as const) this.#messages.say(topic, false);
    else this.#messages.fail(`The browser did not allow this page to ${access} ${this.#name}.`);
    return isGranted;
  }

  async reconnect(): Promise<void> {
    if (!(await this.connect('read'))) return;
    await this.refresh();
    await this.search(true);
  }

  offerToReconnect(): void {
    const action = { label: 'Reconnect', run: () => void this.reconnect() };
    this.#messages.say('folder', { message: `These files are from the folder ${this.#name}.`, action });
  }

  /** Takes in the changes to the tree's files. */
  refresh(): Promise<void> {
    return this.#inBackground(() => navigator.locks.request(LOCK, () => this.#compare()));
  }

  /** Takes in the files that were added. Unless it `isThorough`, it stops early if no name and no text has changed. */
  search(isThorough: boolean): Promise<void> {
    return this.#inBackground(async (connection) => {
      const candidates = await pickedCandidates(connection.folder);
      const [listing, last] = [candidates.map(({ path }) => path).join('\0'), this.#searched];
      if (!isThorough && listing === last?.listing && connection.base === last.base) return;
      const added = await findAdded(candidates, connection);
      if (added.paths.length > 0) await navigator.locks.request(LOCK, () => this.#compare(added));
      this.#searched = {
        listing,
        base: connection.base,
        failed: new Set(added.failures.map(({ path }) => path)),
      };
      // The first search finds what the opening has reported.
      const failures = added.failures.filter(({ path }) => last && !last.failed.has(path));
      if (failures.length > 0) this.#messages.warn('added', describeFiles('Could not open', failures));
    });
  }

  /** Saves, unless there are conflicts: then it writes nothing, and gives them. */
  async save(): Promise<readonly Conflict[]> {
    const conflicts = await this.#save();
    if (conflicts.every(({ theirs }) => theirs !== undefined)) return conflicts;
    // A file that has gone may have been moved, which only a search shows.
    await this.search(true);
    return this.#save();
  }

  async #save(): Promise<readonly Conflict[]> {
    try {
      return await navigator.locks.request(LOCK, async () => {
        const { conflicts = [], blocked = [] } = (await this.#compare(undefined, true)) ?? {};
        if (blocked.length > 0)
          this.#messages.fail(`Nothing was saved. ${describeFiles('Could not write', blocked)}`);
        else if (conflicts.length === 0) await this.#write();
        return blocked.length > 0 ? [] : conflicts;
      });
    } catch (error) {
      this.#messages.fail(`Nothing was saved. ${this.#explain(error)}`);
      return [];
    }
  }

  /** Records that the user has seen the disk's side of these conflicts, and takes it for the `yielded` paths. */
  resolve(conflicts: readonly Conflict[], yielded: ReadonlySet<string>): void {
    const state = this.#store.getState();
    const { incoming, settled } = resolveConflicts(state.files, conflicts, yielded);
    const moves = conflicts.flatMap(({ path, movedTo, movedFrom }) => {
      const move = { from: movedTo ?? path, to: movedFrom ?? path };
      return move.from !== move.to && incoming.has(move.from) && incoming.has(move.to) ? move : [];
    });
    const changes = new Map(incoming);
    for (const [path, text] of followImports(state.files, moves))
      if (!yielded.has(path)) changes.set(path, text);
    this.#rebase(settled, takeIn(state, changes, [], moves));
    if (changes.size === 0 || !this.connection) return;
    // This has no topic, so no later notice replaces it: nothing else holds the text that was given up.
    state.notify({
      message: `Kept the disk’s ${listNames([...yielded])}.`,
      action: { label: 'Undo', run: () => void this.#restore(state, changes, moves) },
      isPinned: conflicts.some(({ path, ours }) => yielded.has(path) && ours !== undefined),
    });
  }

  async #compare(
    added?: Added,
    isSaving = false,
  ): Promise<{ conflicts: Conflict[]; blocked: LeftOut[] } | undefined> {
    const before = this.connection?.base;
    if (!before) return undefined;
    const tree = this.#store.getState();
    const paths = new Set([
      ...Object.keys(before.files),
      ...Object.keys(tree.files),
      ...(added?.paths ?? []),
    ]);
    const gone = new Set<string>();
    for (const folder of before.folders) if (!(await this.#disk.hasFolder(folder))) gone.add(folder);
    const theirs = await this.#disk.readAll([...paths], new Set(isSaving ? listUnsaved(before, tree) : []));

    // The user may have gone on working while the disk was read.
    const base = this.connection?.base;
    if (!base) return undefined;
    const now = this.#store.getState();
    for (const path of Object.keys(tree.files))
      if (!Object.hasOwn(now.files, path) && !Object.hasOwn(base.files, path)) theirs.delete(path);
    const remaining = (all: readonly string[]) => all.filter((folder) => !gone.has(folder));
    if (gone.size > 0)
      this.#update(
        { base: { ...base, folders: remaining(base.folders) } },
        { folders: remaining(now.folders) },
      );
    const { incoming, settled, unreadable, ...found } = this.#followDiskMoves(theirs, added?.ignored);
    this.#takeIn(incoming, settled, added?.ignored);
    const state = this.#store.getState();
    const { files } = state;
    const conflicts = addMoves(found.conflicts, state);

    const lost = unreadable.filter(({ path }) => Object.hasOwn(base.files, path));
    this.#messages.warn('folder', false);
    this.#messages.warn('unreadable', lost.length > 0 && describeFiles('Can no longer read', lost));
    const names = listNames(conflicts.map(({ path }) => path));
    this.#messages.warn(
      'conflicts',
      conflicts.length > 0 && `The disk has another version of ${names}. Save will ask which to keep.`,
    );
    const isUnsaved = ({ path }: LeftOut) =>
      Object.hasOwn(files, path) && files[path] !== getOwn(base.files, path);
    return { conflicts, blocked: unreadable.filter(isUnsaved) };
  }

  /** Compares with the disk, once the files that were edited here are where another program has moved them. */
  #followDiskMoves(theirs: ReadonlyMap<string, OnDisk>, ignored?: readonly string[]): Comparison {
    const state = this.#store.getState();
    const base = this.connection?.base.files ?? {};
    const comparison = compareWithDisk(base, state.files, theirs);
    const moves = findDiskMoves(base, comparison.conflicts, comparison.incoming);
    if (moves.length === 0) return comparison;
    const rename = (files: Files): Changes =>
      new Map(moves.flatMap(({ from, to }) => [[from, undefined] as const, [to, files[from]] as const]));
    const [newBase, changes] = [rename(base), rename(state.files)];
    this.#rebase(newBase, takeIn(state, changes, ignored, moves));
    const message = `Your unsaved edits followed a move on disk to ${listNames(moves.map(({ to }) => to))}.`;
    this.#messages.say('moved', { message });
    return compareWithDisk(applyChanges(base, newBase), applyChanges(state.files, changes), theirs);
  }

  async #write(): Promise<void> {
    const before = this.connection?.base;
    if (!before) return;
    const tree = this.#store.getState();
    const { paths, deleted } = getUnsaved(tree);
    if (paths.length === 0)
      return this.#messages.say('save', { message: `Everything is saved in ${this.#name}.` });
    this.#messages.say('save', { message: `Saving to ${this.#name}…` });
    const { base, failure, copies, keptFolders } = await saveTree(this.#disk, before, tree);
    this.#update(failure ? { base } : { base, origins: undefined });
    if (failure) {
      const spare = copies.length > 0 ? ` A spare copy is in ${listNames(copies)}.` : '';
      const message = `Saving to ${this.#name} stopped at ${quote(failure.path)}: ${failure.reason}.${spare}`;
      return this.#messages.fail(message);
    }
    const left = new Set(keptFolders);
    const gone = deleted.filter((path) => !left.has(path));
    const sentences = [
      `Saved ${count(paths.length, 'change')} to ${this.#name}.`,
      gone.length > 0 && `Deleted ${listNames(gone)}.`,
      left.size > 0 && `Left ${listNames(keptFolders)} there, with the files that were not opened.`,
    ];
    this.#messages.say('save', { tone: 'success', message: sentences.filter(Boolean).join(' ') });
  }

  #takeIn(incoming: Changes, settled: Changes, ignored?: readonly string[]): void {
    const before = this.#store.getState();
    if (settled.size > 0) this.#rebase(settled, takeIn(before, incoming, ignored));
    if (incoming.size === 0) return;
    const canUndo = [...incoming.keys()].some((path) => Object.hasOwn(before.files, path));
    this.#messages.say('incoming', {
      message: `Updated from disk: ${listNames([...incoming.keys()])}.`,
      action: canUndo ? { label: 'Undo', run: () => void this.#restore(before, incoming) } : undefined,
    });
  }

  #restore(before: PlaygroundData, incoming: Changes, moves: readonly Move[] = []): Promise<void> {
    return navigator.locks.request(LOCK, () => {
      if (!this.connection) return;
      const restored = restore(this.#store.getState(), before, incoming, moves);
      if (restored) this.#store.setState(restored);
      else this.#messages.warn('incoming', 'That cannot be undone: the text has been edited since.');
    });
  }

  #rebase(changes: Changes, state: Partial<PlaygroundData>): void {
    const base = this.connection?.base;
    if (base) this.#update({ base: { ...base, files: applyChanges(base.files, changes) } }, state);
  }

  /** The tree and its base change at once, so that a draft never has one without the other. */
  #update(change: Partial<Connection>, state?: Partial<PlaygroundData>): void {
    const { connection } = this;
    if (!connection) return;
    const next = { ...connection, ...change };
    const origins = [...(next.origins ?? [])].filter(([, from]) => Object.hasOwn(next.base.files, from));
    this.#store.setState({ ...state, connection: { ...next, origins: new Map(origins) } });
  }

  async #inBackground(job: (connection: Connection) => Promise<unknown>): Promise<void> {
    const { connection } = this;
    if (!connection || connection.isPaused) return;
    await job(connection).catch((error) => this.#messages.warn('folder', this.#explain(error)));
  }

  #explain(error: unknown): string {
    if (isMissing(error))
      return `The folder ${this.#name} has been moved or removed. Your files are still here.`;
    if (!isRefused(error)) return error instanceof Error ? error.message : String(error);
    this.#update({ isPaused: true });
    return `The browser no longer lets this page read ${this.#name}. Reconnect to ask again.`;
  }
}
