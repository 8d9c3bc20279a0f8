import { FilePlus, FolderOpen, FolderPlus, FolderTree } from 'lucide-react';
import { useMemo, useState } from 'react';
import { onDemand } from '../../../lib/core';
import { deleteEntry, getEntryParent, isFolder } from '../../../lib/files';
import { groupPathsByFolder } from '../../../lib/views';
import { IconButton } from '../../_ui/button';
import type { MenuItem } from '../../_ui/menu';
import { EmptyState, PaneHeader } from '../../_ui/pane';
import { usePreloaded } from '../../_ui/use-preloaded';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { getUnsaved } from '../store/unsaved';
import { DropTarget } from './drop-target';
import { EmptyProjectButton } from './empty-project-button';
import { EntryDetails } from './entry-details';
import { commit, type FileCommand, shownName } from './file-commands';
import { FileTree } from './file-tree';
import { useFolderPicker } from './open-folder';
import { TransferMenu } from './transfer-menu';

const loadDialogs = onDemand(() => import('./file-dialog'));
const loadDeletedList = onDemand(() => import('./deleted-list'));

/** `menuItems` go at the end of the pane's menu. */
export function FilesPane({ menuItems }: { menuItems: readonly MenuItem[] }) {
  const generation = usePlayground((state) => state.generation);
  const readOnly = usePlayground((state) => state.options.readOnly ?? false);
  return (
    <>
      <Files key={generation} readOnly={readOnly} menuItems={menuItems} />
      {!readOnly && <DropTarget />}
    </>
  );
}

function Files({ readOnly, menuItems }: { readOnly: boolean; menuItems: readonly MenuItem[] }) {
  const store = usePlaygroundStore();
  const folders = useFolders();
  const picker = useFolderPicker();
  const [dialog, setDialog] = useState<{ command: Exclude<FileCommand, 'delete'>; path: string }>();
  const dialogs = usePreloaded(loadDialogs, dialog !== undefined, ({ message }) => {
    setDialog(undefined);
    store.getState().notify({ tone: 'error', message });
  })?.FILE_DIALOGS;
  const hasDeleted = usePlayground((state) => getUnsaved(state).deleted.length > 0);
  const DeletedList = usePreloaded(loadDeletedList, hasDeleted, ({ message }) =>
    store.getState().notify({ tone: 'error', message }),
  )?.DeletedList;

  // The entry that commands act on is the open file, until the user moves to another.
  const active = usePlayground((state) => state.active);
  const [moved, setMoved] = useState<{ path: string; whileOpen: string | undefined }>();
  if (moved && moved.whileOpen !== active) setMoved(undefined);
  const exists = moved && folders.get(getEntryParent(moved.path))?.includes(moved.path);
  const current = exists ? moved.path : (active ?? folders.get('')?.[0]);
  const setCurrent = (path: string): void => setMoved({ path, whileOpen: store.getState().active });

  function remove(path: string): void {
    const siblings = folders.get(getEntryParent(path)) ?? [];
    const at = siblings.indexOf(path);
    const label = `Deleted ${shownName(path)}`;
    commit(store, deleteEntry(store.getState(), path), { label, announce: true });
    setCurrent(siblings[at + 1] ?? siblings[at - 1] ?? getEntryParent(path));
  }

  function run(command: FileCommand, path = current ?? ''): void {
    if (readOnly) return;
    if (command === 'delete') remove(path);
    else if (command === 'rename' || command === 'move') setDialog({ command, path });
    else setDialog({ command, path: isFolder(path) ? path : getEntryParent(path) });
  }

  const actions = !readOnly && (
    <>
      <IconButton size="small" icon={FilePlus} label="New file" onClick={() => run('new-file')} />
      <IconButton size="small" icon={FolderPlus} label="New folder" onClick={() => run('new-folder')} />
      <IconButton size="small" icon={FolderOpen} label="Open folder" onClick={picker.open} />
      {picker.input}
      <TransferMenu moreItems={menuItems} />
    </>
  );
  const FileDialog = dialog && dialogs?.[dialog.command];
  const start = !readOnly && { label: 'Create a file', run: () => run('new-file') };
  return (
    <>
      <PaneHeader title="Files" actions={actions} />
      {current === undefined ? (
        <EmptyState icon={FolderTree} title="No files" action={start} footer={<EmptyProjectButton />}>
          Drop a project folder or a zip here. It is read in your browser and never uploaded.
        </EmptyState>
      ) : (
        <FileTree
          folders={folders}
          current={current}
          readOnly={readOnly}
          onCurrent={setCurrent}
          onCommand={run}
        />
      )}
      {hasDeleted && DeletedList && <DeletedList />}
      {current !== undefined && <EntryDetails path={current} onCommand={readOnly ? undefined : run} />}

      {dialog && FileDialog && (
        <FileDialog {...dialog} folders={folders} onDone={setCurrent} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

function useFolders() {
  const files = usePlayground((state) => state.files);
  const emptyFolders = usePlayground((state) => state.folders);
  // Every keystroke makes a new `files`; only a change of names sorts them again.
  const names = useMemo(
    () => JSON.stringify([...Object.keys(files), ...emptyFolders]),
    [files, emptyFolders],
  );
  return useMemo(() => groupPathsByFolder(JSON.parse(names)), [names]);
}
