// What an author wrote for the site's generator: a title, highlighted lines, and line numbers.

export interface ListedLine {
  text: string;
  /** Where it stands in the fence, from 1, counting the hidden lines too. */
  written: number;
  isHighlighted: boolean;
}

/** A block as readers see it. */
export interface Listing {
  lines: ListedLine[];
  /** The number that readers see for the first line. */
  firstNumber: number;
  /** Whether we draw line numbers. VitePress draws its own. */
  isNumbered: boolean;
  /** From `title="x"`. */
  title?: string;
  /** From `[x]`, which is a tab's label in a code group. */
  label?: string;
}

const TITLE = /(?<=\s)title=(?:"([^"]*)"|'([^']*)'|(\S+))/;
const QUOTED_VALUE = /=(?:"[^"]*"|'[^']*')/g;
const LABEL = /\[(.*)\]/;
const RANGES = /\{([\d\s,-]+)\}/g;
const FIRST_NUMBER = /(?::line-numbers|\sshowLineNumbers)=(\d{1,9})/;
/** Docusaurus's comments, which take a line of their own. */
const MARKING_LINE = /^\s*\/\/\s*highlight-(next-line|start|end)\s*$/;
/** VitePress's comment, which may say how many lines it holds for. */
const MARKING_END = /\/\/ ?\[!code (?:highlight|hl)(?::(\d+))?\] *$/;

/** `{2,4-5}` counts the lines as they are written, so it means the same with and without our plugins. */
export function readListing(info: string, lines: readonly string[], hiddenLines: number): Listing {
  const untitled = info.replace(QUOTED_VALUE, '');
  const words = untitled.replace(LABEL, ' ');
  const ranges = [...words.matchAll(RANGES)]
    .flatMap(([, list = '']) => [...list.matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)])
    .map(([, from, to = from]) => ({ from: Number(from), to: Number(to) }));

  const listed: ListedLine[] = [];
  let markedUntil = 0;
  for (const [index, line] of lines.entries()) {
    const written = index + 1;
    const marking = MARKING_LINE.exec(line)?.[1];
    const end = MARKING_END.exec(line);
    if (marking === 'start') markedUntil = lines.length;
    else if (marking === 'end') markedUntil = 0;
    else if (marking) markedUntil = Math.max(markedUntil, written + 1);
    else if (end) markedUntil = Math.max(markedUntil, index + Number(end[1] ?? 1));
    if (marking || index < hiddenLines) continue;
    const isHighlighted =
      written <= markedUntil || ranges.some(({ from, to }) => from <= written && written <= to);
    listed.push({ text: end ? line.slice(0, end.index).trimEnd() : line, written, isHighlighted });
  }
  return {
    lines: listed,
    firstNumber: Number(FIRST_NUMBER.exec(words)?.[1]) || 1,
    isNumbered: /\sshowLineNumbers(?![\w-])/.test(words),
    title: TITLE.exec(info)?.slice(1).find(Boolean),
    label: LABEL.exec(untitled)?.[1] || undefined,
  };
}
