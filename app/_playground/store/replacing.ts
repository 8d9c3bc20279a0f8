import type { Files } from '../../../lib/core';
import { EMPTY_HISTORY, type History } from './history';
import type { PlaygroundActions, PlaygroundStore, Tree } from './state';
import { buildTreeState, chooseOpeningPane, snapshotTree } from './trees';

const MAX_SET_ASIDE_TREES = 5;

export function replacingActions({
  getState: get,
  setState: set,
}: PlaygroundStore): Pick<PlaygroundActions, 'replaceTree'> {
  /** A tree that comes back, by whatever way, brings its history. */
  const histories = new WeakMap<Files, History>();

  function swapTree(tree: Tree, edited: boolean, label?: string): void {
    const state = get();
    const previous = snapshotTree(state);
    const others = state.setAside.filter((kept) => kept.files !== tree.files);
    histories.set(state.files, state.history);
    set({
      ...buildTreeState(tree),
      history: histories.get(tree.files) ?? EMPTY_HISTORY,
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
