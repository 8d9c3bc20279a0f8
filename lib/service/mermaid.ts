import { printable } from '../core/printable';

export interface Flowchart {
  direction: 'LR' | 'TB';
  boxes: readonly { id: number; lines: readonly string[] }[];
  arrows: readonly { from: number; to: number; weight: keyof typeof ARROWS; words: string }[];
}

const ARROWS = { heavy: '==>', plain: '-->', light: '-.->' };

export function mermaid({ direction, boxes, arrows }: Flowchart): string {
  const lines = [
    `flowchart ${direction}`,
    ...boxes.map(({ id, lines }) => `  n${id}["${lines.map(label).join('<br>')}"]`),
    ...arrows.map(
      ({ from, to, weight, words }) => `  n${from} ${ARROWS[weight]}${words && `|"${label(words)}"|`} n${to}`,
    ),
  ];
  return `${lines.join('\n')}\n`;
}

/** Only what is sure to be plain passes: a label can hold HTML, Markdown, entities, icons and directives. */
function label(text: string): string {
  return printable(text).replace(/[^\p{L}\p{N} .,-]/gu, (found) => `#${found.codePointAt(0)};`);
}
