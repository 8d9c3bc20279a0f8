import { printable } from '../../core';
import { type DiagramNode, statusText } from '../diagram';

/** A line of text in a node. `x` and `y` run from the node's top left to the text's start (its end, with `atEnd`). */
export interface Text {
  role: 'title' | 'line' | 'status' | 'more';
  text: string;
  x: number;
  y: number;
  atEnd?: boolean;
}

const PADDING = 8;
const LINE_HEIGHT = 15;
const FIRST_BASELINE = 18;
const MARK_WIDTH = 12;
const MAX_TEXT_LENGTH = 200;
/** The font sizes to measure with. The title's is enlarged to account for its weight. */
const SIZES = { title: 13, line: 11 };

/** A node's text, cut to its width. `more` counts its neighbours that are not drawn. */
export function layOutCaption(
  node: DiagramNode,
  width: number,
  more: number,
): { texts: Text[]; height: number } {
  const room = width - 2 * PADDING;
  const texts: Text[] = [];
  let y = FIRST_BASELINE - LINE_HEIGHT;
  const addLine = (role: Text['role'], text: string, taken = 0): void => {
    y += LINE_HEIGHT;
    const size = role === 'title' ? SIZES.title : SIZES.line;
    texts.push({ role, text: truncateToWidth(text, (room - taken) / size), x: PADDING, y });
  };
  const addAtEnd = (role: Text['role'], text: string): void => {
    texts.push({ role, text, x: width - PADDING, y, atEnd: true });
  };

  const status = node.status && statusText(node.status);
  const fitsBeside = status && node.lines.length === 0 && more === 0 && !node.status?.marker;
  addLine('title', node.title, node.mark ? MARK_WIDTH / 2 : 0);
  for (const line of node.lines) addLine('line', line);
  if (fitsBeside) addAtEnd('status', status);
  else if (status || more > 0) {
    const count = more > 0 ? `+${more}` : '';
    addLine('status', status ?? '', estimateWidth(count) * SIZES.line);
    if (count) addAtEnd('more', count);
  }
  return { texts, height: y + PADDING + 2 };
}

/** Users' text on one line, of a length that any label can hold. */
export function oneLine(text: string): string {
  const line = text
    .slice(0, MAX_TEXT_LENGTH * 2)
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...line];
  return printable(
    characters.length > MAX_TEXT_LENGTH ? `${characters.slice(0, MAX_TEXT_LENGTH - 1).join('')}…` : line,
  );
}

/** Shortens text with an ellipsis to fit `room`, which is in ems. */
export function truncateToWidth(text: string, room: number): string {
  if (estimateWidth(text) <= room) return text;
  let kept = '';
  for (const character of text) {
    if (estimateWidth(`${kept}${character}…`) > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Estimates a width in ems, erring wide: fonts differ between systems, and a worker has none to measure. */
export function estimateWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ijl.,:;'|! ·]/.test(character)) width += 0.3;
    else if (/[ftrI()[\]/-]/.test(character)) width += 0.39;
    else if (/[mwMW@%…]/.test(character)) width += 0.92;
    else if (/[\p{Lu}+<>=~&#]/u.test(character)) width += 0.74;
    else if (/\p{M}/u.test(character)) continue;
    else width += character < '\u1100' ? 0.6 : 1.2;
  }
  return width;
}
