import { type Line, MARKS, type Mark, statusText } from './diagram';
import type { Drawing, DrawnNode } from './layout/layout';
import { mermaid } from './mermaid';

export interface LegendEntry {
  words: string;
  line: Line;
  mark?: Mark;
}

export function nodesOf({ bands }: Drawing): DrawnNode[] {
  return bands.flatMap(({ nodes }) => nodes);
}

/** All that a node shows, uncut and in words. */
export function wordsOf({ title, lines, status, mark, more }: DrawnNode): string[] {
  const words = [title, ...lines, status && statusText(status), mark && mark !== 'now' && MARKS[mark]];
  return [...words, more > 0 && `${more} more linked, not shown`].filter((line) => typeof line === 'string');
}

/** The kinds of edge and the marks that a drawing uses. */
export function legendOf(drawing: Drawing): LegendEntry[] {
  const lines = new Map(drawing.edges.map(({ type, line }) => [type, line]));
  const marks = new Set(nodesOf(drawing).flatMap(({ mark }) => mark ?? []));
  return [
    ...[...lines]
      .map(([words, line]) => ({ words, line }))
      .sort((a, b) => Number(b.line === 'solid') - Number(a.line === 'solid')),
    ...[...marks].map((mark): LegendEntry => ({ words: MARKS[mark], line: 'solid', mark })),
  ];
}

export function drawingMermaid(drawing: Drawing): string {
  const nodes = nodesOf(drawing);
  const ids = new Map(nodes.map(({ key }, id) => [key, id]));
  return mermaid({
    direction: drawing.flow === 'across' ? 'LR' : 'TB',
    boxes: nodes.map((node, id) => ({ id, lines: wordsOf(node) })),
    arrows: drawing.edges.map(({ from, to, type, line, mark }) => ({
      from: ids.get(from) ?? 0,
      to: ids.get(to) ?? 0,
      weight: mark ? 'heavy' : line === 'solid' ? 'plain' : 'light',
      words: line === 'solid' ? '' : type,
    })),
  });
}
