import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { classes } from '../../_ui/classes';
import styles from './splitter.module.css';

const KEY_STEP = 2;

interface SplitterProps {
  label: string;
  /** The side of the parent element where the pane being sized lies. */
  side: 'left' | 'right' | 'bottom';
  /** `size`, `min` and `max` are percentages of the parent element. */
  size: number;
  min: number;
  max: number;
  className?: string;
  /** Undefined asks for the default size. */
  onResize(size: number | undefined): void;
}

const GROWS = { left: 'ArrowRight', right: 'ArrowLeft', bottom: 'ArrowUp' };
const SHRINKS = { left: 'ArrowLeft', right: 'ArrowRight', bottom: 'ArrowDown' };

export function Splitter({ label, side, size, min, max, className, onResize }: SplitterProps) {
  const grabbedAt = useRef(0);
  const resize = (wanted: number) => onResize(Math.min(max, Math.max(min, wanted)));

  function sizeAt({ currentTarget, clientX, clientY }: PointerEvent): number {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box) return size;
    if (side === 'bottom') return ((box.bottom - clientY) / box.height) * 100;
    return ((side === 'left' ? clientX - box.left : box.right - clientX) / box.width) * 100;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const sizes = { [GROWS[side]]: size + KEY_STEP, [SHRINKS[side]]: size - KEY_STEP, Home: min, End: max };
    const wanted = sizes[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    resize(wanted);
  }

  return (
    <hr
      tabIndex={0}
      aria-label={label}
      aria-orientation={side === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(size)}
      aria-valuemin={min}
      aria-valuemax={max}
      className={classes(styles.splitter, className)}
      onKeyDown={onKeyDown}
      onDoubleClick={() => onResize(undefined)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        grabbedAt.current = sizeAt(event) - size;
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) resize(sizeAt(event) - grabbedAt.current);
      }}
    />
  );
}
