import type { Locator } from '@playwright/test';

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Describes each control that is too small for a finger, or too near an edge of the screen or of its safe area. */
export function findBadTargets(within: Locator, insets: Insets): Promise<string[]> {
  return within.evaluate((root, insets) => {
    const [MIN_SIZE, MIN_MARGIN] = [44, 8];
    const CONTROLS = `a[href], button, select, summary, input, [data-twisty], [role=treeitem], [role^=menuitem],
      [role=option]:not([aria-label$=JSON] *), [aria-label$=JSON] [title]`;
    // The words around a link set its size, and a drawing's zoom sets that of its nodes.
    const isExempt = (control: Element) =>
      (getComputedStyle(control).display === 'inline' && control.closest('p, li, td, dd, dt') !== null) ||
      control.closest('svg') !== null;
    const scrolls = (control: Element, axis: 'Width' | 'Height'): boolean => {
      const parent = control.parentElement;
      if (!parent) return false;
      const overflow = getComputedStyle(parent)[axis === 'Width' ? 'overflowX' : 'overflowY'];
      const isScroller = overflow === 'auto' || parent === document.documentElement;
      return (isScroller && parent[`scroll${axis}`] > parent[`client${axis}`]) || scrolls(parent, axis);
    };
    const controls = [...root.querySelectorAll(CONTROLS)].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }) &&
        getComputedStyle(control).clipPath === 'none' &&
        !isExempt(control),
    );
    if (controls.length === 0) return ['no controls'];
    return controls.flatMap((control) => {
      const target = control.matches('[type=checkbox], [type=radio]') ? control.closest('label') : control;
      const { width, height, top, right, bottom, left } = (target ?? control).getBoundingClientRect();
      // What scrolls can be moved away from an edge.
      const margins = [
        ...(scrolls(control, 'Width') ? [] : [left - insets.left, innerWidth - insets.right - right]),
        ...(scrolls(control, 'Height') ? [] : [innerHeight - insets.bottom - bottom]),
      ];
      const isSmall = Math.round(Math.min(width, height)) < MIN_SIZE;
      const isAtEdge = Math.round(Math.min(...margins)) < MIN_MARGIN;
      const isUnderNotch = !scrolls(control, 'Height') && top <= insets.top;
      const name = (control.ariaLabel ?? control.textContent).slice(0, 30);
      const box = [left, top, width, height].map(Math.round);
      return isSmall || isAtEdge || isUnderNotch ? [`${control.localName} "${name}" at ${box}`] : [];
    });
  }, insets);
}
