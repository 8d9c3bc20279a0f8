import { type ComponentProps, type DragEvent, useRef, useState } from 'react';
import { covers, getEntryParent, moveEntry } from '../../../lib/files';
import { usePlaygroundStore } from '../store/context';
import { commit, moveLabel, shownName } from './file-commands';

/** Moving an entry by dragging it onto a folder. `target` is the folder that a drop would reach. */
export function useDragMove(onMoved: (path: string) => void) {
  const store = usePlaygroundStore();
  const dragged = useRef<string>(undefined);
  const [target, setTarget] = useState<string>();

  function finish(): void {
    dragged.current = undefined;
    setTarget(undefined);
  }

  function dragOver(event: DragEvent, folder: string): void {
    const path = dragged.current;
    if (path === undefined) return;
    event.stopPropagation();
    const isMove = folder !== getEntryParent(path) && !covers(path, folder);
    if (isMove) event.preventDefault();
    setTarget(isMove ? folder : undefined);
  }

  function drop(event: DragEvent, folder: string): void {
    const path = dragged.current;
    if (path === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    finish();
    const to = folder + shownName(path);
    const refusal = commit(store, moveEntry(store.getState(), path, to), {
      label: moveLabel(path, folder),
      announce: true,
    });
    if (refusal) store.getState().notify({ tone: 'error', message: `Nothing was moved. ${refusal}` });
    else onMoved(to);
  }

  return {
    target,
    sourceProps: (path: string): ComponentProps<'div'> => ({
      draggable: true,
      onDragStart(event) {
        dragged.current = path;
        event.dataTransfer.effectAllowed = 'move';
        // Some browsers start no drag without data. The type is custom because the editor would insert plain text.
        event.dataTransfer.setData('application/x-alp-entry', path);
      },
      onDragEnd: finish,
    }),
    targetProps: (folder: string) => ({
      onDragEnter: (event: DragEvent) => dragOver(event, folder),
      onDragOver: (event: DragEvent) => dragOver(event, folder),
      onDragLeave: () => setTarget(undefined),
      onDrop: (event: DragEvent) => drop(event, folder),
    }),
  };
}
