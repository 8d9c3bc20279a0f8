import type { Files } from '../../../lib/core';
import { type Page, REFERENCE_ROUTE } from '../../_reference/page';
import { outlineMarkdown } from '../../_site/markdown';
import { getFilesUnder, readFixtureFolder } from '../fixtures';
import { buildErrorPages } from './error-pages';
import { INSERTS, insertLimits, insertOfficialFacts } from './inserts';
import { type Inserts, readParts } from './parts';
import { buildTypePages } from './type-pages';
import { passage, table } from './writing';

let pages: Page[] | undefined;

/** The whole reference, read once: every page of a build needs the list. */
export function listPages(): Page[] {
  pages ??= readPages(readFixtureFolder('reference'));
  return pages;
}

function readPages(library: Files): Page[] {
  const guides = Object.entries(library).flatMap(([path, source]) => {
    const slug = /^\d+-([a-z-]+)\.md$/.exec(path)?.[1];
    return slug
      ? { ...readGuide(path, source, INSERTS), route: `${REFERENCE_ROUTE}${slug}/`, parent: REFERENCE_ROUTE }
      : [];
  });
  const rows = guides.map(({ title, route, summary }) => [`[${title}](${route})`, summary]);
  const contents = () => [passage(table(['Page', 'Covers'], rows))];
  const home = { ...readGuide('index.md', library['index.md'] ?? '', { contents }), route: REFERENCE_ROUTE };
  return [home, ...guides, ...buildTypePages(getFilesUnder(library, 'types')), ...buildErrorPages(guides)];
}

export function readGuide(path: string, source: string, inserts: Inserts): Omit<Page, 'route'> {
  try {
    const text = insertOfficialFacts(insertLimits(source.replaceAll('\r\n', '\n')));
    const [, title, comment = '', summary, body] =
      /^\uFEFF?# ([^\n]+)\n(<!--.*?-->\n)?\n(.+?)\n\n(.*)$/s.exec(text) ?? [];
    if (!title || !summary || !body) throw new Error('A page needs a `# Title`, a summary and a body.');
    const { aliases } = outlineMarkdown(comment);
    return { title, summary: summary.replaceAll('\n', ' '), aliases, parts: readParts(body, inserts) };
  } catch (cause) {
    throw new Error(`fixtures/reference/${path}: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}
