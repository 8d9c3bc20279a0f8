import { createContext, type ReactNode, use, useCallback, useRef, useState } from 'react';
import type { Diagnostic } from '../../../lib/core/diagnostics/diagnostic';
import { usePlaygroundStore } from '../store/context';
import type { SharedLink } from './link-of';

export type DialogRequest =
  | { kind: 'share'; shared: SharedLink }
  | { kind: 'shrink'; target?: Diagnostic }
  | { kind: 'report' }
  | { kind: 'embed' }
  | { kind: 'fixture' };

export interface DialogControls {
  /** Shows another dialog in place of this one. */
  onOpen(request: DialogRequest): void;
  onClose(): void;
}

const OpenDialog = createContext<DialogControls['onOpen'] | undefined>(undefined);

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
      import('./requested-dialog').then(
        ({ RequestedDialog }) => {
          const onClose = () => setDialog(undefined);
          setDialog(<RequestedDialog key={++opened.current} {...{ request, onOpen, onClose }} />);
        },
        () => {
          const message = 'That dialog could not be downloaded. Check your connection and reload the page.';
          store.getState().notify({ tone: 'error', message });
        },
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
