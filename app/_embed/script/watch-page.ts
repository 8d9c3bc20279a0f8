import { readWrittenOptions } from '../protocol';
import { Embed } from './embed';
import { findExamples, TAG } from './markup';
import { ensureShadowRoot } from './stage';

const VIEWPORT_MARGIN = '400px 0px';
/** An example starts only after this long near the viewport, so that scrolling past it does not start it. */
const START_DELAY_MS = 100;

/** Keeps a live example for each piece of markup in the page, from when it nears the viewport until it is removed. */
export function watchPage(script: HTMLScriptElement): void {
  const address = new URL('embed/', script.src);
  const defaults = readWrittenOptions((name) => script.dataset[name]);
  const known = new Map<HTMLElement, { embed?: Embed; timer?: number }>();
  let isSettled = false;

  const viewportObserver = new IntersectionObserver(onIntersection, { rootMargin: VIEWPORT_MARGIN });

  function onIntersection(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const entry = target instanceof HTMLElement && known.get(target);
      if (!entry) continue;
      clearTimeout(entry.timer);
      if (!isIntersecting) continue;
      entry.timer = window.setTimeout(() => {
        viewportObserver.unobserve(target);
        entry.embed ??= new Embed(target, address, defaults);
      }, START_DELAY_MS);
    }
  }

  function refresh(): void {
    const frames = [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(address.href));
    // A bare `<pre>` waits until the page has settled, since adding its sibling would break hydration.
    const present = new Set([
      ...findExamples().filter((found) => isSettled || found.localName !== 'pre'),
      ...frames,
    ]);
    for (const [element, { embed, timer }] of known) {
      if (present.has(element)) {
        embed?.update();
        continue;
      }
      clearTimeout(timer);
      viewportObserver.unobserve(element);
      embed?.remove();
      known.delete(element);
    }
    for (const element of present) {
      if (known.has(element)) continue;
      if (element.localName === TAG) ensureShadowRoot(element);
      known.set(element, {});
      viewportObserver.observe(element);
    }
  }

  let isPending = false;
  function refreshSoon(): void {
    if (isPending) return;
    isPending = true;
    requestAnimationFrame(() => {
      isPending = false;
      refresh();
    });
  }

  addEventListener('message', (event) => {
    if (event.origin === address.origin) for (const { embed } of known.values()) embed?.handleMessage(event);
  });
  new MutationObserver(refreshSoon).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  // Colours also change with the system's theme, at the end of a fade, and when a style sheet arrives.
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refreshSoon);
  for (const type of ['transitionend', 'load', 'change']) document.addEventListener(type, refreshSoon, true);
  whenSettled(() => {
    isSettled = true;
    refreshSoon();
  });
  refresh();
}

function whenSettled(run: () => void): void {
  // Safari has no idle callback.
  const whenIdle = () =>
    typeof requestIdleCallback === 'function'
      ? requestIdleCallback(run, { timeout: 2000 })
      : setTimeout(run, 300);
  if (document.readyState === 'complete') whenIdle();
  else addEventListener('load', whenIdle);
}
