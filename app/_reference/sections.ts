import { memoized } from '../../lib/core';
import { outlineMarkdown } from '../_site/markdown';
import type { Page } from './page';

/** What stands under one heading, or above the first. */
export interface Section {
  /** The title of its page. */
  page: string;
  heading?: string;
  level: number;
  /** With its anchor. */
  route: string;
  text: string;
  links: string[];
}

export const sectionsOf = memoized(({ title: page, route, summary, parts }: Page): readonly Section[] => {
  const { text, links } = outlineMarkdown(summary);
  let section: Section = { page, level: 1, route, text, links };
  const sections = [section];
  for (const part of parts) {
    if (part.kind !== 'passage') continue;
    const { headings, text, links } = outlineMarkdown(part.markdown);
    const [first] = headings;
    if (first) {
      section = {
        page,
        heading: first.text,
        level: first.level,
        route: `${route}#${first.id}`,
        text: '',
        links: [],
      };
      sections.push(section);
    }
    section.text = `${section.text} ${text.slice(first?.text.length)}`.trim();
    section.links.push(...links);
  }
  return sections;
});
