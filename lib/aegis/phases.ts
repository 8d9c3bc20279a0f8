import type { LineIndex } from '../core';
import { type Item, itemsIn, type MarkdownFile, type Section, sectionsIn } from './syntax/tree';
import { oneLine } from './syntax/write';

export interface Phase {
  number: number;
  name: string;
  /** What follows a bold name, such as `(March)`. */
  remark: string;
  section: Section;
  items: Item[];
}

const IMPLEMENTATION = /^\P{L}*implementation/iu;
const PHASE = /^\P{L}*phase (\d{1,4})(?:\*\*|__)? ?[:：](?:\*\*|__)? ?(.+)$/iu;
const LIKE_A_PHASE = /^(?:.{0,8}#|\s{0,8}(?:\*\*|__))\P{L}{0,12}phase\s?\d/iu;
const BOLD = /\*\*|__/;

/** Each `Phase N: Name` heading, bold or not, under a heading that starts with "Implementation". */
export function findPhases(plan: MarkdownFile): Phase[] {
  const within = findImplementationSections(plan).flatMap(sectionsIn);
  return [...new Set(within)].flatMap((section) => {
    const [, number, rest = ''] = PHASE.exec(oneLine(section.title)) ?? [];
    const [name, ...remarks] = rest.split(BOLD).filter((part) => part.trim() !== '');
    if (name === undefined) return [];
    // Bold that starts within the name is only emphasis.
    const endsBold = remarks.length > 0 && !name.endsWith(' ');
    return {
      number: Number(number),
      name: oneLine(endsBold ? name : name + remarks.join('')),
      remark: endsBold ? oneLine(remarks.join('')) : '',
      section,
      items: itemsIn(section).filter(({ text }) => text !== ''),
    };
  });
}

/** Lists the lines under "Implementation" that look like a phase's heading but were not read as one. */
export function findMalformedPhaseLines(
  plan: MarkdownFile,
  lines: LineIndex,
  phases: readonly Phase[],
): number[] {
  const read = new Set(phases.map(({ section }) => section.start));
  const found = new Set<number>();
  for (const section of findImplementationSections(plan)) {
    const last = lines.position(section.end).line;
    for (let line = lines.position(section.start).line + 1; line <= last; line++) {
      const { start, end } = lines.lineSpan(line);
      if (!read.has(start) && LIKE_A_PHASE.test(lines.text.slice(start, end))) found.add(line);
    }
  }
  return [...found];
}

function findImplementationSections(plan: MarkdownFile): Section[] {
  return sectionsIn(plan).filter(({ title }) => IMPLEMENTATION.test(title));
}
