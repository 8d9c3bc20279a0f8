import { count, getOwn, quote } from '../../../lib/core';
import {
  applyChanges,
  type Changes,
  type Conflict,
  compareWithDisk,
  type LeftOut,
  listUnsaved,
  resolveConflicts,
  saveTree,
  TakenPaths,
} from '../../../lib/files';
import { pickedCandidates } from '../files/disk';
import { describeFiles } from '../files/opening';
import type { Connection, PlaygroundData, PlaygroundStore } from '../store/state';
import { type Added, findAdded } from './added-files';
import { type Access, FolderDisk, isMissing, isRefused } from './folder-disk';
import { listNames, Messages } from './messages';
import { findMovedFrom, takeIn } from './take-in';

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
    const origins = new Map([...yielded].map((path) => [path, findMovedFrom(state, path)]));
    const { incoming, settled } = resolveConflicts(state.files, conflicts, origins);
    const hidden = state.hidden.flatMap((path) => origins.get(path) ?? []);
    this.#takeIn(incoming, settled, hidden);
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
    const { files, folders } = this.#store.getState();
    for (const path of Object.keys(tree.files))
      if (!Object.hasOwn(files, path) && !Object.hasOwn(base.files, path)) theirs.delete(path);
    const { incoming, settled, conflicts, unreadable } = compareWithDisk(base.files, files, theirs);
    const remaining = (all: readonly string[]) => all.filter((folder) => !gone.has(folder));
    if (gone.size > 0)
      this.#update({ base: { ...base, folders: remaining(base.folders) } }, { folders: remaining(folders) });
    this.#takeIn(incoming, settled, added?.ignored);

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

  async #write(): Promise<void> {
    const before = this.connection?.base;
    if (!before) return;
    const tree = this.#store.getState();
    const changes = listUnsaved(before, tree).length;
    if (changes === 0)
      return this.#messages.say('save', { message: `Everything is saved in ${this.#name}.` });
    this.#messages.say('save', { message: `Saving to ${this.#name}…` });
    const { base, failure, copies, keptFolders } = await saveTree(this.#disk, before, tree);
    this.#update({ base });
    if (failure) {
      const spare = copies.length > 0 ? ` A spare copy is in ${listNames(copies)}.` : '';
      const message = `Saving to ${this.#name} stopped at ${quote(failure.path)}: ${failure.reason}.${spare}`;
      return this.#messages.fail(message);
    }
    const kept =
      keptFolders.length > 0
        ? ` Left ${listNames(keptFolders)} there, with the files that were not opened.`
        : '';
    this.#messages.say('save', {
      tone: 'success',
      message: `Saved ${count(changes, 'change')} to ${this.#name}.${kept}`,
    });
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

  /** Brings back the texts that were replaced from disk. They leave the base, so Save asks before it writes over any. */
  #restore(before: PlaygroundData, incoming: Changes): Promise<void> {
    return navigator.locks.request(LOCK, () => {
      const state = this.#store.getState();
      const taken = new TakenPaths(Object.keys(state.files));
      const paths = [...incoming]
        .filter(([path, text]) => Object.hasOwn(before.files, path) && getOwn(state.files, path) === text)
        .flatMap(([path, text]) => (text === undefined && taken.clashes(path) ? [] : [path]));
      const texts = new Map(paths.map((path) => [path, before.files[path]]));
      this.#rebase(new Map(paths.map((path) => [path, undefined])), takeIn(state, texts, before.hidden));
      if (paths.length === 0)
        this.#messages.warn('incoming', 'That cannot be undone: the text has been edited since.');
    });
  }

  #rebase(changes: Changes, state: Partial<PlaygroundData>): void {
    const base = this.connection?.base;
    if (base) this.#update({ base: { ...base, files: applyChanges(base.files, changes) } }, state);
  }

  /** The tree and its base change at once, so that a draft never has one without the other. */
  #update(change: Partial<Connection>, state?: Partial<PlaygroundData>): void {
    const { connection } = this;
    if (connection) this.#store.setState({ ...state, connection: { ...connection, ...change } });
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
