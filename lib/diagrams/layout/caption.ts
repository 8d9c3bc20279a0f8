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
const WIDTH_WITH_STATUS = 136;
const MAX_TEXT_LENGTH = 200;
/** The font sizes to measure with. The title's is enlarged to account for its weight. */
const SIZES = { title: 13, line: 11 };

/** A node's text, cut to its width. `more` counts its neighbours that are not drawn. */
export function layOutCaption(node: DiagramNode, width: number, more: number): Text[] {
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
  const beside = status && !hasStatusLine(node, more) ? estimateWidth(`${status} `) * SIZES.line : 0;
  addLine('title', node.title, beside || (node.mark ? MARK_WIDTH / 2 : 0));
  for (const line of node.lines) addLine('line', line);
  if (hasStatusLine(node, more)) {
    const count = more > 0 ? `+${more}` : '';
    addLine('status', status ?? '', estimateWidth(count) * SIZES.line);
    if (count) addAtEnd('more', count);
  } else if (status) addAtEnd('status', status);
  return texts;
}

/** A node's height, which does not depend on its width. */
export function getCaptionHeight(node: DiagramNode, more: number): number {
  return FIRST_BASELINE + (node.lines.length + Number(hasStatusLine(node, more))) * LINE_HEIGHT + PADDING + 2;
}

/** The least width of a node, which is more than usual where its status stands beside its title. */
export function getLeastWidth(node: DiagramNode, more: number): number {
  return node.status && !hasStatusLine(node, more) ? WIDTH_WITH_STATUS : 0;
}

/** A short status stands beside the title of a node that has no other line. */
function hasStatusLine({ status, lines }: DiagramNode, more: number): boolean {
  return more > 0 || (status !== undefined && (lines.length > 0 || Boolean(status.marker)));
}

/** Users' text on one line, of a length that any label can hold. */
export function oneLine(text: string): string {
  const line = text
    .slice(0, MAX_TEXT_LENGTH * 2)
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= MAX_TEXT_LENGTH) return printable(line);
  const characters = [...line];
  return printable(
    characters.length > MAX_TEXT_LENGTH ? `${characters.slice(0, MAX_TEXT_LENGTH - 1).join('')}…` : line,
  );
}

/** Shortens text with an ellipsis to fit `room`, which is in ems. */
export function truncateToWidth(text: string, room: number): string {
  if (estimateWidth(text) <= room) return text;
  let kept = '';
  let width = estimateWidth('…');
  for (const character of text) {
    width += estimateWidth(character);
    if (width > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Estimates a width in ems, erring wide: fonts differ between systems, and a worker has none to measure. */
export function estimateWidth(text: string): number {
  let width = 0;
  for (const character of text)
    width += ASCII_WIDTHS[character.charCodeAt(0)] ?? estimateCharacter(character);
  return width;
}

const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => estimateCharacter(String.fromCharCode(code)));

function estimateCharacter(character: string): number {
  if (/[ijl.,:;'|! ·]/.test(character)) return 0.3;
  if (/[ftrI()[\]/-]/.test(character)) return 0.39;
  if (/[mwMW@%…]/.test(character)) return 0.92;
  if (/[\p{Lu}+<>=~&#]/u.test(character)) return 0.74;
  if (/\p{M}/u.test(character)) return 0;
  return character < '\u1100' ? 0.6 : 1.2;
}
