import { useEffect } from 'react';

/** The controls that may take the focus, in order of preference: text fields, lists, then any other. */
const FALLBACK_SELECTORS = [
  'textarea, [role=textbox]',
  '[role=tree], [role=listbox]',
  'input, select, button, a[href]',
];
/** The delay lets the code that removed the control move the focus first, as a dialog does. */
const RESCUE_DELAY_MS = 100;

/** When the control that a keyboard user is on vanishes, focus goes to one nearby instead of being lost. */
export function useFocusRescue(): void {
  useEffect(() => {
    let isByKeyboard = false;
    let path: Element[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    // An element that is removed or hidden shrinks to nothing, though not every browser says that it lost focus.
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => isByKeyboard && rescue(path), RESCUE_DELAY_MS);
    });
    function onFocus(event: FocusEvent): void {
      path = event.composedPath().filter((target) => target instanceof Element);
      observer.disconnect();
      if (path[0]) observer.observe(path[0]);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', () => (isByKeyboard = true), options);
    addEventListener('pointerdown', () => (isByKeyboard = false), options);
    addEventListener('focusin', onFocus, options);
    return () => {
      listening.abort();
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);
}

function rescue([lost, ...ancestors]: readonly Element[]): void {
  const isLost = document.activeElement === document.body || document.activeElement === lost;
  if (!lost || !isLost || lost.getClientRects().length > 0 || !document.hasFocus()) return;
  for (const ancestor of ancestors) {
    const findAll = (selector: string) => [...ancestor.querySelectorAll<HTMLElement>(selector)];
    for (const candidate of FALLBACK_SELECTORS.flatMap(findAll)) {
      // A notice that held the focus would never leave.
      if (candidate.tabIndex < 0 || candidate === lost || candidate.closest('[role=status]')) continue;
      candidate.focus();
      if (document.activeElement === candidate) return;
    }
  }
}
