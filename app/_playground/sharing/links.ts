import { getGivenProfile, onDemand } from '../../../lib/core';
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

/** Leaves out what a link means anyway. The pane stays, since a link without one keeps the pane that is open. */
function omitDefaults({ env = {}, selection, ...rest }: LinkState): LinkState {
  return {
    ...rest,
    profile: getGivenProfile(rest),
    env: Object.keys(env).length > 0 ? env : undefined,
    selection: selection?.endLine === 1 && selection.endColumn === 1 ? undefined : selection,
  };
}

/** Builds a link that holds all of a tree, to this page unless another is given. */
export function buildLink(tree: LinkState, page = location.origin + location.pathname): Link {
  try {
    return { url: page + encodeLink({ ...omitDefaults(tree), version: process.env.NEXT_PUBLIC_VERSION }) };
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
  const { included, env = {}, recordings = [], inputs = {} } = tree;
  const hasPicks = Object.values(inputs).some(Array.isArray);
  // When nothing can be withheld, the module is not downloaded, so the copy follows the click at once.
  if (included === 'all' && !hasPicks && Object.keys(env).length + recordings.length + parsers.length === 0)
    return {
      tree,
      optional: [],
      withheld: { files: [], env: [] },
      optionalEnv: [],
      withheldInputs: [],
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
  const isSame = sameInput(state, store.getState()) && state.inputs === store.getState().inputs;
  if (!url || !outgoing || copy !== latestCopy || !isSame) return shared;
  const { files, env } = outgoing.withheld;
  if (files.length + outgoing.output.leftOut.length + outgoing.withheldInputs.length > 0) showFragment('');
  else if (env.length === 0) showFragment(url.slice(url.indexOf('#')));
  return shared;
}
