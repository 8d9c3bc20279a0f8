import { type Line, MARKS, type Mark } from './diagram';
import type { Drawing, DrawnNode } from './layout/layout';

export interface LegendEntry {
  words: string;
  line: Line;
  mark?: Mark;
}

export function listDrawnNodes({ bands }: Drawing): DrawnNode[] {
  return bands.flatMap(({ nodes }) => nodes);
}

/** The kinds of edge and the marks that a drawing uses. */
export function buildLegend(drawing: Drawing): LegendEntry[] {
  const lines = new Map(drawing.edges.map(({ type, line }) => [type, line]));
  const marks = new Set(listDrawnNodes(drawing).flatMap(({ mark }) => mark ?? []));
  const lineEntries = Array.from(lines, ([words, line]) => ({ words, line }));
  lineEntries.sort((a, b) => Number(b.line === 'solid') - Number(a.line === 'solid'));
  const markEntries = Array.from(marks, (mark): LegendEntry => ({ words: MARKS[mark], line: 'solid', mark }));
  return [...lineEntries, ...markEntries];
}
