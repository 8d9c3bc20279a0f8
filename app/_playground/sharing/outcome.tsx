import type { ReactNode } from 'react';
import { type Notice, ToneIcon } from '../../_ui/toast';
import styles from './dialogs.module.css';

/** A notice inside a dialog, where the page's own notices are out of reach. */
export function Outcome({ tone, children }: Pick<Notice, 'tone'> & { children: ReactNode }) {
  return (
    <p role="status" className={styles.outcome}>
      <ToneIcon tone={tone} />
      <span>{children}</span>
    </p>
  );
}
