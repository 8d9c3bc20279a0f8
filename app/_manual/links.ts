import { normalizePath } from '../../lib/core';
import type { Page } from '../_reference/page';
import { listPageSections } from '../_reference/sections';
import { getImageType, imageRoute, manualRoute } from './routes';

/** Where a link leads: to a route or a URL, or to a file of the repository that is not on the site. */
export type LinkTarget = { href: string } | { file: string };

/** Resolves a link that was written in `docs/`, for GitHub. A heading that does not exist stops the build. */
export function resolveLink(href: string, from: Page, pages: readonly Page[]): LinkTarget {
  if (URL.canParse(href) || href.startsWith('/')) return { href };
  const [path, anchor] = href.split('#');
  const file = normalizePath(`docs/${path}`) ?? href;
  if (file.startsWith('docs/') && getImageType(file)) return { href: imageRoute(file.slice('docs/'.length)) };
  const name = /^docs\/([^/]+)\.md$/.exec(file)?.[1];
  const page = path ? pages.find(({ route }) => name && route === manualRoute(name)) : from;
  if (!page) return { file };
  if (!anchor || dropPunctuation(anchor) === dropPunctuation(page.title)) return { href: page.route };
  const section = listPageSections(page).find(
    ({ heading }) => heading && dropPunctuation(heading) === dropPunctuation(anchor),
  );
  if (!section) throw new Error(`${from.route} links to \`${href}\`, and there is no such heading.`);
  return { href: section.route };
}

/** GitHub and the site make different anchors of a heading with punctuation, such as `In a parser's CI`. */
function dropPunctuation(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * Whether inline code names a page of the site. The docs write `/reference/limits/` as code, since GitHub could not
 * follow such a link. A placeholder, as in `/learn/NAME/`, is in capitals.
 */
export function isSiteRoute(code: string): boolean {
  return /^\/(?:reference|learn|compliance|manual)\/(?:[a-z\d_-]+\/)*(?:[?#]\S+)?$/.test(code);
}
