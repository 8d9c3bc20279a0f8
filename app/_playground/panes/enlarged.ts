import { createContext } from 'react';

/** The value in an embed, which has no workbench for a pane to take. */
export const NO_WORKBENCH: [boolean, (isEnlarged: boolean) => void] = [false, () => {}];

// This is React state because, with CSS `:has()`, the browser restyles every pane whenever the editor draws a line.
export const Enlarged = createContext(NO_WORKBENCH);
