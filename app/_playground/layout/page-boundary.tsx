import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/button';
import { DialogActions } from '../../_ui/dialog';
import { EmptyState } from '../../_ui/pane';
import { downloadZip } from '../files/downloads';
import styles from '../playground-page.module.css';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { copyTree, snapshotTree } from '../store/trees';
import { CrashBoundary } from './crash-boundary';

/** Keeps the files within reach after a crash that no pane's boundary caught. */
export function PageBoundary({ children }: { children: ReactNode }) {
  const generation = usePlayground((state) => state.generation);
  return (
    <CrashBoundary attempt={generation} fallback={(error, retry) => <PageFailure {...{ error, retry }} />}>
      {children}
    </CrashBoundary>
  );
}

function PageFailure({ error, retry }: { error: Error; retry(): void }) {
  const store = usePlaygroundStore();
  const startAfresh = () => store.getState().replaceTree(copyTree(snapshotTree(store.getInitialState())));
  const actions = (
    <DialogActions>
      <Button variant="outline" onClick={() => downloadZip(store)}>
        Download a zip
      </Button>
      <Button variant="outline" onClick={startAfresh}>
        Start afresh
      </Button>
      <Button variant="primary" onClick={retry}>
        Try again
      </Button>
    </DialogActions>
  );
  return (
    <div role="alert" className={styles.page}>
      <EmptyState icon={CircleAlert} title="The playground failed. Your files are intact." footer={actions}>
        {error.message}
      </EmptyState>
    </div>
  );
}
