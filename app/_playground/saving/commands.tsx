import type { ReactNode } from 'react';
import type { PlaygroundStore } from '../store/state';
import { getUnsaved } from '../store/unsaved';
import { ConflictDialog } from './conflict-dialog';
import { FolderSync } from './folder-sync';
import { poll } from './poll';

const syncs = new WeakMap<PlaygroundStore, FolderSync>();

/** Starts to follow the folder of the tree on screen, unless that has begun. It ends when another tree is opened. */
export function watchFolder(store: PlaygroundStore): FolderSync | undefined {
  const { connection } = store.getState();
  const known = syncs.get(store);
  if (known?.connection) return known;
  if (!connection) return undefined;
  const sync = new FolderSync(store, connection);
  syncs.set(store, sync);
  if (connection.isPaused) sync.offerToReconnect();
  const watching = new AbortController();
  // Listing a large repository is slow, and must not hold up the changes to the files that are open.
  poll(() => sync.refresh(), watching.signal);
  poll((isReturn) => sync.search(isReturn), watching.signal);
  const unsubscribe = store.subscribe(() => sync.connection || watching.abort());
  watching.signal.addEventListener('abort', unsubscribe);
  return sync;
}

export async function reconnect(store: PlaygroundStore): Promise<void> {
  await watchFolder(store)?.reconnect();
}

export async function save(store: PlaygroundStore, showDialog: (dialog: ReactNode) => void): Promise<void> {
  const sync = watchFolder(store);
  const mode = getUnsaved(store.getState()).paths.length > 0 ? 'readwrite' : 'read';
  if (!sync || !(await sync.connect(mode))) return;
  const conflicts = await sync.save();
  if (conflicts.length === 0 || !sync.connection) return showDialog(undefined);
  showDialog(
    <ConflictDialog
      // An answer is about the texts that were shown, so it is not kept for others.
      key={Math.random()}
      conflicts={conflicts}
      onClose={() => showDialog(undefined)}
      onResolve={(answered, yielded) => {
        showDialog(undefined);
        sync.resolve(answered, yielded);
        if (sync.connection) void save(store, showDialog);
      }}
    />,
  );
}
