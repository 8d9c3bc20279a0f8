import { cached } from '../../core';
import type { Diagram, DiagramEdge, DiagramNode, Layer } from '../diagram';
import { LANE_GAP, LANE_SIZE, NODE_GAP } from './arrange';
import { getCaptionHeight, getLeastWidth } from './caption';
import { TRACK_ROOM } from './route';
import { getHeadroom, NODE_WIDTHS, type Shape, type SizedShape } from './shape';

export interface LayoutInput {
  /** The diagram's own direction. One that flows down is a sequence, whose edges back go around the outside. */
  flow: Diagram['flow'];
  layers: ReadonlyMap<number, Layer>;
  nodes: readonly DiagramNode[];
  edges: readonly DiagramEdge[];
  more: ReadonlyMap<string, number>;
}

/** Nodes that stand abreast: a layer, or a part of one that wraps. Where the flow is across, a row is a column. */
export interface Row extends Layer {
  layer: number;
  nodes: readonly DiagramNode[];
  /** How many nodes the fullest row of the same layer has. */
  abreast: number;
  startsLayer: boolean;
  /** The heights of its nodes. */
  heights: readonly number[];
  /** How many lanes pass through it. */
  lanes: number;
}

/** A diagram's rows, which are the same in either direction. */
export interface Grid {
  abreast: number | undefined;
  rows: Row[];
  /** The edges that run backwards around the outside. */
  around: ReadonlySet<DiagramEdge>;
  hasArcs: boolean;
  /** The layers that have an edge between two of their own nodes. */
  linkedLayers: ReadonlySet<number>;
  leastWidth: number;
}

export const SPACING = { across: { gap: 32, beside: 12 }, down: { gap: 28, beside: 14 } };
export const HEADING_HEIGHT = 14;
const MARGIN = 14;
const ARC_ROOM = 12;
const WRAPS = [1, 2, 3, 4, 5, 6, 8, 10, 13];
/** Wrapping sends edges past more rows. Beyond this many added lanes, they tangle and are costly to lay out. */
const MAX_ADDED_LANES = 120;

/** Lists the grids that a diagram can have, starting with the one that does not wrap. */
export function listGrids(input: LayoutInput): [Grid, ...Grid[]] {
  const { nodes, edges, more } = input;
  const numbers = new Map(nodes.map(({ key }, number) => [key, number]));
  const members = nodes.map((node, number) => {
    return { node, number, height: getCaptionHeight(node, more.get(node.key) ?? 0), lean: 0 };
  });
  const leastWidth = Math.max(0, ...nodes.map((node) => getLeastWidth(node, more.get(node.key) ?? 0)));
  const linkedLayers = new Set<number>();
  const bundles = new Map<string, { from: number; ends: { edge: DiagramEdge; to: number }[] }>();
  for (const edge of edges) {
    const [from, to] = [members[numbers.get(edge.from) ?? -1], members[numbers.get(edge.to) ?? -1]];
    if (!from || !to) continue;
    const bundle = cached(bundles, `${edge.line} ${edge.from}`, () => ({ from: from.number, ends: [] }));
    bundle.ends.push({ edge, to: to.number });
    const direction = Math.sign(to.node.layer - from.node.layer);
    if (direction === 0) linkedLayers.add(from.node.layer);
    from.lean += direction;
    to.lean -= direction;
  }
  const byLayer = new Map<number, typeof members>();
  for (const member of members) cached(byLayer, member.node.layer, () => []).push(member);
  const isAlone = (number: number): boolean => byLayer.get(nodes[number]?.layer ?? -1)?.length === 1;

  function buildGrid(abreast?: number): Grid {
    const rows: Row[] = [];
    const rowOf = new Int32Array(nodes.length);
    for (const [layer, { heading, keepsOrder }] of input.layers) {
      const own = byLayer.get(layer) ?? [];
      const size = Math.ceil(own.length / Math.ceil(own.length / (abreast ?? own.length)));
      // In a layer that wraps, a node goes to the row nearest the layers that it is linked to.
      const sorted = keepsOrder || size === own.length ? own : own.toSorted((a, b) => a.lean - b.lean);
      for (let first = 0; first < own.length; first += size) {
        const part = sorted.slice(first, first + size);
        for (const { number } of part) rowOf[number] = rows.length;
        const [nodes, heights] = [part.map(({ node }) => node), part.map(({ height }) => height)];
        rows.push({
          layer,
          heading,
          keepsOrder,
          nodes,
          heights,
          abreast: size,
          startsLayer: !first,
          lanes: 0,
        });
      }
    }

    const around = new Set<DiagramEdge>();
    // Each entry says how many more lanes its row has than the row before.
    const steps = new Int32Array(rows.length + 1);
    const addLanes = (after: number, before: number): void => {
      if (before <= after + 1) return;
      steps[after + 1] = (steps[after + 1] ?? 0) + 1;
      steps[before] = (steps[before] ?? 0) - 1;
    };
    let hasArcs = false;
    for (const { from, ends } of bundles.values()) {
      const source = rowOf[from] ?? 0;
      let [first, last] = [source, source];
      for (const { edge, to } of ends) {
        const target = rowOf[to] ?? 0;
        hasArcs ||= target === source;
        if (target < source && input.flow === 'down' && isAlone(from) && isAlone(to)) around.add(edge);
        else if (target < first) first = target;
        else if (target > last) last = target;
      }
      addLanes(first, source);
      addLanes(source, last);
    }
    let lanes = 0;
    for (const [index, row] of rows.entries()) row.lanes = lanes += steps[index] ?? 0;
    return { abreast, rows, around, hasArcs, linkedLayers, leastWidth };
  }

  const countLanes = ({ rows }: Grid): number => rows.reduce((sum, { lanes }) => sum + lanes, 0);
  const plain = buildGrid();
  const grids: [Grid, ...Grid[]] = [plain];
  const [fullest, budget] = [getFullest(plain), countLanes(plain) + MAX_ADDED_LANES];
  for (const abreast of WRAPS.filter((wrap) => wrap < fullest).reverse()) {
    const grid = buildGrid(abreast);
    if (countLanes(grid) > budget) break;
    grids.push(grid);
  }
  return grids;
}

