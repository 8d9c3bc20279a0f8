import { createContext, type ReactNode, use, useCallback, useRef, useState } from 'react';
import { onDemand } from '../../../lib/core';
import { usePlaygroundStore } from '../store/context';
import type { DialogControls, DialogRequest } from './dialog-request';

const loadDialogs = onDemand(() => import('./requested-dialog'));

/** Undefined in an embed or a lesson, which have no such dialogs. */
export const OpenDialog = createContext<DialogControls['onOpen'] | undefined>(undefined);

export function useOpenDialog(): DialogControls['onOpen'] {
  const open = use(OpenDialog);
  if (!open) throw new Error('This component belongs inside PageDialogs.');
  return open;
}

/** Shows one of the page's dialogs at a time. Their code is downloaded when the first is asked for. */
export function PageDialogs({ children }: { children: ReactNode }) {
  const store = usePlaygroundStore();
  const [dialog, setDialog] = useState<ReactNode>();
  const opened = useRef(0);
  const open = useCallback(
    function onOpen(request: DialogRequest): void {
      const { generation } = store.getState();
      loadDialogs().then(
        ({ RequestedDialog }) => {
          if (store.getState().generation !== generation) return;
          const onClose = () => setDialog(undefined);
          setDialog(<RequestedDialog key={++opened.current} {...{ request, onOpen, onClose }} />);
        },
        ({ message }: Error) => store.getState().notify({ tone: 'error', message }),
      );
    },
    [store],
  );
  return (
    <OpenDialog value={open}>
      {children}
      {dialog}
    </OpenDialog>
  );
}
