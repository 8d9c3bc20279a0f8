import { type RefObject, useEffect, useRef } from 'react';
import styles from './run.module.css';

/**
 * Keeps the selected row clear of the transport and the failure editor, which stick to the edges of a short pane.
 * It gives a ref for the player. `scrollIntoView` would also scroll the page around a lesson or an embed.
 */
export function useRowInView(
  rowKey: string | undefined,
  failureCount: number,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The list draws a row that was far away only after it has scrolled there.
    const frame = requestAnimationFrame(() => {
      const player = ref.current;
      const list = player?.querySelector('[role="tree"]');
      const row = list?.querySelector('[aria-selected="true"]');
      if (!player || !list || !row) return;
      const measure = (name: string | undefined) => player.querySelector(`.${name}`)?.getBoundingClientRect();
      const scrollBetween = (scroller: Element, top?: number, bottom?: number): void => {
        const [inner, outer] = [row.getBoundingClientRect(), scroller.getBoundingClientRect()];
        const below = inner.bottom - (bottom ?? outer.bottom);
        scroller.scrollTop += Math.min(inner.top - (top ?? outer.top), Math.max(0, below));
      };
      scrollBetween(list);
      scrollBetween(player, measure(styles.transport)?.bottom, measure(styles.editor)?.top);
    });
    return () => cancelAnimationFrame(frame);
  }, [rowKey, failureCount]);
  return ref;
}
