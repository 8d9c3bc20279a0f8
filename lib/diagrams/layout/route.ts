import { cached } from '../../core';
import type { Diagram, DiagramEdge } from '../diagram';
import type { Slot } from './arrange';

// A point is [along the flow, along its layer], whichever way the diagram flows.
type Point = readonly [number, number];
type Side = -1 | 1;

/** Where a layer's nodes begin and end along the flow, and how far its slots reach across it. */
export interface LayerExtent {
  index: number;
  start: number;
  end: number;
  reach: number;
}

export interface Waypoint {
  slot: Slot;
  strip: LayerExtent;
}

export interface Link {
  edge: DiagramEdge;
  from: Waypoint;
  to: Waypoint;
  /** The edge's lanes in the layers between its ends, starting at `from`. */
  via: Waypoint[];
  /** The edge runs backwards around the outside of the diagram, where it crosses nothing. */
  goesRound: boolean;
}

export interface DrawnEdge extends DiagramEdge {
  /** SVG path data. It stops short of the tip, to leave room for the arrowhead. */
  path: string;
  /** The angle is in degrees, clockwise from pointing right. */
  tip: { x: number; y: number; angle: number };
}

const ARROWHEAD_LENGTH = 7;
const PORT_GAP = 11;
const TRACK_GAP = 18;
const CORNER = 6;
/** The most that one track adds to the breadth of a drawing. */
export const TRACK_ROOM = TRACK_GAP + ARROWHEAD_LENGTH;

/** Computes each edge's path. `reach` is how far out the edges that go around the outside extend. */
export function routeEdges(links: readonly Link[], strips: readonly LayerExtent[], flow: Diagram['flow']) {
  const xy = ([along, across]: Point): Point => (flow === 'across' ? [along, across] : [across, along]);
  const step = (command: string, ...points: Point[]): string =>
    command + points.flatMap((point) => xy(point).map((value) => Math.round(value * 10) / 10)).join(' ');
  const tipAt = (point: Point, heading: Point): DrawnEdge['tip'] => {
    const [[x, y], [dx, dy]] = [xy(point), xy(heading)];
    return { x, y, angle: Math.round((Math.atan2(dy, dx) * 180) / Math.PI) };
  };
  const getPort = assignPorts(links.filter(({ goesRound }) => !goesRound));
  const tracks = assignTracks(links, strips);

  function routeAround({ edge, from, to }: Link, track: number): DrawnEdge {
    const beside = ({ slot, strip }: Waypoint, offset: number): Point => [
      (strip.start + strip.end) / 2 + offset,
      slot.at + slot.size / 2,
    ];
    const [start, end] = [beside(from, -5), beside(to, 5)];
    const path = [
      step('M', start),
      step('L', [start[0], track - CORNER]),
      step('Q', [start[0], track], [start[0] - CORNER, track]),
      step('L', [end[0] + CORNER, track]),
      step('Q', [end[0], track], [end[0], track - CORNER]),
      step('L', [end[0], end[1] + ARROWHEAD_LENGTH]),
    ];
    return { ...edge, path: path.join(''), tip: tipAt(end, [0, -1]) };
  }

  function routeThroughLayers(link: Link): DrawnEdge {
    const [leaves, enters] = getSides(link);
    let at: Point = [getBorder(link.from.strip, leaves), getPort(link, 'from')];
    const tip: Point = [getBorder(link.to.strip, enters), getPort(link, 'to')];
    const end: Point = [tip[0] + enters * ARROWHEAD_LENGTH, tip[1]];
    let path = step('M', at);
    const curveTo = (next: Point, bend = (at[0] + next[0]) / 2): void => {
      path += step('C', [bend, at[1]], [bend, next[1]], next);
    };
    for (const { slot, strip } of link.via) {
      curveTo([getBorder(strip, enters), slot.at]);
      at = [getBorder(strip, leaves), slot.at];
      path += step('L', at);
    }
    const bulge = Math.min(29, 20 + Math.abs(end[1] - at[1]) / 16);
    curveTo(end, leaves === enters ? at[0] + leaves * bulge : undefined);
    return { ...link.edge, path, tip: tipAt(tip, [-enters, 0]) };
  }

  const edges = links.map((link) => {
    const track = link.goesRound ? tracks.get(trackKey(link)) : undefined;
    return track ? routeAround(link, track.at) : routeThroughLayers(link);
  });
  return { edges, reach: Math.max(0, ...[...tracks.values()].map(({ at }) => at)) };
}

function getBorder({ start, end }: LayerExtent, side: Side): number {
  return side === 1 ? end : start;
}

/** Within a layer, edges go one way on one side and return on the other, so that a cycle looks like one. */
function getSides({ from, to }: Link): [Side, Side] {
  if (from.strip === to.strip) return from.slot.at <= to.slot.at ? [1, 1] : [-1, -1];
  return from.strip.index < to.strip.index ? [1, -1] : [-1, 1];
}

/** Edges share a point on a node's side only when they look alike and run the same way. */
function assignPorts(links: readonly Link[]): (link: Link, end: 'from' | 'to') => number {
  const sides = { from: 0, to: 1 } as const;
  const ports = new Map<Slot, Record<Side, Map<string, number>>>();
  const portsAt = (link: Link, end: 'from' | 'to'): Map<string, number> =>
    cached(ports, link[end].slot, () => ({ '-1': new Map(), 1: new Map() }))[getSides(link)[sides[end]]];
  for (const link of links) {
    portsAt(link, 'from').set(`from ${link.edge.line}`, (link.via[0] ?? link.to).slot.at);
    portsAt(link, 'to').set(`to ${link.edge.line}`, (link.via.at(-1) ?? link.from).slot.at);
  }
  return (link, end) => {
    const { at, size } = link[end].slot;
    const names = [...portsAt(link, end)].sort(([, a], [, b]) => a - b).map(([name]) => name);
    const place = names.indexOf(`${end} ${link.edge.line}`) - (names.length - 1) / 2;
    return at + place * Math.min(PORT_GAP, size / names.length);
  };
}

function trackKey({ edge }: Link): string {
  return `${edge.line} ${edge.to}`;
}

/** Edges with the same target and line style share a track. Longer tracks lie outside shorter ones. */
function assignTracks(links: readonly Link[], strips: readonly LayerExtent[]) {
  const tracks = new Map<string, { first: number; last: number; at: number }>();
  for (const link of links.filter(({ goesRound }) => goesRound)) {
    const track = cached(tracks, trackKey(link), () => ({ first: link.to.strip.index, last: 0, at: 0 }));
    track.last = Math.max(track.last, link.from.strip.index);
  }
  const reaches = strips.map(({ reach }) => reach + ARROWHEAD_LENGTH);
  for (const track of [...tracks.values()].sort((a, b) => a.last - a.first - (b.last - b.first))) {
    track.at = Math.max(...reaches.slice(track.first, track.last + 1)) + TRACK_GAP;
    reaches.fill(track.at, track.first, track.last + 1);
  }
  return tracks;
}
