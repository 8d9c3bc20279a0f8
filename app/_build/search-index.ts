import { COMMON_FIELDS, getDoc, UNCHECKED_TYPES } from '../../lib/alp';
import { isPortableCode, typeRoute } from '../../lib/core';
import { lessonRoute } from '../_learn/lesson';
import { MANUAL_ROUTE } from '../_manual/routes';
import { ERRORS_ROUTE, type Page, type Term, TYPES_ROUTE } from '../_reference/page';
import { listPageSections, type Section } from '../_reference/sections';
import { outlineMarkdown } from '../_site/markdown';
import type { SearchEntry } from '../_site/search/entry';
import { listLessons } from './lessons';
import { listManualPages } from './manual';
import { listPages } from './reference/pages';
import { collectSampleMessages } from './sample-messages';

/**
 * What a newcomer is likelier to mean weighs more: a whole topic before a section, tasks and syntax before the
 * rest, and the format before the tools.
 */
const WEIGHTS = { topic: 1.2, basic: 1.15, manual: 0.9, term: 0.7, innerTerm: 0.55, specialised: 0.6 };

const BASIC_ROUTES = [typeRoute('task'), '/reference/syntax/'];
const UNCHECKED_ROUTES = UNCHECKED_TYPES.map(({ name }) => typeRoute(name));

export function buildSearchIndex(): SearchEntry[] {
  const pages = listPages();
  const messages = collectSampleMessages(pages);
  const entries = [
    ...pages.flatMap((page) => buildReferenceEntries(page, pages, messages)),
    ...listManualPages().flatMap(buildManualEntries),
    ...listLessons().map(({ slug, number, title, summary, prose }) => {
      const { text, aliases } = outlineMarkdown(`${summary}\n\n${prose}`);
      return {
        title,
        place: `Lesson ${number}`,
        route: lessonRoute(slug),
        text,
        aliases,
        weight: WEIGHTS.topic,
      };
    }),
    ...pages.flatMap(buildTermEntries),
  ];
  return entries.map((entry: SearchEntry) => ({
    ...entry,
    weight: Number(((entry.weight ?? 1) * weighPage(entry)).toFixed(2)),
  }));
}

function weighPage({ route, title }: SearchEntry): number {
  if (BASIC_ROUTES.some((other) => route.startsWith(other))) return WEIGHTS.basic;
  if (route.startsWith(MANUAL_ROUTE)) return WEIGHTS.manual;
  const isSpecialised =
    /^\/reference\/(?:rulings|aegis-records|errors\/aegis-|types\/agent-)/.test(route) ||
    isPortableCode(title) ||
    UNCHECKED_ROUTES.some((other) => route.startsWith(other));
  return isSpecialised ? WEIGHTS.specialised : 1;
}

function buildReferenceEntries(
  page: Page,
  pages: readonly Page[],
  messages: ReadonlyMap<string, string[]>,
): SearchEntry[] {
  const { title, route } = page;
  const parent = pages.find((other) => other.route === page.parent);
  const all = listPageSections(page);
  const [intro, ...sections] = all;
  const summary = outlineMarkdown(page.summary).text;
  const entry = {
    title,
    place: parent?.title ?? title,
    route,
    text: intro?.text ?? '',
    aliases: intro?.aliases,
  };
  // The home page's list and the sections of an index only repeat other pages, so they are left out.
  if (!parent) return [{ ...entry, text: summary }, ...sections.map(toEntry)];
  if (route === TYPES_ROUTE || route === ERRORS_ROUTE) return [entry];
  if (!parent.parent) return [{ ...entry, weight: WEIGHTS.topic }, ...sections.map(toEntry)];
  // Pages for types and codes share their headings, and only the first section has text worth searching.
  const text = `${summary} ${sections[0]?.text}`.trim();
  const aliases = all.flatMap((section) => section.aliases);
  return [{ ...entry, text, aliases, isName: true, messages: messages.get(title) }];
}

function buildManualEntries(page: Page): SearchEntry[] {
  const { title, route, summary, parent } = page;
  if (!parent) return [{ title, place: title, route, text: summary }];
  return listPageSections(page).map((section) => ({
    ...toEntry(section),
    place: section.heading ? `Manual: ${title}` : 'Manual',
    // Some commands and options are only shown, and never named in the prose.
    text: [section.text, ...section.code].join(' ').replace(/\s+/g, ' '),
  }));
}

function toEntry({ page, heading = page, route, text, aliases }: Section): SearchEntry {
  return { title: heading, place: page, route, text, aliases };
}

function buildTermEntries({ title: place, route, parent, parts }: Page): SearchEntry[] {
  const toEntries = ({ id, name, doc, inner = [] }: Term, weight: number): SearchEntry[] => {
    const { text } = outlineMarkdown(doc);
    // The fields of every object would make their words seem common, so only the task's copy is kept.
    const isCopy = parent === TYPES_ROUTE && route !== typeRoute('task') && isCommonField(id, doc);
    const entry = { title: name, place, route: `${route}#${id}`, text, isName: true, weight };
    return isCopy ? [] : [entry, ...inner.flatMap((term) => toEntries(term, WEIGHTS.innerTerm))];
  };
  return parts.flatMap((part) =>
    part.kind === 'terms' ? part.terms.flatMap((term) => toEntries(term, WEIGHTS.term)) : [],
  );
}

function isCommonField(name: string, doc: string): boolean {
  const common = COMMON_FIELDS.get(name);
  return common !== undefined && doc.startsWith(getDoc(common));
}
