const INSET = 6;
const STEP = 2;
/** How far up from a block's last line a free place is looked for. */
const MAX_RISE = 400;
const NOT_TEXT = 'button,[role=button],img,svg,input,select';

/**
 * Finds where a block's controls cover nothing: its bottom right corner if that is free, or else the margin under it,
 * or else the end of a short line. Generators keep their copy button and label at the top. All is in viewport pixels.
 */
export function findFreePlace(
  element: HTMLElement,
  pre: HTMLElement,
  { width, height }: DOMRect,
): [number, number] {
  const [outer, inner] = [element.getBoundingClientRect(), pre.getBoundingClientRect()];
  const scrollers = [pre, pre.querySelector('code') ?? pre].filter(({ clientHeight }) => clientHeight > 0);
  const scrollbar = Math.max(
    0,
    ...scrollers.map((box) => box.offsetHeight - box.clientHeight - box.clientTop),
  );
  const corner = inner.bottom - scrollbar - height - 1;
  // The controls are inside a wrapper, which would hide them or scroll if they left it.
  const isClipped = element !== pre && getComputedStyle(element).overflowY !== 'visible';
  const lowest = isClipped ? outer.bottom - height - 1 : inner.bottom;
  const tops: number[] = [corner];
  for (let y = corner + STEP; y < lowest + STEP; y += STEP) tops.push(Math.min(y, lowest));
  for (let y = corner - STEP; y >= Math.max(inner.top, corner - MAX_RISE); y -= STEP) tops.push(y);

  const left = Math.max(Math.min(outer.right, inner.right) - INSET - width, outer.left);
  // The place must still be free when the reader scrolls the code back.
  const scrolled = Math.max(0, ...scrollers.map(({ scrollLeft }) => scrollLeft));
  const obstacles = [
    ...listObstacles(element, inner.bottom, pre),
    ...listObstacles(findNext(element), inner.bottom, pre),
    new DOMRect(inner.left, inner.bottom - scrollbar, inner.width, scrollbar > STEP ? scrollbar : 0),
  ].filter((box) => box.right + scrolled > left && box.left < left + width);
  let best = { top: corner, covered: Number.POSITIVE_INFINITY };
  for (const top of tops) {
    const covered = obstacles.reduce(
      (sum, box) => sum + Math.max(0, Math.min(box.bottom, top + height) - Math.max(box.top, top)),
      0,
    );
    if (covered < best.covered) best = { top, covered };
    if (covered === 0) break;
  }
  return [left, best.top];
}

/** The boxes of an element's text and controls. A `<pre>` that scrolls has text beyond its bottom, which does not show. */
function listObstacles(root: Element | null, bottom: number, pre: Element): DOMRect[] {
  if (!root) return [];
  const boxes = Array.from(root.querySelectorAll(NOT_TEXT), (control) => control.getBoundingClientRect());
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    const found = [...range.getClientRects()].filter(({ width }) => width > 0);
    boxes.push(...found.filter(({ top }) => top < bottom || !pre.contains(walker.currentNode)));
    if ((found[0]?.top ?? 0) > bottom + MAX_RISE) break;
  }
  return boxes;
}

/** The element that shows next, which our own holder never is, since it has no box. */
function findNext(element: Element): Element | null {
  let next = element.nextElementSibling;
  while (next && next.getClientRects().length === 0) next = next.nextElementSibling;
  return next ?? (element.parentElement && findNext(element.parentElement));
}