function getFullest({ rows }: Grid): number {
  return Math.max(0, ...rows.map(({ abreast }) => abreast));
}

/** Places each row along the flow, and gives its nodes a width. `breadth` leaves out the margins and the tracks. */
export function spaceRows(grid: Grid, shape: Shape) {
  const { flow } = shape;
  const nodeWidth = Math.max(shape.nodeWidth, grid.leastWidth);
  const isAcross = flow === 'across';
  const { gap } = SPACING[flow];
  const margin = MARGIN + (grid.hasArcs ? ARC_ROOM : 0);
  const span = getFullest(grid) * (nodeWidth + NODE_GAP);
  let [end, breadth] = [margin - gap, 0];
  const rows = grid.rows.map((row, index) => {
    const { heights, lanes } = row;
    const width = isAcross
      ? nodeWidth
      : Math.min(NODE_WIDTHS.most, Math.floor(span / row.abreast) - NODE_GAP);
    // The rows of one layer stand close together, unless an edge needs room to turn between them.
    const isClose =
      !row.startsLayer && !lanes && !grid.rows[index - 1]?.lanes && !grid.linkedLayers.has(row.layer);
    const start =
      end + (isClose ? NODE_GAP : gap) + (!isAcross && row.heading && row.startsLayer ? HEADING_HEIGHT : 0);
    end = start + (isAcross ? width : Math.max(...heights));
    const filled = isAcross ? heights.reduce((sum, height) => sum + height, 0) : heights.length * width;
    breadth = Math.max(breadth, filled + (heights.length - 1) * NODE_GAP + lanes * (LANE_SIZE + LANE_GAP));
    return { row, width, start, end };
  });
  return { rows, length: Math.max(0, end) + margin, breadth };
}

/** Measures a diagram in every shape that it can take, without laying it out. */
export function measureShapes(grids: readonly [Grid, ...Grid[]]): SizedShape[] {
  return grids.flatMap((grid) => {
    const tracks = new Set([...grid.around].map(({ line, to }) => `${line} ${to}`)).size;
    const wrapping = 1 - grids[0].rows.length / grid.rows.length || 0;
    return (['down', 'across'] as const).flatMap((flow) =>
      Object.values(NODE_WIDTHS).map((nodeWidth) => {
        const shape = { flow, nodeWidth, abreast: grid.abreast };
        const { length, breadth } = spaceRows(grid, shape);
        const side = breadth + tracks * TRACK_ROOM + 2 * SPACING[flow].beside;
        const [width, height] = flow === 'across' ? [length, side] : [side, length];
        return { shape, wrapping, width, height: height + getHeadroom(flow, grid.rows) };
      }),
    );
  });
}
