import { select } from 'd3-selection';
import {
  zoom as createZoom,
  type D3ZoomEvent,
  type ZoomTransform,
  zoomIdentity,
  zoomTransform,
} from 'd3-zoom';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Box, Drawing } from '../../../../lib/diagrams';

const SCALES = { least: 0.02, legible: 0.78, most: 3 };
const MARGIN = 14;
/** Pixels that a click may wander before it is a drag. */
const CLICK_DISTANCE = 4;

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
 * Pan and zoom over a box that scrolls natively. The view is set afresh when `framing` or the pane's width changes,
 * and never by a new drawing, so it holds still while someone types. `headroom` is the height of the headings.
 */
export function useViewport(drawing: Drawing, headroom: number, framing: string) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<SVGSVGElement>(null);
  const isZoomed = useRef(false);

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

  const fitWidth = useEffectEvent(() => {
    const room = frame.current?.clientWidth;
    if (!room || isZoomed.current) return;
    // A drawing that would not be legible whole is shown at full size, to scroll through.
    const whole = room / drawing.width;
    scaleTo(whole < SCALES.legible ? 0.9 : Math.min(1, whole), [0, 0]);
  });

  function zoom(factor: number): void {
    isZoomed.current = true;
    if (frame.current) scaleTo(zoomTransform(frame.current).k * factor);
  }

  function fit(): void {
    if (!frame.current) return;
    const { offsetWidth, offsetHeight } = frame.current;
    isZoomed.current = true;
    scaleTo(
      Math.min((offsetWidth - 2) / drawing.width, (offsetHeight - 2) / (drawing.height + headroom), 1.5),
    );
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
    isZoomed.current = false;
    fitWidth();
    frame.current?.scrollTo(0, 0);
  }, [framing]);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let width = element.offsetWidth;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth === width || element.offsetWidth === 0) return;
      width = element.offsetWidth;
      fitWidth();
    });
    observer.observe(element, { box: 'border-box' });
    // A double click opens a node's source.
    select(element).call(behavior).on('dblclick.zoom', null);
    return () => observer.disconnect();
  }, [behavior]);

  return { frame, sheet, zoom, fit, show };
}
