import { cached } from '../../core';
import type { Diagram, DiagramEdge, DiagramNode } from '../diagram';
import { LANE_SIZE, positionSlots, type Rank, reduceCrossings, type Slot } from './arrange';
import { layOutCaption, type Text, truncateToWidth } from './caption';
import { type DrawnEdge, type LayerExtent, type Link, routeEdges, type Waypoint } from './route';
import { HEADING_HEIGHT, type LayoutInput, listGrids, measureShapes, SPACING, spaceRows } from './rows';
import { getHeadroom, NODE_WIDTHS, type Shape, type SizedShape } from './shape';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface DrawnNode extends Omit<DiagramNode, 'facets'>, Box {
  texts: Text[];
  /** How many of its neighbours are not drawn. */
  more: number;
}

/** A layer that has nodes, in the order they are drawn. */
export interface Band extends Box {
  layer: number;
  heading: string | undefined;
  nodes: DrawnNode[];
}

export interface Drawing {
  flow: Diagram['flow'];
  width: number;
  height: number;
  /** The height of the strip of headings that goes above the drawing. */
  headroom: number;
  bands: Band[];
  edges: DrawnEdge[];
  shape: Shape;
  /** The shapes that the same nodes could be laid out in. Their heights include the headroom. */
  shapes: SizedShape[];
}

/** How far a band reaches past its nodes, along the flow. */
const BAND_PADDING = 7;

/** Lays out nodes whose layers are given. Nodes never overlap, and no edge passes behind one. */
export function layOut(input: LayoutInput, wanted?: Shape): Drawing {
  const { flow, nodeWidth, abreast } = wanted ?? { flow: input.flow, nodeWidth: NODE_WIDTHS.least };
  const grids = listGrids(input);
  const grid = grids.find((each) => each.abreast === abreast) ?? grids[0];
  const shape = { flow, nodeWidth, abreast: grid.abreast };
  const isAcross = flow === 'across';
  const { beside } = SPACING[flow];
  const spaced = spaceRows(grid, shape);
  const stops = new Map<string, Waypoint>();
  const rows = spaced.rows.map(({ row, width, start, end }, index) => {
    const strip: LayerExtent = { index, start, end, reach: 0 };
    const members = row.nodes.map(({ facets: _, ...node }, place) => {
      const more = input.more.get(node.key) ?? 0;
      const height = (isAcross && row.heights[place]) || end - start;
      const slot = createSlot(isAcross ? height : width, false);
      stops.set(node.key, { slot, strip });
      return {
        slot,
        node: { ...node, texts: layOutCaption(node, width, more), x: 0, y: 0, width, height, more },
      };
    });
    const { layer, heading, keepsOrder = false } = row;
    return { layer, heading, keepsOrder, strip, members, slots: members.map(({ slot }) => slot) };
  });

  const links = assignLanes(input.edges, stops, rows, grid.around);
  reduceCrossings(rows, input.flow === 'across' ? ['before', 'after', 'before'] : ['before']);
  positionSlots(rows, spaced.breadth, !isAcross || input.flow === 'down');

  const slots = rows.flatMap((row) => row.slots);
  const shift = beside - slots.reduce((least, { at, size }) => Math.min(least, at - size / 2), Infinity);
  for (const slot of slots) slot.at += shift;
  for (const { strip, slots } of rows) strip.reach = Math.max(...slots.map(({ at, size }) => at + size / 2));
  const strips = rows.map(({ strip }) => strip);
  const routed = routeEdges(links, strips, flow);
  const breadth = Math.max(routed.reach, ...strips.map(({ reach }) => reach)) + beside;

  const layers = new Map<number, { heading?: string; start: number; end: number; nodes: DrawnNode[] }>();
  for (const { layer, heading, strip, members } of rows) {
    const own = cached(layers, layer, () => ({ heading, ...strip, nodes: [] }));
    own.end = strip.end;
    for (const { node, slot } of members.toSorted((a, b) => a.slot.at - b.slot.at)) {
      const side = slot.at - slot.size / 2;
      [node.x, node.y] = isAcross ? [strip.start, side] : [side, strip.start];
      own.nodes.push(node);
    }
  }
  const bands = Array.from(layers, ([layer, { heading, start, end, nodes }]): Band => {
    const [from, depth] = [start - BAND_PADDING, end - start + 2 * BAND_PADDING];
    const box = isAcross
      ? { x: from, y: 0, width: depth, height: breadth }
      : { x: 6, y: from - HEADING_HEIGHT, width: breadth - 12, height: depth + HEADING_HEIGHT };
    return { ...box, layer, heading: heading && truncateToWidth(heading, box.width / 11), nodes };
  });
  const [width, height] = isAcross ? [spaced.length, breadth] : [breadth, spaced.length];
  const headroom = getHeadroom(flow, bands);
  return { flow, width, height, headroom, bands, edges: routed.edges, shape, shapes: measureShapes(grids) };
}

function createSlot(size: number, isLane: boolean): Slot {
  return { size, isLane, at: 0, before: [], after: [] };
}

/** Gives each edge a lane in the layers that it crosses. Edges with the same source and line style share lanes. */
function assignLanes(
  edges: readonly DiagramEdge[],
  stops: ReadonlyMap<string, Waypoint>,
  rows: readonly (Rank & { strip: LayerExtent })[],
  around: ReadonlySet<DiagramEdge>,
): Link[] {
  const lanes = new Map<string, Waypoint>();
  return edges.flatMap((edge) => {
    const [from, to] = [stops.get(edge.from), stops.get(edge.to)];
    if (!from || !to) return [];
    const goesBack = to.strip.index < from.strip.index;
    const goesRound = around.has(edge);
    if (goesRound || from.strip === to.strip) return { edge, from, to, via: [], goesRound };

    const [first, last] = goesBack ? [to, from] : [from, to];
    const via = rows.slice(first.strip.index + 1, last.strip.index).map(({ strip, slots }) =>
      cached(lanes, `${strip.index} ${edge.line} ${edge.from}`, () => {
        const slot = createSlot(LANE_SIZE, true);
        slots.push(slot);
        return { slot, strip };
      }),
    );
    let previous = first.slot;
    for (const { slot } of [...via, last]) {
      previous.after.push(slot);
      slot.before.push(previous);
      previous = slot;
    }
    return { edge, from, to, via: goesBack ? via.reverse() : via, goesRound };
  });
}
