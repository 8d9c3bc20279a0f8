import type { PageProblem } from '../protocol';
import type { Code } from './code-text';
import { createSheet } from './sheet';

/** These show on both light and dark blocks. */
const COLOURS = { error: '#e5484d', option: '#e5484d', warning: '#c98500', info: '#4c83f5' };
// The tint marks white space too, and is all that shows in a browser that cannot underline a highlight.
const SHEET = createSheet(
  Object.entries(COLOURS)
    .map(
      ([name, colour]) =>
        `::highlight(alp-${name}){background-color:${colour}26;text-decoration:underline wavy ${colour}}`,
    )
    .join(''),
);

/** The marks on one example's problems. They are highlights, which the browser paints with the text and which change no DOM. */
export class Marks {
  readonly #marks: { problem: PageProblem; range: Range }[];

  constructor(problems: readonly PageProblem[], codes: readonly Code[]) {
    this.#marks = problems.flatMap((problem) => {
      const ranges = problem.range && codes[problem.block ?? -1]?.findRanges(problem.range);
      return ranges?.map((range) => ({ problem, range })) ?? [];
    });
    for (const { problem, range } of this.#marks) getHighlight(problem)?.add(range);
  }

  /** Finds the problems within `reach` pixels of a point in the viewport, and the text that the first one marks. */
  findAt(x: number, y: number, reach: number): { problems: PageProblem[]; range: Range } | undefined {
    const isNear = ({ left, right, top, bottom }: DOMRect): boolean =>
      x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;
    const found = this.#marks.filter(({ range }) => [...range.getClientRects()].some(isNear));
    return found[0] && { problems: [...new Set(found.map(({ problem }) => problem))], range: found[0].range };
  }

  remove(): void {
    for (const { problem, range } of this.#marks) getHighlight(problem)?.delete(range);
  }
}

/** Undefined in a browser that has no highlights, where the badge still lists the problems. */
function getHighlight({ severity }: PageProblem): Highlight | undefined {
  if (!CSS.highlights) return undefined;
  if (!document.adoptedStyleSheets.includes(SHEET)) document.adoptedStyleSheets.push(SHEET);
  const name = `alp-${severity}`;
  if (!CSS.highlights.has(name)) CSS.highlights.set(name, new Highlight());
  return CSS.highlights.get(name);
}
