import { errorRoute, memoized, plainMessage } from '../../lib/core';
import { outlineMarkdown } from '../_site/markdown';
import type { Page } from './page';

/** The content under one heading, or above the first heading. */
export interface Section {
  /** The title of its page. */
  page: string;
  heading?: string;
  level: number;
  /** The page's route, with the section's anchor. */
  route: string;
  text: string;
  links: string[];
}

export const listPageSections = memoized(
  ({ title: page, route, summary, parts }: Page): readonly Section[] => {
    const { text, links } = outlineMarkdown(summary);
    let section: Section = { page, level: 1, route, text, links };
    const sections = [section];
    for (const part of parts) {
      if (part.kind === 'support') {
        section.text = [section.text, ...part.rows.map(({ written }) => `${plainMessage(written)}.`)]
          .join(' ')
          .trim();
        section.links.push(...part.rows.flatMap(({ gap }) => (gap ? errorRoute(gap.code) : [])));
      }
      if (part.kind !== 'passage') continue;
      const { headings, text, links } = outlineMarkdown(part.markdown);
      const [first] = headings;
      if (first) {
        const { text: heading, level, id } = first;
        section = { page, heading, level, route: `${route}#${id}`, text: '', links: [] };
        sections.push(section);
      }
      section.text = `${section.text} ${text.slice(first?.text.length)}`.trim();
      section.links.push(...links);
    }
    return sections;
  },
);
