import type { IDisposable } from 'monaco-editor/editor';

/** Attributes that Monaco's lists and menus set where ARIA forbids them, and that mislead a screen reader. */
const STRAY_ATTRIBUTES = [
  ['[role=option][aria-level]', ['aria-level']],
  ['[role=menuitem][aria-checked]', ['aria-checked']],
  ['[role=menu] [role=presentation]', ['tabindex', 'aria-disabled']],
  ['[role=listbox] [role=separator]', ['role', 'aria-setsize', 'aria-posinset']],
] as const;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  attributeFilter: STRAY_ATTRIBUTES.flatMap(([, names]) => names),
};

/** Monaco has no option for these, so they are taken off as they appear. */
export function repairAria(host: HTMLElement): IDisposable {
  const observer = new MutationObserver(() => {
    // The context menu has a shadow root of its own.
    const menu = host.querySelector('.shadow-root-host')?.shadowRoot;
    if (menu) observer.observe(menu, WATCHED);
    for (const root of menu ? [host, menu] : [host]) {
      for (const [selector, names] of STRAY_ATTRIBUTES)
        for (const element of root.querySelectorAll(selector))
          for (const name of names) element.removeAttribute(name);
    }
  });
  observer.observe(host, WATCHED);
  return { dispose: () => observer.disconnect() };
}
