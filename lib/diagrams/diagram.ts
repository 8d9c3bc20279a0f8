import type { Location } from '../core';

/** All that an export needs of a diagram, or of the part of one that is drawn. */
export interface Graph {
  /** Layers are columns when it flows across, and rows when it flows down. */
  flow: 'across' | 'down';
  /** An export draws a frame with this title around the nodes. */
  title?: string;
  /** The layout keeps this order unless the edges call for another. */
  nodes: readonly DiagramNode[];
  edges: readonly DiagramEdge[];
}

/** A diagram in a form that is independent of ALP and Aegis. */
export interface Diagram extends Graph {
  layers: readonly Layer[];
  /** What a node is called in a count: "12 tasks". */
  noun: string;
  /** A sentence about the whole. Backticks quote code, here and in explanations. */
  note?: string;
  /** The names of the nodes' `facets`, with the values to offer. Without them there are no filters. */
  facets?: readonly Facet[];
  explain(node: DiagramNode): Explanation;
}

export interface Layer {
  heading?: string;
  keepsOrder?: boolean;
}

export interface Facet {
  name: string;
  values: readonly string[];
}

/** Finds something again after an edit: by its key or, while its name is being typed, by its line. */
export interface Handle {
  key: string;
  place?: Location;
}

export interface DiagramNode extends Handle {
  layer: number;
  title: string;
  lines: readonly string[];
  status?: Status;
  mark?: Mark;
  /** Only exports draw a shape other than a box. */
  shape?: 'hexagon' | 'rounded';
  facets?: Readonly<Record<string, readonly string[]>>;
}

export interface Status {
  /** Such as `[x]`. */
  marker?: string;
  words: string;
  tone: 'plain' | 'ready' | 'active' | 'review' | 'done' | 'blocked' | 'skipped';
}

export interface DiagramEdge {
  from: string;
  to: string;
  /** The name of this type of edge in the legend. */
  type: string;
  line: Line;
  /** An export draws such an edge solid, whatever its `line`. */
  ordersWork?: boolean;
  mark?: Mark;
}

export type Line = 'solid' | 'dashed' | 'dotted' | 'dash-dot' | 'hollow';

export const MARKS = {
  critical: 'on the critical path',
  cycle: 'in a cycle',
  now: 'current state and its moves',
} as const;

export type Mark = keyof typeof MARKS;

export interface Explanation {
  verdict: string;
  lists: readonly { title: string; entries: readonly Entry[] }[];
}

/** A node, or anything else with a source, that an explanation names. */
export interface Entry extends Handle {
  title: string;
  status?: Status;
  remark?: string;
  isNode: boolean;
}

/** A diagram that the user can choose in the Graph pane. */
export interface Subject extends Handle {
  group: string;
  label: string;
  /** The subject is drawn by default while a file in this folder is open. */
  folder?: string;
  draw(): Diagram;
}

export function findByHandle<Item extends Handle>(items: readonly Item[], handle?: Handle): Item | undefined {
  if (!handle) return undefined;
  const { key, place } = handle;
  const byKey = items.find((item) => item.key === key);
  if (byKey || !place) return byKey;
  return items.find((item) => item.place?.file === place.file && item.place.line === place.line);
}

export function toHandle({ key, place }: Handle): Handle {
  return { key, place };
}

export function toNodeEntry({ key, place, title, status }: DiagramNode, remark?: string): Entry {
  return { key, place, title, status, remark, isNode: true };
}

export function statusText({ marker, words }: Status): string {
  return marker ? `${marker} ${words}` : words;
}

/** Returns a node's full text as lines. `more` counts its neighbours that are not drawn. */
export function describeNode({
  title,
  lines,
  status,
  mark,
  more = 0,
}: DiagramNode & { more?: number }): string[] {
  const words = [title, ...lines, status && statusText(status), mark && mark !== 'now' && MARKS[mark]];
  return [...words, more > 0 && `${more} more linked, not shown`].filter((line) => typeof line === 'string');
}
