import { type RefObject, useEffect } from 'react';
import { postToHost } from './host';

/** Once `isReady`, reports each change of an element's height, or the `fixed` height, to the host page. */
export function useReportedHeight(
  element: RefObject<HTMLElement | null>,
  isReady: boolean,
  fixed?: number,
): void {
  useEffect(() => {
    const measured = element.current;
    if (!measured || !isReady) return;
    let reported: number | undefined;
    const report = (): void => {
      const box = measured.getBoundingClientRect();
      const height = fixed ?? Math.ceil(box.height);
      if (box.width === 0 || height === reported) return;
      reported = height;
      postToHost({ type: 'alp-playground:height', height });
    };
    const sizes = new ResizeObserver(report);
    sizes.observe(measured);
    // Browsers do not render a frame that is off screen, and so report no resizing in it.
    const changes = new MutationObserver(report);
    changes.observe(measured, { childList: true, subtree: true });
    report();
    return () => {
      sizes.disconnect();
      changes.disconnect();
    };
  }, [element, isReady, fixed]);
}
