import { type PointerEvent, useRef } from 'react';

/** Pixels that a click may wander. */
const SLACK = 4;

/** Scrolls an element by dragging with a mouse. Touch scrolls it natively. */
export function useDragToPan() {
  const grip = useRef<{ x: number; y: number; left: number; top: number; hasMoved: boolean }>(undefined);

  function onPointerDown({
    pointerType,
    clientX: x,
    clientY: y,
    currentTarget,
    nativeEvent,
    target,
  }: PointerEvent): void {
    const isOnScrollbar =
      target === currentTarget &&
      (nativeEvent.offsetX >= currentTarget.clientWidth || nativeEvent.offsetY >= currentTarget.clientHeight);
    const { scrollLeft: left, scrollTop: top } = currentTarget;
    grip.current =
      pointerType === 'mouse' && !isOnScrollbar ? { x, y, left, top, hasMoved: false } : undefined;
  }

  function onPointerMove({ buttons, clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
    const start = grip.current;
    if (!start || buttons !== 1) return;
    if (!start.hasMoved && Math.hypot(clientX - start.x, clientY - start.y) < SLACK) return;
    start.hasMoved = true;
    currentTarget.setPointerCapture(pointerId);
    currentTarget.scrollTo(start.left + start.x - clientX, start.top + start.y - clientY);
  }

  /** For a click: whether it is only the end of a drag. */
  function endedDrag(): boolean {
    const hasMoved = grip.current?.hasMoved ?? false;
    grip.current = undefined;
    return hasMoved;
  }

  return { handlers: { onPointerDown, onPointerMove }, endedDrag };
}
