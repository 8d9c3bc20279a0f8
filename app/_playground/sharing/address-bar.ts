import type { StoreApi } from 'zustand/vanilla';
import { getGivenProfile, quote } from '../../../lib/core';
import { decodeLink, isSameFiles, LinkError, type LinkState } from '../../../lib/share';
import { sameInput } from '../engine/client';
import { beginOpening } from '../store/latest-opening';
import type { PlaygroundStore, Tree } from '../store/state';
import { copyTree, snapshotTree } from '../store/trees';
import { isSameAddress, readEntry, writeEntry } from './history-entry';

interface Drafts {
  /** `shown` is the id of the draft on screen. */
  status: StoreApi<{ shown?: string }>;
  /** Shows a draft if it is still wanted once it has been read, and tells whether it did. */
  open(id: string, isWanted: () => boolean): Promise<boolean>;
}

/** Changes the address without adding a history entry. */
export function showFragment(fragment: string): void {
  writeEntry(readEntry(), fragment);
}

/** Whether two trees have the same files, settings and inputs, whatever their views. */
export function isSameContent(a: LinkState, b: LinkState): boolean {
  const describe = ({ files, profile, env = {}, now, inputs }: LinkState) =>
    JSON.stringify([getGivenProfile({ files, profile }), env, now, inputs]);
  return describe(a) === describe(b) && isSameFiles(a.files, b.files);
}

/**
 * Opens the link in the address bar, now and whenever it changes, and takes it out of there once it no longer matches
 * what is on screen. Each history entry names its draft, which Back and Forward return to. Returns a function that
 * stops this.
 */
export function followAddressBar(store: PlaygroundStore, drafts: Drafts): () => void {
  const { pathname } = location;
  /** What each entry showed when it was left, for those that have no draft. */
  const leftTrees = new Map<number, Tree>();
  let key = readEntry().key ?? Math.random();
  /** Set while the screen still shows the tree of the entry that was left. */
  let pending: (() => boolean) | undefined;
  let opening = false;
  let isLinkStale = false;
  let isStopped = false;

  function open(label?: string): void {
    if (location.hash === '') return;
    const { replaceTree, notify } = store.getState();
    opening = true;
    try {
      const tree = decodeLink(location.hash);
      replaceTree({ ...tree, included: 'all' }, label);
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

  async function onNavigate(event: Event): Promise<void> {
    if (location.pathname !== pathname) return;
    // Next would reload the page for an entry that it did not make.
    event.stopImmediatePropagation();
    const entry = readEntry();
    if (entry.key === key) return;
    if (!pending?.()) leftTrees.set(key, snapshotTree(store.getState()));
    key = entry.key ?? Math.random();
    if (entry.key === undefined && isSameAddress())
      return writeEntry({ key, draft: drafts.status.getState().shown });
    writeEntry({ ...entry, key });
    const isWanted = beginOpening(store);
    pending = isWanted;
    const isShown = entry.draft !== undefined && (await drafts.open(entry.draft, isWanted));
    if (pending !== isWanted) return;
    pending = undefined;
    if (!isShown && isWanted()) showWithoutDraft(entry.key);
    isLinkStale = entry.key !== undefined && !isLinkShown();
    updateEntry();
  }

  function showWithoutDraft(known: number | undefined): void {
    const left = known === undefined ? undefined : leftTrees.get(known);
    if (left) store.getState().replaceTree(copyTree(left));
    else if (location.hash !== '') open('Opened the link.');
    else if (known !== undefined)
      store.getState().replaceTree(copyTree(snapshotTree(store.getInitialState())));
  }

  function isLinkShown(): boolean {
    try {
      return isSameContent(decodeLink(location.hash), store.getState());
    } catch {
      return false;
    }
  }

  /** A first edit both starts a draft and outdates the link. This waits for both, to write the entry once. */
  function updateEntry(): void {
    queueMicrotask(() => {
      if (isStopped || pending?.() || location.pathname !== pathname) return;
      const draft = drafts.status.getState().shown;
      const fragment = isLinkStale ? '' : location.hash;
      isLinkStale = false;
      if (draft !== readEntry().draft || fragment !== location.hash) writeEntry({ key, draft }, fragment);
    });
  }

  writeEntry({ ...readEntry(), key });
  open();
  addEventListener('popstate', onNavigate, { capture: true });
  const stopFollowingDrafts = drafts.status.subscribe(updateEntry);
  const unsubscribe = store.subscribe((state, before) => {
    if (opening || location.hash === '') return;
    if (state.generation !== before.generation) isLinkStale = !isLinkShown();
    else
      isLinkStale ||=
        !sameInput(state, before) ||
        state.recordings !== before.recordings ||
        (state.edited && state.inputs !== before.inputs);
    if (isLinkStale) updateEntry();
  });
  return () => {
    isStopped = true;
    removeEventListener('popstate', onNavigate, { capture: true });
    stopFollowingDrafts();
    unsubscribe();
  };
}
