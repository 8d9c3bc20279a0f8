import { useEffect, useEffectEvent, useState } from 'react';
import { onDemand } from '../../../lib/core';
import { usePlaygroundStore } from '../store/context';
import type { FILE_DIALOGS } from './file-dialog';

const loadDialogs = onDemand(() => import('./file-dialog'));
const SIGNS_OF_USE = ['keydown', 'pointerdown', 'pointermove'];

/**
 * Downloads the dialogs at the first sign of a user, so that they are there before the keys that are typed into them.
 * If they cannot be downloaded for a `request`, a notice says so and `onFailure` is called.
 */
export function useFileDialogs(request: object | undefined, onFailure: () => void) {
  const store = usePlaygroundStore();
  const [dialogs, setDialogs] = useState<typeof FILE_DIALOGS>();
  const load = useEffectEvent(() =>
    loadDialogs().then(
      (module) => setDialogs(module.FILE_DIALOGS),
      () => {
        if (!request) return;
        onFailure();
        store
          .getState()
          .notify({ tone: 'error', message: 'The dialog could not be downloaded. Reload the page.' });
      },
    ),
  );
  useEffect(() => {
    if (request) return void load();
    const listening = new AbortController();
    const options = { capture: true, once: true, signal: listening.signal };
    for (const type of SIGNS_OF_USE) addEventListener(type, () => load(), options);
    return () => listening.abort();
  }, [request]);
  return dialogs;
}
