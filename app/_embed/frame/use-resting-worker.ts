import { useEffect } from 'react';
import { useEngine } from '../../_playground/engine/provider';

const CHECK_EVERY = 2_000;

/** A page may hold dozens of examples, so only the one in use keeps its worker. Any question starts another. */
export function useRestingWorker(): void {
  const engine = useEngine();
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hasFocus() && !document.querySelector('main:hover')) engine.rest();
    }, CHECK_EVERY);
    return () => clearInterval(timer);
  }, [engine]);
}
