import type { Files } from '../../../lib/core';
import { EMPTY_HISTORY } from './history';
import type { PlaygroundActions, PlaygroundData, PlaygroundStore, Tree } from './state';
import { buildTreeState, chooseOpeningPane, snapshotTree } from './trees';

const MAX_SET_ASIDE_TREES = 5;

export function replacingActions({
  getState: get,
  setState: set,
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
    if (label === undefined) return;
    state.notify({ message: label, action: { label: 'Undo', run: () => swapTree(previous, state.edited) } });
  }

  return { replaceTree: (tree, label) => swapTree(tree, false, label) };
}
