import { createContext, use, useLayoutEffect } from 'react';

// This is React state because, with CSS `:has()`, the browser restyles every pane whenever the editor draws a line.
export const Enlarged = createContext<[boolean, (isEnlarged: boolean) => void]>([false, () => {}]);

/** Lets a pane take the whole workbench, for as long as it is shown. */
export function useEnlarged(): [boolean, (isEnlarged: boolean) => void] {
  const [isEnlarged, setEnlarged] = use(Enlarged);
  useLayoutEffect(() => () => setEnlarged(false), [setEnlarged]);
  return [isEnlarged, setEnlarged];
}
