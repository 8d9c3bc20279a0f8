import { FilePlus, FolderInput, FolderPlus, type LucideIcon, Pencil, Trash2 } from 'lucide-react';
import { type FileChange, getEntryName, isFolder } from '../../../lib/files';
import type { Folders } from '../../../lib/views';
import type { EditOptions, PlaygroundStore } from '../store/state';

export type FileCommand = 'new-file' | 'new-folder' | 'rename' | 'move' | 'delete';

interface CommandInfo {
  command: FileCommand;
  label: string;
  icon: LucideIcon;
  shortcut?: string;
}

export const CREATE_COMMANDS: readonly CommandInfo[] = [
  { command: 'new-file', label: 'New file', icon: FilePlus },
  { command: 'new-folder', label: 'New folder', icon: FolderPlus },
];

export const ENTRY_COMMANDS: readonly CommandInfo[] = [
  { command: 'rename', label: 'Rename', icon: Pencil, shortcut: 'F2' },
  { command: 'move', label: 'Move', icon: FolderInput, shortcut: 'Shift+F2' },
  { command: 'delete', label: 'Delete', icon: Trash2, shortcut: 'Delete' },
];

type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'metaKey'>;

export function commandForKey({ key, shiftKey, metaKey }: KeyPress): FileCommand | undefined {
  if (key === 'F2') return shiftKey ? 'move' : 'rename';
  return key === 'Delete' || (key === 'Backspace' && metaKey) ? 'delete' : undefined;
}

/** Applies a change as one undoable step, or gives the reason for its refusal. */
export function commit(store: PlaygroundStore, change: FileChange, options: EditOptions): string | undefined {
  if (change.refusal === undefined)
    store.getState().applyEdits(change.edits, { ...options, folders: change.folders });
  return change.refusal;
}

/** Focuses the editor, with the cursor after the last line of a file's text. */
export function revealEnd(store: PlaygroundStore, file: string): void {
  const { files, reveal } = store.getState();
  const line = files[file]?.split('\n').length ?? 1;
  reveal({ file, line, column: 1, endLine: line, endColumn: 1 });
}

export function shownName(path: string): string {
  return getEntryName(path) + (isFolder(path) ? '/' : '');
}

export function moveLabel(path: string, folder: string): string {
  return `Moved ${shownName(path)} to ${folder || 'the top level'}`;
}

export interface FileDialogProps {
  /** The entry to change, or the folder for a new one. */
  path: string;
  folders: Folders;
  /** Receives the entry's path once it has been created or moved. */
  onDone(path: string): void;
  onClose(): void;
}
