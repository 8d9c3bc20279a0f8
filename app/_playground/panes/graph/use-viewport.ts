import { select } from 'd3-selection';
import {
  zoom as createZoom,
  type D3ZoomEvent,
  type ZoomTransform,
  zoomIdentity,
  zoomTransform,
} from 'd3-zoom';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import {
  type Box,
  chooseShape,
  type Drawing,
  getOpeningScale,
  getWholeScale,
  isSameShape,
  isWholeAndReadable,
  type Shape,
  type Size,
} from '../../../../lib/diagrams';

const SCALES = { least: 0.02, most: 3 };
const MARGIN = 14;
/** Pixels that a click may wander before it is a drag. */
const CLICK_DISTANCE = 4;
/** How long a pane's size, or the text, must hold still before the layout may change. */
const PAUSE_MS = { resize: 250, typing: 1200 };

export interface ViewportOptions {
  /** The view opens afresh when this changes. */
  framing: string;
  /** The nodes are chosen by text that the user may still be typing. */
  isFiltering: boolean;
  /** The drawing is about to be replaced by one in the shape that it opens in. */
  isReshaping: boolean;
  onReshape(shape: Shape, opens: boolean): void;
}

/** The room for a drawing. The details of a selected node are left out of account, so that a click changes no layout. */
function measurePane(frame: HTMLElement | null): Size | undefined {
  const canvas = frame?.parentElement;
  const body = canvas?.parentElement;
  if (!frame?.offsetWidth || !canvas || !body) return undefined;
  const height = body.clientHeight - (canvas.offsetHeight - frame.offsetHeight);
  return { width: body.clientWidth - 2, height: Math.max(1, height - 2) };
}

/** The gestures that d3-zoom takes. The plain wheel, one finger and the scrollbars are left to the browser. */
function isGesture(event: MouseEvent | TouchEvent, frame: HTMLElement): boolean {
  if ('touches' in event) return event.touches.length > 1;
  // A trackpad's pinch arrives as a wheel with Ctrl held.
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
  const isOnScrollbar =
    event.target === frame && (event.offsetX >= frame.clientWidth || event.offsetY >= frame.clientHeight);
  return event.button === 0 && !event.ctrlKey && !isOnScrollbar;
}

/**
 * Pan and zoom over a box that scrolls natively. Until the user moves the view, the drawing's shape and scale are kept
 * to suit the pane, with `landmark` in sight. They hold still while someone types.
 */
