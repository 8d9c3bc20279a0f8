import { lessonRoute } from '../_learn/lesson';
import type { Page, Term } from '../_reference/page';
import type { SearchEntry } from '../_site/search/search';
import { listLessons } from './lessons';
import { outlineMarkdown } from './markdown';
import { listPages } from './reference/pages';
import { sectionsOf } from './reference/sections';

export function searchIndex(): SearchEntry[] {
  const pages = listPages();
  const lessons = listLessons().map(({ slug, number, title, summary, prose }) => ({
    title,
    place: `Lesson ${number}`,
    route: lessonRoute(slug),
    text: outlineMarkdown(`${summary}\n\n${prose}`).text,
  }));
  // A field that many types share, word for word, is found once.
  const terms = new Map<string, SearchEntry>();
  for (const entry of pages.flatMap(termEntries)) {
    const key = `${entry.title} ${entry.text}`;
    if (!terms.has(key)) terms.set(key, entry);
  }
  return [...pages.flatMap((page) => pageEntries(page, pages)), ...lessons, ...terms.values()];
}

function pageEntries(page: Page, pages: readonly Page[]): SearchEntry[] {
  const { title, route } = page;
  const parent = pages.find((other) => other.route === page.parent);
  const place = parent?.title ?? title;
  const sections = sectionsOf(page);
  // The headings of a type or a code are the same on every such page, and an index only repeats those pages.
  if (parent?.parent) return [{ title, place, route, text: sections.map(({ text }) => text).join(' ') }];
  const isIndex = parent && pages.some((other) => other.parent === route);
  return sections
    .filter(({ heading }) => !(isIndex && heading))
    .map(({ heading, route, text }) => ({
      title: heading ?? title,
      place: heading ? title : place,
      route,
      text,
    }));
}

function termEntries({ title: place, route, parts }: Page): SearchEntry[] {
  const entriesOf = ({ id, name, doc, inner = [] }: Term): SearchEntry[] => [
    { title: name, place, route: `${route}#${id}`, text: outlineMarkdown(doc).text },
    ...inner.flatMap(entriesOf),
  ];
  return parts.flatMap((part) => (part.kind === 'terms' ? part.terms.flatMap(entriesOf) : []));
}
