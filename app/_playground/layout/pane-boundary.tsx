import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../_ui/pane';
import { usePlayground } from '../store/context';
import { CrashBoundary } from './crash-boundary';

/** Keeps a pane that has crashed from affecting the others. Opening another tree retries it. */
export function PaneBoundary({ children }: { children: ReactNode }) {
  const generation = usePlayground((state) => state.generation);
  return (
    <CrashBoundary attempt={generation} fallback={showFailure}>
      {children}
    </CrashBoundary>
  );
}

function showFailure(error: Error, retry: () => void): ReactNode {
  // React never retries a lazy component's download, so only a reload helps.
  const reload = { label: 'Reload the page', run: () => location.reload() };
  const action = error.name === 'DownloadError' ? reload : { label: 'Try again', run: retry };
  return (
    <EmptyState icon={CircleAlert} title="This pane failed. Your files are intact." action={action}>
      {error.message}
    </EmptyState>
  );
}
