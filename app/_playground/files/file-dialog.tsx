import {
  covers,
  createFolder,
  getEntryName,
  getEntryParent,
  isFolder,
  moveEntry,
  resolveName,
} from '../../../lib/files';
import { usePlaygroundStore } from '../store/context';
import { commit, type FileDialogProps, moveLabel, shownName } from './file-commands';
import { NewFileDialog } from './new-file-dialog';
import { PathDialog } from './path-dialog';

export const FILE_DIALOGS = {
  'new-file': NewFileDialog,
  'new-folder': NewFolderDialog,
  rename: RenameDialog,
  move: MoveDialog,
};

function NewFolderDialog({ path, onDone, onClose }: FileDialogProps) {
  const store = usePlaygroundStore();
  function submit(typed: string): string | undefined {
    const name = resolveName('', typed === path ? '' : typed, 'folder');
    if (name.refusal !== undefined) return name.refusal;
    const refusal = commit(store, createFolder(store.getState(), name.path), {
      label: `Created ${name.path}`,
    });
    if (!refusal) onDone(name.path);
    return refusal;
  }
  return (
    <PathDialog
      title="New folder"
      label="Path"
      action="Create"
      initial={path}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}

function useMove({ path, onDone }: FileDialogProps) {
  const store = usePlaygroundStore();
  return (to: string, label: string): string | undefined => {
    if (to === path) return undefined;
    const refusal = commit(store, moveEntry(store.getState(), path, to), { label });
    if (!refusal) onDone(to);
    return refusal;
  };
}

function RenameDialog(props: FileDialogProps) {
  const { path, onClose } = props;
  const move = useMove(props);
  function submit(typed: string): string | undefined {
    if (typed === getEntryName(path)) return undefined;
    const name = resolveName(getEntryParent(path), typed, isFolder(path) ? 'folder' : 'file');
    return name.refusal === undefined ? move(name.path, `Renamed ${shownName(path)}`) : name.refusal;
  }
  return (
    <PathDialog
      title={`Rename ${shownName(path)}`}
      label="Name"
      action="Rename"
      initial={getEntryName(path)}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}

function MoveDialog(props: FileDialogProps) {
  const { path, folders, onClose } = props;
  const move = useMove(props);
  function submit(typed: string): string | undefined {
    if (typed === '') return 'Choose a folder, or type a new one.';
    const known = typed === '/' ? '' : typed;
    const folder = folders.has(known) ? { path: known } : resolveName('', typed, 'folder');
    return 'path' in folder
      ? move(folder.path + shownName(path), moveLabel(path, folder.path))
      : folder.refusal;
  }
  const choices = [...folders.keys()]
    .filter((folder) => folder !== getEntryParent(path) && !covers(path, folder))
    .sort()
    .map((folder) => (folder === '' ? { value: '/', note: 'The top level' } : { value: folder }));
  return (
    <PathDialog
      title={`Move ${shownName(path)}`}
      label="To folder"
      action="Move"
      initial=""
      choicesLabel="Folders"
      choices={(typed) => choices.filter(({ value }) => value.includes(typed.trim()))}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
