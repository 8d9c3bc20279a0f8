import { count, printable } from '../../core';
import type { Graph } from '../diagram';
import { type Flowchart, shortenLabel, toFlowchart } from './flowchart';

/** The kinds of arrow, most important first. The last are dropped first when not all fit. */
const ARROWS = { cycle: '==>', marked: '==>', plain: '-->', light: '-.->' };
const BRACKETS = { box: ['[', ']'], hexagon: ['{{', '}}:::hexagon'], rounded: ['([', '])'] };

// Mermaid draws nothing past these. Only the page that hosts it can raise them: a diagram's own settings cannot.
const MAX_EDGES = 500;
export const MAX_MERMAID_LENGTH = 50_000;
/** Room for the first line, and for the box that says what is left out. */
export const RESERVED_LENGTH = 200;

/** Matches inside an icon (`fa:fa-`), a formula (`$$`), a line break (`\n`) or Mermaid's placeholder for an entity. */
const INSIDE_MARKUP = /(?<=:)(?=fa-)|(?<=\$)(?=\$)|(?<=\\)(?=n)|(?<=ﬂ)(?=°)|(?<=¶)(?=ß)/g;
const WORD_JOINER = '\u2060';

/** A flowchart that Mermaid draws under its default settings. One that is too large is cut, and says so. */
export function toMermaid(graph: Graph): string {
  const chart = toFlowchart(graph);
  if (chart.arrows.length <= MAX_EDGES) {
    const whole = printChart(chart);
    if (whole.length <= MAX_MERMAID_LENGTH) return whole;
  }
  const part = selectPart(chart);
  const nodes = count(chart.boxes.length - part.boxes.length, 'node');
  const edges = count(chart.arrows.length - part.arrows.length, 'edge');
  return `${printChart(part)}  omitted["Too large for Mermaid. Not drawn are ${nodes} and ${edges}."]\n`;
}

/** The most important arrows that fit, with the boxes at their ends, and then boxes that have no arrow. */
function selectPart(chart: Flowchart): Flowchart {
  const lengths = new Map(chart.boxes.map((box) => [box.id, printBox(box).length]));
  const ids = new Set<number>();
  let room = MAX_MERMAID_LENGTH - RESERVED_LENGTH - escapeMermaidText(chart.title ?? '').length;
  const take = (wanted: number[], extraLength: number): boolean => {
    const added = [...new Set(wanted)].filter((id) => !ids.has(id));
    const length = added.reduce((sum, id) => sum + (lengths.get(id) ?? 0), extraLength);
    if (length > room) return false;
    room -= length;
    for (const id of added) ids.add(id);
    return true;
  };

  const arrows: Flowchart['arrows'][number][] = [];
  const ranked = Object.keys(ARROWS).flatMap((kind) => chart.arrows.filter((arrow) => arrow.kind === kind));
  for (const arrow of ranked) {
    if (arrows.length === MAX_EDGES) break;
    if (take([arrow.from, arrow.to], printArrow(arrow).length)) arrows.push(arrow);
  }
  // Without any of its arrows, a box would seem to depend on nothing.
  const linked = new Set(chart.arrows.flatMap(({ from, to }) => [from, to]));
  for (const { id } of chart.boxes) if (!linked.has(id)) take([id], 0);
  return { ...chart, boxes: chart.boxes.filter(({ id }) => ids.has(id)), arrows };
}

function printChart({ direction, title, boxes, arrows }: Flowchart): string {
  const body = boxes.map(printBox).join('') + arrows.map(printArrow).join('');
  if (title === undefined) return `flowchart ${direction}\n${body}`;
  // A subgraph does not take the direction of the chart around it. `TD` is the specification's spelling of `TB`.
  const frame = `  subgraph frame["${escapeMermaidText(title) || ' '}"]\n  direction ${direction}\n${body}  end\n`;
  return `flowchart ${direction.replace('TB', 'TD')}\n${frame}  classDef hexagon stroke-dasharray: 5 5\n`;
}

function printBox({ id, lines, shape }: Flowchart['boxes'][number]): string {
  const [open, close] = BRACKETS[shape ?? 'box'];
  return `  n${id}${open}"${lines.map(escapeMermaidText).join('<br>')}"${close}\n`;
}

function printArrow({ from, to, kind, words }: Flowchart['arrows'][number]): string {
  return `  n${from} ${ARROWS[kind]}${words && `|"${escapeMermaidText(words)}"|`} n${to}\n`;
}

/** Escapes all but plain characters, because a label can hold HTML, Markdown, entities, icons and directives. */
export function escapeMermaidText(text: string): string {
  return (
    printable(shortenLabel(text))
      // Mermaid looks for these after it has decoded entities, so an invisible character has to part them.
      .replace(INSIDE_MARKUP, WORD_JOINER)
      // A line that holds `direction LR`, even in quotes, is taken for that statement.
      .replace(/[^\p{L}\p{N} .,-]|(?<=direction) /gu, (found) => `#${found.codePointAt(0)};`)
  );
}
