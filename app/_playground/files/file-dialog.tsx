import {
  covers,
  createFolder,
  getEntryName,
  getEntryParent,
  moveEntry,
  type Refusable,
  resolveName,
  resolveNewPath,
  resolveRename,
} from '../../../lib/files';
import { usePlaygroundStore } from '../store/context';
import { commit, type FileDialogProps, moveLabel, shownName } from './file-commands';
import { NewFileDialog } from './new-file-dialog';
import { PathDialog } from './path-dialog';
import { PathResult } from './path-result';

export const FILE_DIALOGS = {
  'new-file': NewFileDialog,
  'new-folder': NewFolderDialog,
  rename: RenameDialog,
  move: MoveDialog,
};

function NewFolderDialog({ path, onDone, onClose }: FileDialogProps) {
  const store = usePlaygroundStore();
  const resolve = (typed: string) => resolveNewPath(store.getState(), path, typed, 'folder');
  function submit(typed: string): string | undefined {
    const name = resolve(typed);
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
      renderResult={(typed) => <PathResult verb="Creates" name={resolve(typed)} />}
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
    const name = resolveRename(path, typed);
    return name.refusal === undefined ? move(name.path, `Renamed ${shownName(path)}`) : name.refusal;
  }
  return (
    <PathDialog
      title={`Rename ${shownName(path)}`}
      label="Name"
      action="Rename"
      initial={getEntryName(path)}
      renderResult={(typed) => <PathResult verb="Becomes" name={resolveRename(path, typed)} />}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}

function MoveDialog(props: FileDialogProps) {
  const { path, folders, onClose } = props;
  const move = useMove(props);
  function resolve(typed: string): Refusable<{ path: string }> {
    if (typed === '') return { refusal: 'Choose a folder, or type a new one.' };
    const known = typed === '/' ? '' : typed;
    const folder = folders.has(known) ? { path: known } : resolveName('', typed, 'folder');
    return 'path' in folder ? { path: folder.path + shownName(path) } : folder;
  }
  function submit(typed: string): string | undefined {
    const to = resolve(typed);
    return to.refusal === undefined ? move(to.path, moveLabel(path, getEntryParent(to.path))) : to.refusal;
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
      renderResult={(typed) => <PathResult verb="Becomes" name={resolve(typed)} />}
      choicesLabel="Folders"
      choices={(typed) => choices.filter(({ value }) => value.includes(typed.trim()))}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
