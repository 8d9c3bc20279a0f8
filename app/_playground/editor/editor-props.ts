import type { RefObject } from 'react';
import type { Diagnostic, Range } from '../../../lib/core';

export interface LightEditorHandle {
  /** Resolves when no IME composition is in progress. */
  settled(): Promise<void>;
  /** Saves the selection in the store, and returns the focus and scroll state for another editor to take over. */
  handOver(): { focused: boolean; scrollTop?: number; scrollLeft?: number };
}

/** What the light editor and the long one are both given. */
export interface PlainEditorProps {
  file: string;
  diagnostics: readonly Diagnostic[] | undefined;
  /** The blocks that `!if` removed. */
  removed: readonly Range[] | undefined;
  ref: RefObject<LightEditorHandle | null>;
}
