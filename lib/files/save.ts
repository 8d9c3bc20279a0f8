import { baseName, foldersAbove, getOwn } from '../core';
import type { LeftOut } from './choose';
import type { Entries } from './entries';
import { applyChanges, type OnDisk } from './sync';
import { TakenPaths } from './taken-paths';
import { listMissingFolders } from './unsaved';

/** A folder that a tree is saved to. Its paths are the tree's. */
export interface Disk {
  /** The outermost folder that can be written to. */
  top: string;
  read(path: string): Promise<OnDisk>;
  /** Makes the folders above the file too. A failure leaves the file's old text. */
  write(path: string, text: string): Promise<void>;
  remove(path: string): Promise<void>;
  makeFolder(path: string): Promise<void>;
  /** Leaves a folder that holds anything, and then gives false. */
  removeFolder(path: string): Promise<boolean>;
}

interface SavePlan {
  /** The files that get a spare copy first, since their old place is lost before they have their new one. */
  spares: string[];
  /** New files come first: one may hold the text of a file that another is about to replace. */
  writes: string[];
  deletions: string[];
  /** The innermost come first. */
  oldFolders: string[];
  /** The writes that must follow the deletions, which free their names: `a` became `A`, or a file became a folder. */
  lateWrites: string[];
  newFolders: string[];
}

export interface SaveResult {
  /** The new base. It holds what was saved before a failure too. */
  base: Entries;
  /** The deleted folders that stay on disk, since they hold something that the tree does not. */
  keptFolders: string[];
  /** Where saving stopped. */
  failure?: LeftOut;
  /** The spare copies that a failure left on disk. */
  copies: string[];
}

function planSave(base: Entries, tree: Entries): SavePlan {
  const deletions = Object.keys(base.files).filter((path) => !Object.hasOwn(tree.files, path));
  const oldFolders = listMissingFolders([...foldersAbove([...deletions, ...base.folders])], tree);
  const freed = new TakenPaths([...deletions, ...oldFolders.map((path) => path.slice(0, -1))]);
  const lateWrites = new Set(Object.keys(tree.files).filter((path) => freed.clashes(path)));
  const changed = Object.keys(tree.files).filter((path) => tree.files[path] !== getOwn(base.files, path));
  const created = changed.filter((path) => !Object.hasOwn(base.files, path));
  const replaced = changed.filter((path) => Object.hasOwn(base.files, path));
  const oldTexts = new Set(replaced.map((path) => base.files[path]));
  const swapped = replaced.filter((path) => oldTexts.has(tree.files[path]));
  return {
    spares: [...new Set([...lateWrites, ...swapped])],
    writes: [...created, ...replaced].filter((path) => !lateWrites.has(path)),
    deletions,
    oldFolders: oldFolders.sort((a, b) => b.length - a.length),
    lateWrites: [...lateWrites],
    newFolders: listMissingFolders(tree.folders, base),
  };
}

/**
 * Writes to disk what differs between `base` and `tree`, and stops at the first failure. Each file is read just before
 * it is touched, and must still be as `base` has it. Nothing is deleted until every text of the tree is on disk.
 */
export async function saveTree(disk: Disk, base: Entries, tree: Entries): Promise<SaveResult> {
  const { spares, writes, deletions, oldFolders, lateWrites, newFolders } = planSave(base, tree);
  const saved = new Map<string, string | undefined>();
  const keptFolders: string[] = [];
  const copies = new Set<string>();
  let current = '';

  async function each(paths: Iterable<string>, act: (path: string) => Promise<unknown>): Promise<void> {
    for (current of paths) await act(current);
  }

  async function saveFile(path: string, mayBeGone = false): Promise<void> {
    const [found, text] = [await disk.read(path), getOwn(tree.files, path)];
    if (typeof found === 'object') throw new Error(found.reason);
    if (found !== text) {
      if (found !== getOwn(base.files, path) && !(mayBeGone && found === undefined))
        throw new Error('it has just changed on disk');
      await (text === undefined ? disk.remove(path) : disk.write(path, text));
    }
    saved.set(path, text);
  }

  async function writeCopy(path: string): Promise<void> {
    const copy = `${disk.top}${baseName(path)}.${Math.random().toString(36).slice(2)}.tmp`;
    await disk.write(copy, tree.files[path] ?? '');
    copies.add(copy);
  }

  let failure: LeftOut | undefined;
  try {
    await each(spares, writeCopy);
    await each(writes, saveFile);
    // If a deletion takes one of these with it, the tree must not take that for a change made on disk.
    for (const path of lateWrites) saved.set(path, undefined);
    await each(deletions, saveFile);
    await each(oldFolders, async (path) => (await disk.removeFolder(path)) || keptFolders.push(path));
    await each(lateWrites, (path) => saveFile(path, true));
    await each(copies, (path) => disk.remove(path).then(() => copies.delete(path)));
    await each(newFolders, (path) => disk.makeFolder(path));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    failure = { path: current, reason: reason.replace(/\.$/, '') };
  }
  const { folders } = failure ? base : tree;
  return {
    base: { files: applyChanges(base.files, saved), folders },
    keptFolders,
    failure,
    copies: [...copies],
  };
}
