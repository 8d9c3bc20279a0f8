import { type ComponentProps, useEffect, useEffectEvent, useRef } from 'react';
import type { Playback } from './use-playback';

/** A pointer that moves less than this many pixels is clicking. */
const DRAG_THRESHOLD = 6;
const WHEEL_PIXELS_PER_DOUBLING = 200;

/** Ctrl/Cmd and the wheel zoom the timeline. Once it is zoomed, a drag or a sideways scroll pans it. */
export function useGestures(seconds: number, { at, zoom, seek, setZoom }: Playback): ComponentProps<'div'> {
  const ref = useRef<HTMLDivElement>(null);
  const drag = useRef<{ x: number; at: number; isMoving: boolean }>(undefined);

  /** The window follows the playhead, so this moves the playhead by as much as shifts the window by `pixels`. */
  function pan(from: number, pixels: number): void {
    const width = ref.current?.querySelector('input')?.clientWidth || 1;
    seek(from + (pixels / width) * (seconds / Math.max(1, zoom - 1)));
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (event.ctrlKey || event.metaKey) setZoom(zoom * 2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING));
    else if (zoom > 1 && Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(at, event.deltaX);
    else return;
    event.preventDefault();
  });
  // React's own wheel listeners are passive, and cannot keep the browser from zooming the page.
  useEffect(() => {
    const element = ref.current;
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  return {
    ref,
    onPointerDown({ target, clientX }) {
      const isOnRow = target instanceof Element && target.closest('[role=treeitem]');
      drag.current = zoom > 1 && isOnRow ? { x: clientX, at, isMoving: false } : undefined;
    },
    onPointerMove({ buttons, clientX, currentTarget, pointerId }) {
      const start = drag.current;
      if (buttons === 0) drag.current = undefined;
      if (!start || buttons === 0 || (!start.isMoving && Math.abs(clientX - start.x) < DRAG_THRESHOLD))
        return;
      start.isMoving = true;
      currentTarget.setPointerCapture(pointerId);
      pan(start.at, start.x - clientX);
    },
  };
}
