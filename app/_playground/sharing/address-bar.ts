import { quote } from '../../../lib/core';
import { decodeLink, LinkError } from '../../../lib/share';
import { sameInput } from '../engine/client';
import type { PlaygroundStore, Tree } from '../store/state';
import { snapshotTree } from '../store/trees';

/** Changes the address without adding a history entry. */
export function showFragment(fragment: string): void {
  const address = location.pathname + location.search + fragment;
  // Next wraps `history.replaceState` to write the address again later, which could erase a link pasted meanwhile.
  History.prototype.replaceState.call(history, history.state, '', address);
}

/**
 * Opens the link in the address bar, now and whenever it changes, and takes it out of there
 * once it no longer matches what is on screen. Returns a function that stops this.
 */
export function followAddressBar(store: PlaygroundStore): () => void {
  let opening = false;
  /** What the history entry without a link showed, before a link was pasted over it. */
  let unlinked: Tree | undefined;

  function open(label?: string): void {
    if (location.hash === '') return;
    const { replaceTree, notify } = store.getState();
    opening = true;
    try {
      const tree = decodeLink(location.hash);
      replaceTree({ profile: 'default', ...tree, included: 'all' }, label);
      const version = process.env.NEXT_PUBLIC_VERSION;
      if (tree.version !== undefined && tree.version !== version) {
        const message = `This link was made by version ${quote(tree.version)}. This is ${version}, so results may differ.`;
        notify({ message });
      }
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      notify({ tone: 'error', message: `${error.message}\nNothing on this page was changed.` });
      showFragment('');
    } finally {
      opening = false;
    }
  }

  function onHashChange({ oldURL }: HashChangeEvent): void {
    const state = store.getState();
    if (location.hash === '' && unlinked) state.replaceTree(unlinked);
    else if (new URL(oldURL).hash === '') unlinked = snapshotTree(state);
    open('Opened the link.');
  }

  open();
  addEventListener('hashchange', onHashChange);
  const unsubscribe = store.subscribe((state, before) => {
    const isSame = sameInput(state, before) && state.recordings === before.recordings;
    if (!opening && !isSame && location.hash !== '') showFragment('');
  });
  return () => {
    removeEventListener('hashchange', onHashChange);
    unsubscribe();
  };
}
