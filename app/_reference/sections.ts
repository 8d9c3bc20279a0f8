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
  /** The text of each fenced block that is not a live example. */
  code: string[];
  links: string[];
  /** Its other names, for the search. */
  aliases: string[];
}

export const listPageSections = memoized(
  ({ title: page, route, summary, aliases = [], parts }: Page): readonly Section[] => {
    const { text, links } = outlineMarkdown(summary);
    let section: Section = { page, level: 1, route, text, code: [], links, aliases: [...aliases] };
    const sections = [section];
    for (const part of parts) {
      if (part.kind === 'support') {
        section.text = [section.text, ...part.rows.map(({ written }) => `${plainMessage(written)}.`)]
          .join(' ')
          .trim();
        section.links.push(...part.rows.flatMap(({ gap }) => (gap ? errorRoute(gap.code) : [])));
      }
      if (part.kind !== 'passage') continue;
      const { headings, text, fences, links, aliases } = outlineMarkdown(part.markdown);
      const [first] = headings;
      if (first) {
        const { text: heading, level, id } = first;
        section = {
          page,
          heading,
          level,
          route: `${route}#${id}`,
          text: '',
          code: [],
          links: [],
          aliases: [],
        };
        sections.push(section);
      }
      section.text = `${section.text} ${text.slice(first?.text.length)}`.trim();
      section.code.push(...fences.map((fence) => fence.text));
      section.links.push(...links);
      section.aliases.push(...aliases);
    }
    return sections;
  },
);
