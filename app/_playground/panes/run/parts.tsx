import {
  Ban,
  Check,
  Circle,
  CircleDot,
  Hourglass,
  type LucideIcon,
  Play,
  SkipForward,
  Undo2,
  X,
} from 'lucide-react';
import { use } from 'react';
import { flushSync } from 'react-dom';
import type { SimulationEvent } from '../../../../lib/alp';
import type { Location } from '../../../../lib/core';
import type { RowState } from '../../../../lib/views';
import { Enlarged } from '../enlarged';
import { Jump } from '../try/parts';
import styles from './run.module.css';

export type State = RowState | SimulationEvent['event'];

const ICONS: Record<State, LucideIcon> = {
  pending: Circle,
  started: Play,
  running: CircleDot,
  waiting: Hourglass,
  succeeded: Check,
  failed: X,
  skipped: SkipForward,
  cancelled: Ban,
  'rolled-back': Undo2,
};

/** Each state has a shape of its own, so that colour is never the only sign of it. */
export function StateIcon({ state }: { state: State }) {
  const Icon = ICONS[state];
  return <Icon aria-hidden className={styles.stateIcon} data-state={state} />;
}

/** Gives a function that brings the editor back, since it cannot take the focus while the pane is enlarged. */
export function useShowEditor(): () => void {
  const [, setEnlarged] = use(Enlarged);
  return () => flushSync(() => setEnlarged(false));
}

export function SourceLink({ place, tabIndex }: { place: Location; tabIndex?: number }) {
  return <Jump place={place} tabIndex={tabIndex} onJump={useShowEditor()} />;
}
