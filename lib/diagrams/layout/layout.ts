import { cached } from '../../core';
import type { Diagram, DiagramEdge, DiagramNode, Layer } from '../diagram';
import { positionSlots, type Rank, reduceCrossings, type Slot } from './arrange';
import { layOutCaption, type Text, truncateToWidth } from './caption';
import { type DrawnEdge, type LayerExtent, type Link, routeEdges, type Waypoint } from './route';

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
  bands: Band[];
  edges: DrawnEdge[];
}

export interface LayoutInput {
  flow: Diagram['flow'];
  layers: ReadonlyMap<number, Layer>;
  nodes: readonly DiagramNode[];
  edges: readonly DiagramEdge[];
  more: ReadonlyMap<string, number>;
}

const MEASURES = {
  across: { width: 124, gap: 32, before: 16, beside: 12 },
  down: { width: 196, gap: 26, before: 16, beside: 16 },
};
/** The width of nodes that flow down three or more abreast, so that they still fit a narrow pane. */
const CROWDED_WIDTH = 140;
const HEADING_HEIGHT = 20;
const ARC_ROOM = 10;

/** Lays out nodes whose layers are given. Nodes never overlap, and no edge passes behind one. */
export function layOut({ flow, layers, nodes, edges, more }: LayoutInput): Drawing {
  const isAcross = flow === 'across';
  const { gap, before, beside } = MEASURES[flow];
  const stops = new Map<string, Waypoint>();
  const rows = [...layers].map(([layer, { heading, keepsOrder = false }], index) => {
    const own = nodes.filter((node) => node.layer === layer);
    const width = !isAcross && own.length > 2 ? CROWDED_WIDTH : MEASURES[flow].width;
    const strip: LayerExtent = { index, start: 0, end: 0, reach: 0 };
    const members = own.map(({ facets: _, ...node }) => {
      const hidden = more.get(node.key) ?? 0;
      const caption = layOutCaption(node, width, hidden);
      const slot = createSlot(isAcross ? caption.height : width, false);
      stops.set(node.key, { slot, strip });
      return { slot, node: { ...node, ...caption, width, more: hidden } };
    });
    const depth = isAcross ? width : Math.max(...members.map(({ node }) => node.height));
    return { layer, heading, keepsOrder, strip, members, depth, slots: members.map(({ slot }) => slot) };
  });

  const links = assignLanes(edges, stops, rows, isAcross);
  reduceCrossings(rows, isAcross ? ['before', 'after', 'before'] : ['before']);
  positionSlots(rows, isAcross ? 0 : -Infinity);

  const slots = rows.flatMap((row) => row.slots);
  const shift = beside - slots.reduce((least, { at, size }) => Math.min(least, at - size / 2), Infinity);
  for (const slot of slots) slot.at += shift;
  const margin = before + (links.some(({ from, to }) => from.strip === to.strip) ? ARC_ROOM : 0);
  let length = margin - gap;
  for (const { strip, slots, depth, heading } of rows) {
    strip.start = length + gap + (heading && !isAcross ? HEADING_HEIGHT : 0);
    strip.end = length = strip.start + depth;
    strip.reach = Math.max(...slots.map(({ at, size }) => at + size / 2));
  }
  length = Math.max(0, length) + margin;
  const strips = rows.map(({ strip }) => strip);
  const routed = routeEdges(links, strips, flow);
  const breadth = Math.max(routed.reach, ...strips.map(({ reach }) => reach)) + beside;

  const bands = rows.map(({ layer, heading, strip: { start }, depth, members }): Band => {
    const box = isAcross
      ? { x: start - 7, y: 0, width: depth + 14, height: breadth }
      : { x: 6, y: start - HEADING_HEIGHT - 4, width: breadth - 12, height: depth + HEADING_HEIGHT + 12 };
    const placed = members
      .toSorted((a, b) => a.slot.at - b.slot.at)
      .map(({ node, slot: { at, size } }) =>
        isAcross
          ? { ...node, x: start, y: at - size / 2 }
          : { ...node, x: at - size / 2, y: start, height: depth },
      );
    return { ...box, layer, heading: heading && truncateToWidth(heading, box.width / 11), nodes: placed };
  });
  const [width, height] = isAcross ? [length, breadth] : [breadth, length];
  return { flow, width, height, bands, edges: routed.edges };
}

function createSlot(size: number, isLane: boolean): Slot {
  return { size, isLane, at: 0, before: [], after: [] };
}

/** Gives each edge a lane in the layers that it crosses. Edges with the same source and line style share lanes. */
function assignLanes(
  edges: readonly DiagramEdge[],
  stops: ReadonlyMap<string, Waypoint>,
  rows: readonly (Rank & { strip: LayerExtent })[],
  isAcross: boolean,
): Link[] {
  const alone = new Set(rows.flatMap(({ slots }) => (slots.length === 1 ? slots : [])));
  const lanes = new Map<string, Waypoint>();
  return edges.flatMap((edge) => {
    const [from, to] = [stops.get(edge.from), stops.get(edge.to)];
    if (!from || !to) return [];
    const goesBack = to.strip.index < from.strip.index;
    const goesRound = goesBack && !isAcross && alone.has(from.slot) && alone.has(to.slot);
    if (goesRound || from.strip === to.strip) return { edge, from, to, via: [], goesRound };

    const [first, last] = goesBack ? [to, from] : [from, to];
    const via = rows.slice(first.strip.index + 1, last.strip.index).map(({ strip, slots }) =>
      cached(lanes, `${strip.index} ${edge.line} ${edge.from}`, () => {
        const slot = createSlot(2, true);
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
