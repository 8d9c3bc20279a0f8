import { CircleAlert } from 'lucide-react';
import { EmptyState } from '../../_ui/pane';
import styles from './rows.module.css';

/** The placeholder for a view that is loading or has failed. */
export function ViewPlaceholder({ error }: { error: Error | undefined }) {
  if (error) {
    return (
      <EmptyState icon={CircleAlert} title="This could not be worked out">
        {error.message}
      </EmptyState>
    );
  }
  return <p className={styles.awaited}>Analysing…</p>;
}
