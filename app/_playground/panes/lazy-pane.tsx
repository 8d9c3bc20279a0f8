import { type ComponentType, Suspense } from 'react';
import { lazyComponent } from '../../_ui/lazy-component';
import { EmptyState } from '../../_ui/pane';

/**
 * A pane that is downloaded when it is first shown. Only such panes may be in a `Suspense`: React writes its content
 * into the HTML hidden, for a script to reveal.
 */
export function lazyPane<Module>(
  load: () => Promise<Module>,
  pick: (module: Module) => ComponentType,
): ComponentType {
  const Pane = lazyComponent(load, pick);
  return () => (
    <Suspense fallback={<EmptyState title="Loading…" />}>
      <Pane />
    </Suspense>
  );
}
