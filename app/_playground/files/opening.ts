import { count, printable } from '../../../lib/core';
import { findProjectFolder, type LeftOut, listGitignored, type OpenedTree } from '../../../lib/files';
import type { PlaygroundStore } from '../store/state';
import { keepProfile, snapshotTree } from '../store/trees';

export { openFiles } from '../../../lib/files';
export { listGitignored };

/** A notice names at most this many files, since a zip can list millions. */
const MAX_NAMED = 1_000;
const NOTHING_FOUND =
  'Nothing was opened: there is no .alp file and no .context/ folder. ' +
  'Choose the folder of a project, or drop its .alp folder or single .alp files.';
const WITHOUT_ROOT =
  'Ignore files beside that folder cannot be seen. To have them obeyed, open the folder above it.';

/**
 * Replaces the tree with the files read, and reports those left out. If none was read, the current work stays.
 * `reopen` opens the same source again, with more of its files.
 */
export function showOpened(
  store: PlaygroundStore,
  { name, files, folders, failures, skipped, others }: OpenedTree,
  reopen: (include: string[], addsToTree: boolean) => void,
): void {
  const { notify, replaceTree } = store.getState();
  const loaded = Object.keys(files).length;
  const passedOver = others > 0 ? `. Passed over ${count(others, 'other file')}.` : '';
  if (loaded > 0) {
    const label = `Opened ${count(loaded, 'file')}${name === undefined ? '' : ` from ${name}`}${passedOver}`;
    replaceTree(keepProfile({ files, folders, hidden: listGitignored(files) }, store.getState()), label);
  } else if (failures.length + skipped.length === 0) notify({ tone: 'error', message: NOTHING_FOUND });

  if (loaded > 0 && name === undefined && Object.keys(files).every(findProjectFolder))
    notify({ message: WITHOUT_ROOT });
  if (failures.length > 0) notify({ tone: 'error', message: describe('Could not open', failures) });
  if (skipped.length === 0) return;
  // Skipped files such as `secrets.json` are reported, but only those with an ALP extension can be opened anyway.
  const addable = skipped.map(({ path }) => path).filter((path) => /\.alp(\.txt)?$/i.test(path));
  const action = { label: 'Open anyway', run: () => reopen(addable, loaded > 0) };
  const message = describe('Did not load', skipped);
  notify({ tone: 'warning', message, action: addable.length > 0 ? action : undefined });
}

/** Adds files that were left out at first, and keeps what has been edited since. */
export function showAdded(store: PlaygroundStore, opened: OpenedTree, paths: readonly string[]): void {
  const { files, failures } = opened;
  const state = store.getState();
  const wanted = new Set(paths);
  const added = Object.entries(files).filter(
    ([path]) => wanted.has(path) && !Object.hasOwn(state.files, path),
  );
  if (added.length > 0) {
    const hidden = [
      ...new Set([...state.hidden, ...listGitignored(files).filter((path) => wanted.has(path))]),
    ];
    const tree = { ...snapshotTree(state), files: { ...state.files, ...Object.fromEntries(added) }, hidden };
    state.replaceTree(tree, `Added ${count(added.length, 'file')}`);
  }
  const failed = failures.filter(({ path }) => wanted.has(path));
  if (failed.length > 0) state.notify({ tone: 'error', message: describe('Could not open', failed) });
}

function describe(verb: string, files: readonly LeftOut[]): string {
  const lines = files.slice(0, MAX_NAMED).map(({ path, reason }) => printable(`\`${path}\`: ${reason}.`));
  if (files.length > MAX_NAMED) lines.push(`And ${count(files.length - MAX_NAMED, 'other')}.`);
  return [`${verb} ${count(files.length, 'file')}:`, ...lines].join('\n');
}
