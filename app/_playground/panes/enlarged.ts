import { createContext, use, useLayoutEffect } from 'react';

const NO_WORKBENCH: [boolean, (isEnlarged: boolean) => void] = [false, () => {}];

// This is React state because, with CSS `:has()`, the browser restyles every pane whenever the editor draws a line.
export const Enlarged = createContext(NO_WORKBENCH);

/** An embed has no workbench for a pane to take. */
export function useCanEnlarge(): boolean {
  return use(Enlarged) !== NO_WORKBENCH;
}

/** Lets a pane take the whole workbench, for as long as it is shown. */
export function useEnlarged(): [boolean, (isEnlarged: boolean) => void] {
  const [isEnlarged, setEnlarged] = use(Enlarged);
  useLayoutEffect(() => () => setEnlarged(false), [setEnlarged]);
  return [isEnlarged, setEnlarged];
}
