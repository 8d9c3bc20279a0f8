import type { PlaygroundStore } from './state';

const latest = new WeakMap<PlaygroundStore, object>();

/**
 * Starts to open a tree that takes time to arrive. The result tells whether the tree is still wanted, which it is
 * until another is opened or asked for.
 */
export function beginOpening(store: PlaygroundStore): () => boolean {
  const request = {};
  const { generation } = store.getState();
  latest.set(store, request);
  return () => latest.get(store) === request && store.getState().generation === generation;
}
