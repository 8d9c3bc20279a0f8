import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Box, Drawing } from '../../../../lib/diagrams/layout/layout';

const SCALES = { least: 0.02, legible: 0.78, most: 3 };
const MARGIN = 14;

/**
 * Zoom over a box that scrolls natively. The view is set afresh when `framing` or the pane's width changes,
 * and never by a new drawing, so it holds still while someone types. `headroom` is the height of the headings.
 */
export function useViewport(drawing: Drawing, headroom: number, framing: string) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<SVGSVGElement>(null);
  const scale = useRef(1);
  const isZoomed = useRef(false);
  const [, rerender] = useState({});

  /** The size is written at once, because a scroll position can only be set within it. */
  function setScale(next: number): void {
    scale.current = Math.min(SCALES.most, Math.max(SCALES.least, next));
    sheet.current?.parentElement?.style.setProperty('width', `${drawing.width * scale.current}px`);
    rerender({});
  }

  const fitWidth = useEffectEvent(() => {
    const room = frame.current?.clientWidth;
    if (!room || isZoomed.current) return;
    // A drawing that would not be legible whole is shown at full size, to scroll through.
    const whole = room / drawing.width;
    setScale(whole < SCALES.legible ? 0.9 : Math.min(1, whole));
  });

  /** Keeps a point of the screen, by default the middle of the frame, over the same point of the drawing. */
  function zoom(factor: number, pointer?: { clientX: number; clientY: number }): void {
    if (!frame.current || !sheet.current) return;
    const box = frame.current.getBoundingClientRect();
    const { clientX = box.x + box.width / 2, clientY = box.y + box.height / 2 } = pointer ?? {};
    const before = sheet.current.getBoundingClientRect();
    isZoomed.current = true;
    setScale(scale.current * factor);
    const after = sheet.current.getBoundingClientRect();
    const ratio = after.width / before.width;
    frame.current.scrollBy(
      after.x + (clientX - before.x) * ratio - clientX,
      after.y + (clientY - before.y) * ratio - clientY,
    );
  }

  function fit(): void {
    if (!frame.current) return;
    const { offsetWidth, offsetHeight } = frame.current;
    isZoomed.current = true;
    setScale(
      Math.min((offsetWidth - 2) / drawing.width, (offsetHeight - 2) / (drawing.height + headroom), 1.5),
    );
  }

  /** Scrolls as little as brings a box into view. */
  function show({ x, y, width, height }: Box): void {
    if (!frame.current || !sheet.current) return;
    const view = frame.current.getBoundingClientRect();
    const origin = sheet.current.getBoundingClientRect();
    const shortfall = (start: number, size: number, least: number, most: number): number =>
      Math.min(start - MARGIN - least, Math.max(0, start + size * scale.current + MARGIN - most));
    frame.current.scrollBy(
      shortfall(origin.x + x * scale.current, width, view.x, view.x + frame.current.clientWidth),
      shortfall(
        origin.y + y * scale.current,
        height,
        view.y + headroom * scale.current,
        view.y + frame.current.clientHeight,
      ),
    );
  }

  useLayoutEffect(() => {
    isZoomed.current = false;
    fitWidth();
    frame.current?.scrollTo(0, 0);
  }, [framing]);

  // A trackpad's pinch arrives as a wheel with Ctrl held. React's own listener is passive, so cannot stop the page zooming.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
  });

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let width = element.offsetWidth;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth === width || element.offsetWidth === 0) return;
      width = element.offsetWidth;
      fitWidth();
    });
    const listener = (event: WheelEvent): void => onWheel(event);
    observer.observe(element, { box: 'border-box' });
    element.addEventListener('wheel', listener, { passive: false });
    return () => {
      observer.disconnect();
      element.removeEventListener('wheel', listener);
    };
  }, []);

  return { frame, sheet, scale: scale.current, zoom, fit, show };
}
