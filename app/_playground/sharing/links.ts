import { onDemand } from '../../../lib/core';
import { encodeLink, LinkError, type LinkState, type Outgoing } from '../../../lib/share';
import { copyText } from '../../_ui/clipboard';
import { sameInput } from '../engine/client';
import type { LiveParser, PlaygroundStore, Tree } from '../store/state';
import { snapshotTree } from '../store/trees';
import { showFragment } from './address-bar';

/** Chat programs, mail programs and issue trackers cut or refuse longer links. */
export const MAX_SAFE_LINK_LENGTH = 2_000;

const loadSelection = onDemand(() => import('./select-outgoing'));

export type Link = { url: string; refusal?: undefined } | { url?: undefined; refusal: string };
/** `outgoing` is missing only when no link was made. */
export type SharedLink = Link & { copied: boolean; outgoing?: Outgoing };

/** Builds a link that holds all of a tree, to this page unless another is given. */
export function buildLink(tree: LinkState, page = location.origin + location.pathname): Link {
  try {
    return { url: page + encodeLink({ ...tree, version: process.env.NEXT_PUBLIC_VERSION }) };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { refusal: error.message };
  }
}

/**
 * Selects the part of a tree that may be shared, with the output of the given live parsers.
 * It avoids the analyser's worker, so that a stuck one can be reported.
 */
export async function prepareOutgoing(tree: Tree, parsers: readonly LiveParser[] = []): Promise<Outgoing> {
  const { included, env = {}, recordings = [] } = tree;
  // When nothing can be withheld, the module is not downloaded, so the copy follows the click at once.
  if (included === 'all' && Object.keys(env).length + recordings.length + parsers.length === 0)
    return {
      tree,
      optional: [],
      withheld: { files: [], env: [] },
      output: { quotable: [], live: [], leftOut: [] },
    };
  return (await loadSelection()).selectFromTree(tree, parsers);
}

let latestCopy: Promise<SharedLink>;

/** A copy that waits for a live parser gives way to any later one, which may withhold more. */
export function copyLink(tree: Tree, parsers?: readonly LiveParser[]): Promise<SharedLink> {
  const prepared: Promise<Link | undefined> = prepareOutgoing(tree, parsers).then(
    (outgoing) => (copy === latestCopy ? { ...buildLink(outgoing.tree), outgoing } : undefined),
    ({ message }: Error) => ({ refusal: message }),
  );
  const copied = copyText(prepared.then((link) => link?.url ?? Promise.reject()));
  const copy = prepared.then(async (link) => (link ? { ...link, copied: await copied } : latestCopy));
  latestCopy = copy;
  return copy;
}

/** Copies a link to the tree. The address bar shows it only if nothing is withheld, since a reload opens it. */
export async function shareTree(store: PlaygroundStore): Promise<SharedLink> {
  const state = store.getState();
  const copy = copyLink(snapshotTree(state), state.options.parsers);
  const shared = await copy;
  const { url, outgoing } = shared;
  if (!url || !outgoing || copy !== latestCopy || !sameInput(state, store.getState())) return shared;
  const { files, env } = outgoing.withheld;
  if (files.length + outgoing.output.leftOut.length > 0) showFragment('');
  else if (env.length === 0) showFragment(url.slice(url.indexOf('#')));
  return shared;
}
