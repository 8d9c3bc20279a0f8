import type { Diagram } from '../diagram';

export interface Size {
  width: number;
  height: number;
}

/** One way to lay out a diagram. */
export interface Shape {
  flow: Diagram['flow'];
  /** The width of the nodes in the fullest row. Where the flow is down, other rows have wider nodes. */
  nodeWidth: number;
  /** A layer with more nodes than this wraps. Without it, no layer does. */
  abreast?: number;
}

/** A shape, and the size that a diagram has in it, at most. */
export interface SizedShape extends Size {
  shape: Shape;
  /** The share of its rows that wrapping added, from 0 to 1. */
  wrapping: number;
}

export const NODE_WIDTHS = { least: 124, middle: 156, most: 196 };
/** At the least scale, the smallest text in a drawing is 9 pixels high. */
export const OPENING_SCALES = { least: 0.82, comfortable: 0.9, most: 1.2 };
/** The headings of columns are drawn above the drawing, in a strip of this height. */
const HEADINGS_HEIGHT = 24;
/** A shape replaces the one in use only if it would still be better in this share of the pane. */
const HYSTERESIS = 0.92;

export function getHeadroom(flow: Diagram['flow'], layers: readonly { heading?: string }[]): number {
  return flow === 'across' && layers.some(({ heading }) => heading) ? HEADINGS_HEIGHT : 0;
}

export function isSameShape(a: Shape | undefined, b: Shape | undefined): boolean {
  return a?.flow === b?.flow && a?.nodeWidth === b?.nodeWidth && a?.abreast === b?.abreast;
}

export function getWholeScale(drawing: Size, pane: Size): number {
  return Math.min(pane.width / drawing.width, pane.height / drawing.height);
}

export function isWholeAndReadable(drawing: Size, pane: Size): boolean {
  return getWholeScale(drawing, pane) >= OPENING_SCALES.least;
}

/** Shows a drawing whole if it is readable so. A larger one stays readable, and fits the pane one way if it can. */
export function getOpeningScale(drawing: Size, pane: Size): number {
  const { least, comfortable, most } = OPENING_SCALES;
  if (isWholeAndReadable(drawing, pane)) return Math.min(getWholeScale(drawing, pane), most);
  const oneWay = Math.max(pane.width / drawing.width, pane.height / drawing.height);
  // The smallest text gains nothing for a drawing that scrolls both ways even then.
  return oneWay < least ? comfortable : Math.min(oneWay, 1);
}

/** Picks the shape that suits a pane. The `current` one stays unless another is clearly better. */
export function chooseShape(shapes: readonly SizedShape[], pane: Size, current?: Shape): Shape | undefined {
  const kept = shapes.find(({ shape }) => isSameShape(shape, current));
  if (!kept) return findBest(shapes, [pane])?.shape;
  // Each side shrinks in turn, so that a change of direction must be clear too.
  const panes = [
    { ...pane, width: pane.width * HYSTERESIS },
    { ...pane, height: pane.height * HYSTERESIS },
  ];
  const best = findBest(shapes, panes) ?? kept;
  return rateWorst(best, panes) > rate(kept, pane) + 0.02 ? best.shape : kept.shape;
}

function findBest(shapes: readonly SizedShape[], panes: readonly Size[]): SizedShape | undefined {
  return shapes.toSorted((a, b) => rateWorst(b, panes) - rateWorst(a, panes))[0];
}

function rateWorst(sized: SizedShape, panes: readonly Size[]): number {
  return Math.min(...panes.map((pane) => rate(sized, pane)));
}

/**
 * Higher is better. A shape that is whole and readable beats any that is not, and then a direction that suits the pane,
 * large text, no wrapping and wide nodes count.
 * Among the rest, it is best to scroll only down, then only sideways, and to see much at once.
 */
function rate(sized: SizedShape, pane: Size): number {
  const { shape, wrapping } = sized;
  // The wish for one direction fades out as the pane nears the proportions at which both suit it.
  const wideness = Math.max(-1, Math.min(1, 2.5 * Math.log(pane.width / (1.2 * pane.height))));
  const style =
    (shape.flow === 'across' ? 0.2 : -0.2) * wideness +
    (0.1 * shape.nodeWidth) / NODE_WIDTHS.most -
    (wrapping > 0 ? 0.05 + 0.35 * wrapping : 0);
  if (isWholeAndReadable(sized, pane)) return 2 + Math.min(1, getWholeScale(sized, pane)) + style;

  const seen = (side: keyof Size): number => Math.min(1, pane[side] / (sized[side] * OPENING_SCALES.least));
  const [across, down] = [seen('width'), seen('height')];
  const ease = across === 1 ? 1 : down === 1 ? 0.7 : 0.4;
  return Math.log(ease * across * down) + style;
}
