/**
 * Keeps everything in the frame, Monaco and the panes included, from disturbing the page around it.
 * Returns a function that stops this.
 */
export function guardHostFocus(): () => void {
  const stop = new AbortController();

  // `focus()` would pull the reader out of the page and scroll it, and Monaco has no option against either.
  let isPointedAt = false;
  addEventListener('pointerdown', () => (isPointedAt = true), { capture: true, signal: stop.signal });
  addEventListener('blur', () => (isPointedAt = false), { signal: stop.signal });
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (isPointedAt || document.hasFocus()) focus.call(this, { ...options, preventScroll: true });
  };

  return () => {
    stop.abort();
    HTMLElement.prototype.focus = focus;
  };
}
