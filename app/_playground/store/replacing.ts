import { count, type Files, quote } from '../../../lib/core';
import { EMPTY_HISTORY } from './history';
import type { PlaygroundActions, PlaygroundData, PlaygroundStore, Tree } from './state';
import { buildTreeState, chooseOpeningPane, snapshotTree } from './trees';
import { getUnsaved } from './unsaved';

const MAX_SET_ASIDE_TREES = 5;

export function replacingActions({
  getState: get,
  setState: set,
  subscribe,
}: PlaygroundStore): Pick<PlaygroundActions, 'replaceTree'> {
  /** A tree that comes back, by whatever way, brings its history and its folder. A copy brings neither. */
  const belongings = new WeakMap<Files, Pick<PlaygroundData, 'history' | 'connection'>>();

  function swapTree(tree: Tree, edited: boolean, label?: string): void {
    const state = get();
    const previous = snapshotTree(state);
    const others = state.setAside.filter((kept) => kept.files !== tree.files);
    belongings.set(state.files, { history: state.history, connection: state.connection });
    set({
      ...buildTreeState(tree),
      history: EMPTY_HISTORY,
      ...belongings.get(tree.files),
      edited: edited || others.length < state.setAside.length,
      ...chooseOpeningPane(tree, state.pane),
      generation: state.generation + 1,
      setAside: (state.edited ? [previous, ...others] : others).slice(0, MAX_SET_ASIDE_TREES),
      // The old notices are about the tree that is being replaced.
      notices: [],
    });
    const left = describeUnsaved(state, get());
    if (label === undefined) return void (left && state.notify({ message: left }));
    state.notify({
      message: left ? `${label.replace(/\.$/, '')}. ${left}` : label,
      action: { label: 'Undo', run: () => swapTree(previous, state.edited) },
    });
    dismissOnceInUse();
  }

  /** Once a connected folder is edited or saved to, an Undo that leaves it would be taken for the Undo of that. */
  function dismissOnceInUse(): void {
    const { files, folders, connection, notices, dismiss } = get();
    const notice = notices.at(-1);
    if (!connection || !notice) return;
    const stop = subscribe((now) => {
      if (now.files === files && now.folders === folders && now.connection?.base === connection.base) return;
      stop();
      dismiss(notice.id);
    });
  }

  return { replaceTree: (tree, label) => swapTree(tree, false, label) };
}

/** Says where the unsaved changes of a replaced tree are, unless they went on with its folder to the next. */
function describeUnsaved(replaced: PlaygroundData, next: PlaygroundData): string | undefined {
  const folder = replaced.connection?.folder;
  const { length } = getUnsaved(replaced).paths;
  if (!folder || length === 0 || folder === next.connection?.folder) return undefined;
  return `Drafts keeps your ${count(length, 'unsaved change')} to ${quote(folder.name)}.`;
}
