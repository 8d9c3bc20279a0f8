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
const BOLD = /\*\*|__/;

/** Each `Phase N: Name` heading, bold or not, under a heading that starts with "Implementation". */
export function phasesOf(plan: MarkdownFile): Phase[] {
  const within = sectionsIn(plan)
    .filter(({ title }) => IMPLEMENTATION.test(title))
    .flatMap(sectionsIn);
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
