import { cached } from '../core';
import { type Diagram, type DiagramEdge, type DiagramNode, findByHandle, type Handle } from './diagram';
import { measureDistances } from './reach';

/** How many nodes are drawn at first, and after each "Show more". */
export const NODE_LIMITS = [100, 200, 400] as const;

const EDGES_PER_NODE = 5;
/** Crossings are limited too, because an edge takes room in each layer that it crosses. */
const CROSSINGS_PER_NODE = 25;
/** The share of the node limit that one layer may take before every other layer has had its turn. */
const LAYER_SHARE = 1 / 8;

export interface Scope {
  /** Words that a node's text must all contain. */
  text?: string;
  /** For a facet's name, the value that a node must have. */
  filters?: Readonly<Record<string, string>>;
  /** Draws the nodes around this one and ignores the filters. Without `depth`, any distance counts. */
  around?: Handle & { depth?: number };
  limit?: number;
}

export interface VisiblePart {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
  /** The middle of the neighbourhood. */
  centre: DiagramNode | undefined;
  /** The nodes in scope, before the limit applies. */
  matching: readonly DiagramNode[];
  /** Edges between chosen nodes for which there was no room. */
  edgesLeftOut: number;
}

/** The part of a diagram to draw, in the diagram's order. */
export function selectVisible(diagram: Diagram, scope: Scope): VisiblePart {
  const limit = scope.limit ?? NODE_LIMITS[0];
  const centre = findByHandle(diagram.nodes, scope.around);
  const matching = centre
    ? findNeighbourhood(diagram, centre, scope.around?.depth)
    : diagram.nodes.filter(createNodeFilter(scope));
  const kept = new Set(
    centre || matching.length <= limit ? matching.slice(0, limit) : selectOverview(diagram, matching, limit),
  );
  const nodes = diagram.nodes.filter((node) => kept.has(node));
  return { nodes, centre, matching, ...selectEdges(diagram, nodes, limit) };
}

function createNodeFilter({ text = '', filters = {} }: Scope): (node: DiagramNode) => boolean {
  const fold = (words: string): string => words.normalize('NFC').toLowerCase();
  const words = fold(text).split(/\s+/).filter(Boolean);
  const wanted = Object.entries(filters).filter(([, value]) => value !== '');
  return ({ title, lines, facets }) => {
    if (!wanted.every(([name, value]) => facets?.[name]?.includes(value))) return false;
    const own = words.length === 0 ? '' : fold([title, ...lines].join(' '));
    return words.every((word) => own.includes(word));
  };
}

/** Lists the nodes upstream and downstream of `centre`, nearest first. */
function findNeighbourhood(diagram: Diagram, centre: DiagramNode, depth = Infinity): DiagramNode[] {
  const near = [
    ...measureDistances(diagram, centre, 'upstream'),
    ...measureDistances(diagram, centre, 'downstream'),
  ]
    .filter(([, distance]) => distance <= depth)
    .sort(([, a], [, b]) => a - b);
  return [...new Set(near.map(([node]) => node))];
}

/** Picks up to `limit` nodes: those in cycles, then a share of each layer, then whatever else fits. */
function selectOverview(diagram: Diagram, nodes: readonly DiagramNode[], limit: number): DiagramNode[] {
  const layers = diagram.layers.map((): DiagramNode[] => []);
  for (const node of nodes) layers[node.layer]?.push(node);
  const targets = new Map<string, string[]>();
  for (const { from, to } of diagram.edges) cached(targets, from, () => []).push(to);

  const kept = new Set(nodes.filter(({ mark }) => mark === 'cycle').slice(0, limit));
  const linked = new Set<string>();
  const rank = ({ key, mark }: DiagramNode): number => (mark ? 0 : linked.has(key) ? 1 : 2);
  for (const share of [Math.ceil(limit * LAYER_SHARE), limit]) {
    for (const layer of layers) {
      if (kept.size >= limit) break;
      const waiting = layer.filter((node) => !kept.has(node)).sort((a, b) => rank(a) - rank(b));
      for (const node of waiting.slice(0, Math.min(share, limit - kept.size))) {
        kept.add(node);
        for (const key of targets.get(node.key) ?? []) linked.add(key);
      }
    }
  }
  return [...kept];
}

/** Picks the edges between `nodes`. If not all fit, marked edges come first, and then the shortest. */
function selectEdges(diagram: Diagram, nodes: readonly DiagramNode[], limit: number) {
  const used = [...new Set(nodes.map(({ layer }) => layer))].sort((a, b) => a - b);
  const places = new Map(nodes.map(({ key, layer }) => [key, used.indexOf(layer)]));
  const span = ({ from, to }: DiagramEdge): number =>
    Math.abs((places.get(from) ?? 0) - (places.get(to) ?? 0));
  const among = diagram.edges.filter(({ from, to }) => places.has(from) && places.has(to));
  let crossings = 0;
  const ranked = among.toSorted((a, b) => Number(!a.mark) - Number(!b.mark) || span(a) - span(b));
  const kept = new Set<DiagramEdge>();
  for (const edge of ranked.slice(0, limit * EDGES_PER_NODE)) {
    crossings += span(edge);
    if (crossings <= limit * CROSSINGS_PER_NODE) kept.add(edge);
  }
  return { edges: among.filter((edge) => kept.has(edge)), edgesLeftOut: among.length - kept.size };
}
