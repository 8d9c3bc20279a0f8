import { lessonRoute } from '../_learn/lesson';
import type { Page, Term } from '../_reference/page';
import { listPageSections, type Section } from '../_reference/sections';
import { outlineMarkdown } from '../_site/markdown';
import type { SearchEntry } from '../_site/search/search';
import { listLessons } from './lessons';
import { listPages } from './reference/pages';

export function buildSearchIndex(): SearchEntry[] {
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
  const [intro, ...sections] = listPageSections(page);
  const summary = outlineMarkdown(page.summary).text;
  const entry = (text = summary): SearchEntry => ({ title, place, route, text });
  // The home page's list and the sections of an index only repeat other pages, so they are left out.
  if (!parent) return [entry(), ...sections.map(sectionEntry)];
  if (pages.some((other) => other.parent === route)) return [entry(intro?.text)];
  // Pages for types and codes share their headings, and only the first section has text worth searching.
  if (parent.parent) return [entry(`${summary} ${sections[0]?.text}`)];
  return [entry(intro?.text), ...sections.map(sectionEntry)];
}

function sectionEntry({ page, heading = page, route, text }: Section): SearchEntry {
  return { title: heading, place: page, route, text };
}

function termEntries({ title: place, route, parts }: Page): SearchEntry[] {
  const toEntries = ({ id, name, doc, inner = [] }: Term): SearchEntry[] => [
    { title: name, place, route: `${route}#${id}`, text: outlineMarkdown(doc).text },
    ...inner.flatMap(toEntries),
  ];
  return parts.flatMap((part) => (part.kind === 'terms' ? part.terms.flatMap(toEntries) : []));
}
