import { encodeLink, LinkError } from '../../../lib/share/link';
import { copyText } from '../../_ui/clipboard';
import type { PlaygroundData, PlaygroundStore } from '../store/state';
import { treeOf } from '../store/trees';
import { showFragment } from './address-bar';

/** Chat programs, mail programs and issue trackers cut or refuse longer links. */
export const LONGEST_SAFE_LINK = 2_000;

export type Link = { url: string; refusal?: undefined } | { url?: undefined; refusal: string };
export type SharedLink = Link & { copied: boolean };

/** The fragment that restores a playground. Throws a `LinkError` when the tree is too large for one. */
export function fragmentOf(state: PlaygroundData): string {
  return encodeLink({ ...treeOf(state), version: process.env.NEXT_PUBLIC_VERSION });
}

export function linkOf(state: PlaygroundData): Link {
  try {
    return { url: location.origin + location.pathname + fragmentOf(state) };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { refusal: error.message };
  }
}

export async function copyLink(link: Link): Promise<SharedLink> {
  return { ...link, copied: link.url !== undefined && (await copyText(link.url)) };
}

/** Copies the link to everything on screen, and shows it in the address bar. */
export function shareTree(store: PlaygroundStore): Promise<SharedLink> {
  const link = linkOf(store.getState());
  if (link.url) showFragment(link.url.slice(link.url.indexOf('#')));
  return copyLink(link);
}
