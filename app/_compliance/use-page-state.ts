import { useCallback, useEffect, useRef, useState } from 'react';
import { DEFAULT_STATE, type PageState, readQuery, writeQuery } from './page-state';

/** Changes the state, as one step of the history. Changes in a row that come from typing share a step. */
export type Navigate = (changes: Partial<PageState>, source?: 'typing') => void;

/** Keeps the page's state in its address. */
export function usePageState(): [PageState, Navigate] {
  const [state, setState] = useState(DEFAULT_STATE);
  const wasTyping = useRef(false);

  useEffect(() => {
    function follow(): void {
      wasTyping.current = false;
      setState(readQuery(location.search));
    }
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const navigate = useCallback<Navigate>((changes, source) => {
    const before = readQuery(location.search);
    // Any change closes the open case, unless it names one.
    const next = { ...before, case: '', requirement: '', ...changes };
    if (writeQuery(next) === writeQuery(before)) return;
    const method = source === 'typing' && wasTyping.current ? 'replaceState' : 'pushState';
    wasTyping.current = source === 'typing';
    setState(next);
    // Next wraps these methods to route, and leaves alone an entry that has no state.
    History.prototype[method].call(history, null, '', location.pathname + writeQuery(next));
  }, []);

  return [state, navigate];
}
