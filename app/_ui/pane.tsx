import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import styles from './pane.module.css';

/** The strip at the top of a pane: its title, then whatever is passed, with `actions` at the far end. */
export function PaneHeader(props: { title?: string; children?: ReactNode; actions?: ReactNode }) {
  return (
    <div className={styles.header}>
      {props.title && <h2>{props.title}</h2>}
      {props.children}
      {props.actions && <div className={styles.actions}>{props.actions}</div>}
    </div>
  );
}

/** Fills a pane that is empty, loading or has failed. */
export function EmptyState(props: {
  icon?: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: false | { label: string; run(): void };
  /** Shown last, for anything other than one button. */
  footer?: ReactNode;
}) {
  return (
    <div className={styles.empty}>
      {props.icon && <props.icon aria-hidden />}
      <strong>{props.title}</strong>
      {props.children && <p>{props.children}</p>}
      {props.action && (
        <Button variant="outline" onClick={props.action.run}>
          {props.action.label}
        </Button>
      )}
      {props.footer}
    </div>
  );
}