export function useViewport(drawing: Drawing, landmark: Box | undefined, options: ViewportOptions) {
  const { framing, isFiltering, isReshaping, onReshape } = options;
  const { headroom } = drawing;
  const size = { width: drawing.width, height: drawing.height + headroom };
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<SVGSVGElement>(null);
  const isZoomed = useRef(false);
  /** Where the view was scrolled to when it was last fitted. It is undefined until the pane has been on screen. */
  const home = useRef<{ left: number; top: number }>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  /** The pane or the filter has changed since the shape was last considered. */
  const isStale = useRef(false);

  /** Where the drawing is in the frame now. The browser scrolls it without telling d3-zoom. */
  function measure(element: HTMLElement): ZoomTransform {
    const box = element.getBoundingClientRect();
    const { x, y } = sheet.current?.getBoundingClientRect() ?? box;
    return zoomIdentity.translate(x - box.x, y - box.y).scale(zoomTransform(element).k);
  }

  const [behavior] = useState(() =>
    createZoom<HTMLDivElement, unknown>()
      .scaleExtent([SCALES.least, SCALES.most])
      .clickDistance(CLICK_DISTANCE)
      // The default would treat one notch of a mouse wheel as a large pinch, and zoom fourfold.
      .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-25, Math.min(25, deltaY)) / 70)
      .filter(function (event: MouseEvent | TouchEvent): boolean {
        if (!isGesture(event, this)) return false;
        // At the limits of the scale, d3-zoom would let the wheel zoom the page.
        if (event.type === 'wheel') event.preventDefault();
        if (event.type !== 'mousedown') isZoomed.current = true;
        behavior.transform(select(this), measure(this));
        return true;
      })
      .on('zoom', function ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) {
        this.style.setProperty('--scale', String(transform.k));
        const { x, y } = measure(this);
        this.scrollBy(x - transform.x, y - transform.y);
      }),
  );

  /** Keeps a point of the frame, by default its middle, over the same point of the drawing. */
  function scaleTo(scale: number, point?: [number, number]): void {
    if (!frame.current) return;
    select(frame.current)
      .call(behavior.transform, measure(frame.current))
      .call(behavior.scaleTo, scale, point);
  }

  function isMoved(): boolean {
    const { scrollLeft: left = 0, scrollTop: top = 0 } = frame.current ?? {};
    const isAway = Math.abs(left - (home.current?.left ?? 0)) + Math.abs(top - (home.current?.top ?? 0)) > 1;
    return isZoomed.current || (isAway && left + top > 0);
  }

  /** Sets the scale that the drawing opens at, but no more than `most`, and scrolls to its start or its landmark. */
  function fitToPane(most = SCALES.most): void {
    const element = frame.current;
    const pane = measurePane(element);
    if (!element || !pane) return;
    const scaleFor = (width: number): void =>
      scaleTo(Math.min(most, getOpeningScale(size, { ...pane, width: width - 2 })), [0, 0]);
    scaleFor(element.offsetWidth);
    // A drawing that scrolls loses some width to the scrollbar.
    if (element.clientWidth < element.offsetWidth) scaleFor(element.clientWidth);
    element.scrollTo(0, 0);
    if (landmark) show(landmark);
    home.current = { left: element.scrollLeft, top: element.scrollTop };
  }

  function open(): void {
    const pane = measurePane(frame.current);
    isZoomed.current = false;
    home.current = undefined;
    const shape = pane && chooseShape(drawing.shapes, pane);
    if (shape) onReshape(shape, !isSameShape(shape, drawing.shape));
    fitToPane();
  }

  /** After an edit, a drawing keeps its shape for as long as it is whole and readable, and it never grows. */
  const settle = useEffectEvent(() => {
    const pane = measurePane(frame.current);
    if (!frame.current || !pane || isMoved()) return;
    const keeps = !isStale.current && isWholeAndReadable(size, pane);
    isStale.current = false;
    const shape = keeps ? undefined : chooseShape(drawing.shapes, pane, drawing.shape);
    const scale = zoomTransform(frame.current).k;
    if (shape && !isSameShape(shape, drawing.shape)) onReshape(shape, false);
    else if (getOpeningScale(size, pane) < scale) fitToPane(scale);
  });

  const settleAfter = useEffectEvent((pauseMs: number) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(settle, pauseMs);
  });

  const onResize = useEffectEvent((isPaneResized: boolean) => {
    if (!home.current) return open();
    if (isMoved()) return;
    fitToPane();
    if (!isPaneResized) return;
    isStale.current = true;
    settleAfter(PAUSE_MS.resize);
  });

  function zoom(factor: number): void {
    isZoomed.current = true;
    if (frame.current) scaleTo(zoomTransform(frame.current).k * factor);
  }

  /** Shows the whole, however small. If that is readable, the view follows the pane again. */
  function fit(): void {
    if (!frame.current) return;
    const room = { width: frame.current.offsetWidth - 2, height: frame.current.offsetHeight - 2 };
    isZoomed.current = !isWholeAndReadable(size, room);
    scaleTo(Math.min(getWholeScale(size, room), getOpeningScale(size, room)));
  }

  /** Scrolls just enough to bring a box into view. */
  function show({ x, y, width, height }: Box): void {
    if (!frame.current) return;
    const at = measure(frame.current);
    const shortfall = (start: number, size: number, least: number, most: number): number =>
      Math.min(start - MARGIN - least, Math.max(0, start + size * at.k + MARGIN - most));
    frame.current.scrollBy(
      shortfall(at.applyX(x), width, 0, frame.current.clientWidth),
      shortfall(at.applyY(y), height, headroom * at.k, frame.current.clientHeight),
    );
  }

  useLayoutEffect(() => {
    if (!isFiltering || !home.current) return open();
    isZoomed.current = false;
    isStale.current = true;
    fitToPane();
  }, [framing]);

  useLayoutEffect(() => {
    if (!isMoved()) fitToPane();
  }, [drawing.shape.flow, drawing.shape.nodeWidth, drawing.shape.abreast, isReshaping]);

  useEffect(() => {
    settleAfter(PAUSE_MS.typing);
    return () => clearTimeout(timer.current);
  }, [drawing]);

  useEffect(() => {
    const element = frame.current;
    // The whole pane is watched, because an edit can change the height of the note or the legend within it.
    const pane = element?.closest<HTMLElement>('[data-graph]');
    if (!element || !pane) return;
    const getSizes = () => ({ frame: element.offsetWidth, pane: `${pane.offsetWidth} ${pane.offsetHeight}` });
    let before = getSizes();
    const observer = new ResizeObserver(() => {
      const now = getSizes();
      if (now.frame === 0) return;
      if (now.pane !== before.pane || now.frame !== before.frame) onResize(now.pane !== before.pane);
      before = now;
    });
    for (const each of [element, pane]) observer.observe(each, { box: 'border-box' });
    // A double click opens a node's source.
    select(element).call(behavior).on('dblclick.zoom', null);
    return () => observer.disconnect();
  }, [behavior]);

  return { frame, sheet, zoom, fit, show };
}
