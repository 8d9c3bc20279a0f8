import { onDemand } from '../../../lib/core';
import { usePreloaded } from '../../_ui/use-preloaded';
import { usePlayground, usePlaygroundStore } from '../store/context';

const loadDialog = onDemand(() => import('./open-dialog'));

/** Shows the search, the list of places or the rename that the store asks for. */
export function NavigationDialogs() {
  const store = usePlaygroundStore();
  const dialog = usePlayground((state) => state.dialog);
  const module = usePreloaded(loadDialog, dialog !== undefined, ({ message }) => {
    store.getState().setDialog(undefined);
    store.getState().notify({ tone: 'error', message });
  });
  return dialog && module && <module.OpenDialog dialog={dialog} />;
}
