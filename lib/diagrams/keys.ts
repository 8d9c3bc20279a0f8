import { listDrawnNodes } from './drawing-text';
import type { Drawing, DrawnNode } from './layout/layout';

const STEPS = new Map<string, readonly [axis: 'x' | 'y', step: number]>([
  ['ArrowLeft', ['x', -1]],
  ['ArrowRight', ['x', 1]],
  ['ArrowUp', ['y', -1]],
  ['ArrowDown', ['y', 1]],
]);

/** Finds where a key press moves: to the next node in the row, or the nearest in the next, preferring a linked one. */
export function findNodeForKeyPress(
  drawing: Drawing,
  current: string | undefined,
  key: string,
): DrawnNode | undefined {
  const nodes = listDrawnNodes(drawing);
  if (key === 'Home') return nodes[0];
  if (key === 'End') return nodes.at(-1);
  const [axis, step = 0] = STEPS.get(key) ?? [];
  if (!axis) return undefined;
  const node = nodes.find((each) => each.key === current);
  if (!node) return nodes[0];

  // A layer that wraps has several rows, so rows are told apart by their place along the flow.
  const [along, flowAxis] = drawing.flow === 'across' ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const places = [...new Set(nodes.map((each) => each[flowAxis]))];
  const listRow = (offset: number): DrawnNode[] => {
    const place = places[places.indexOf(node[flowAxis]) + offset];
    return nodes.filter((each) => each[flowAxis] === place);
  };
  if (axis === along) {
    const siblings = listRow(0);
    return siblings[siblings.indexOf(node) + step] ?? node;
  }
  const linked = new Set(
    drawing.edges.flatMap(({ from, to }) => (from === current ? to : to === current ? from : [])),
  );
  const next = listRow(step);
  const distance = (other: DrawnNode): number => Math.abs(other[along] - node[along]);
  const isApart = ({ key }: DrawnNode): number => Number(!linked.has(key));
  return next.toSorted((a, b) => isApart(a) - isApart(b) || distance(a) - distance(b))[0] ?? node;
}
