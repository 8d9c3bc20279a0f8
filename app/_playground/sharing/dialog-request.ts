import type { Diagnostic } from '../../../lib/core';
import type { SharedLink } from './links';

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
