import type { SharedLink } from './links';
import type { Subject } from './subject';

export type DialogRequest =
  | { kind: 'share'; shared: SharedLink }
  | { kind: 'shrink'; target?: Subject }
  | { kind: 'report'; lead?: Subject }
  | { kind: 'embed' }
  | { kind: 'fixture' };

export interface DialogControls {
  /** Shows another dialog in place of this one. */
  onOpen(request: DialogRequest): void;
  onClose(): void;
}
