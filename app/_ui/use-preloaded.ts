import { useEffect, useEffectEvent, useState } from 'react';

const SIGNS_OF_USE = ['keydown', 'pointerdown', 'pointermove', 'focusin'];

/**
 * Downloads a module at the first sign of a user, so that a dialog is there before the keys that are typed into it.
 * `onFailure` is called only if the module cannot be downloaded while it is needed.
 */
export function usePreloaded<Module>(
  load: () => Promise<Module>,
  isNeeded: boolean,
  onFailure: (error: Error) => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  const start = useEffectEvent(() => load().then(setModule, (error) => isNeeded && onFailure(error)));
  useEffect(() => {
    if (isNeeded) return void start();
    const listening = new AbortController();
    const options = { capture: true, once: true, signal: listening.signal };
    for (const type of SIGNS_OF_USE) addEventListener(type, () => start(), options);
    return () => listening.abort();
  }, [isNeeded]);
  return module;
}
