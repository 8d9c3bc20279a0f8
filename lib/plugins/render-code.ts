import type { Element } from 'hast';
import { cached, partitionPoint, plainMessage, SEVERITIES, type Span } from '../core';
import type { ExampleProblem } from '../examples';
import { getNotation, HIGHLIGHTERS, type TokenKind } from '../highlight';
import { HIGHLIGHT_TINT, SEVERITY_COLOURS, TOKEN_STYLES } from './colours';
import { element } from './element';
import type { ShownBlock } from './page';

interface Mark extends Span {
  problem: ExampleProblem;
}

type Token = { start: number; kind: TokenKind };

/** The `<pre>` of a block, whose text is the code and nothing else. */
export function renderCode({ listing, problems, path }: ShownBlock): Element {
  const { lines, firstNumber, isNumbered } = listing;
  const highlight = HIGHLIGHTERS[getNotation(path)];
  const marksByLine = new Map<number, Mark[]>();
  const bySeverity = SEVERITIES.flatMap((wanted) => problems.filter(({ severity }) => severity === wanted));
  for (const problem of bySeverity.filter(({ line }) => line > 0)) {
    for (let number = problem.line; number <= problem.endLine; number++) {
      const mark = findMark(problem, number, lines[number - firstNumber]?.text ?? '');
      if (mark) cached(marksByLine, number, () => []).push(mark);
    }
  }

  let state = '';
  const rows = lines.flatMap(({ text, isHighlighted }, index) => {
    const { tokens, state: next } = highlight(text, state);
    state = next;
    const marks = marksByLine.get(firstNumber + index) ?? [];
    const severity = marks[0]?.problem.severity;
    const tint = isHighlighted ? HIGHLIGHT_TINT : severity && SEVERITY_COLOURS[severity].tint;
    const styles = [
      ...(isNumbered ? [numberLine(firstNumber + index, firstNumber + lines.length)] : []),
      ...(tint && !isNumbered
        ? ['display:inline-block;min-width:100%;min-height:1lh;vertical-align:top']
        : []),
      ...(tint ? [`background:${tint}`] : []),
    ];
    const className = isHighlighted ? ['line', 'highlighted'] : ['line'];
    const properties = { className, style: styles.join(';') || undefined };
    const content = renderLine(text, tokens, marks);
    const end = index < lines.length - 1 ? ['\n'] : [];
    // A numbered line is a block, after which a line feed would show as an empty line.
    return isNumbered
      ? [element('span', properties, [...content, ...end])]
      : [element('span', properties, content), ...end];
  });
  // VitePress counts the lines after a `<code>` that has no attributes.
  const code = element('code', {}, rows.length > 0 ? rows : [element('span', { className: ['line'] }, [])]);
  // A browser's own line height would cut off the underlines of the last line.
  const style = 'margin:0;overflow-x:auto;line-height:1.6';
  return element('pre', { tabIndex: 0, dir: 'ltr', style }, [code]);
}

/** A list item's marker is neither selected nor copied with the text. */
function numberLine(number: number, last: number): string {
  const width = String(last).length;
  return `display:list-item;list-style-type:"${number}  ";margin-left:${width + 2}ch`;
}

/** The part of one line that a problem covers. A problem between two characters marks the one beside it. */
function findMark(problem: ExampleProblem, number: number, text: string): Mark | undefined {
  const start = Math.min(number === problem.line ? problem.column - 1 : text.search(/\S|$/), text.length);
  const end = Math.min(number === problem.endLine ? problem.endColumn - 1 : text.length, text.length);
  if (start < end) return { problem, start, end };
  if (number > problem.line) return undefined;
  const [after] = text.slice(start, start + 2);
  const before = [...text.slice(-2)].at(-1) ?? '';
  return after
    ? { problem, start, end: start + after.length }
    : { problem, start: start - before.length, end: start };
}

/** Where marks overlap, the first of them shows. */
function renderLine(text: string, tokens: readonly Token[], marks: readonly Mark[]): (Element | string)[] {
  const edges = new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index] ?? 0;
    const pieces = renderTokens(text, tokens, { start, end });
    const problem = marks.find((mark) => mark.start <= start && end <= mark.end)?.problem;
    if (!problem) return pieces;
    const underline = `underline wavy ${SEVERITY_COLOURS[problem.severity].line}`;
    const style = `color:inherit;background:none;padding:0;text-decoration:${underline};text-decoration-skip-ink:none;text-underline-offset:1px`;
    const className = [`alp-${problem.severity}`];
    return [element('mark', { className, title: plainMessage(problem.message), style }, pieces)];
  });
}

function renderTokens(text: string, tokens: readonly Token[], { start, end }: Span): (Element | string)[] {
  const countBefore = (offset: number) =>
    partitionPoint(tokens.length, (index) => (tokens[index]?.start ?? 0) < offset);
  const within = tokens.slice(countBefore(start + 1) - 1, countBefore(end));
  return within.map((token, index) => {
    const piece = text.slice(Math.max(start, token.start), within[index + 1]?.start ?? end);
    const style = TOKEN_STYLES[token.kind];
    return style ? element('span', { style }, [piece]) : piece;
  });
}
