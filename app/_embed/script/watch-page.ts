import { readWrittenOptions } from '../protocol';
import { Block } from './block';
import { Checker } from './checker';
import { Frame } from './frame';
import { findExamples } from './markup';

const VIEWPORT_MARGIN = '400px 0px';
/** An example starts only after this long near the viewport, so that scrolling past it does not start it. */
const START_DELAY_MS = 100;
/** Results are shown in slices of this length, so that a long page stays responsive. */
const SLICE_MS = 10;

/** Keeps a `Block` for each example in the page, and a `Frame` for each plain iframe, until the page removes it. */
export function watchPage(script: HTMLScriptElement): void {
  const address = new URL('embed/', script.src);
  const defaults = readWrittenOptions((name) =>
    name === 'file' || name === 'link' ? null : script.dataset[name],
  );
  const checker = new Checker(address);
  let blocks = new Map<Element, Block>();
  const frames = new Map<HTMLIFrameElement, Frame>();
  /** The blocks near the viewport, each with the time at which it came there. */
  const near = new Map<Element, number>();
  const changed = new Set<Element>();
  let isCheckDue = false;
  let checkCount = 0;
  let isSettled = false;

  const viewportObserver = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) near.set(target, performance.now());
        else near.delete(target);
      }
      updateNear();
      setTimeout(updateNear, START_DELAY_MS + 1);
    },
    { rootMargin: VIEWPORT_MARGIN },
  );
  // This also sees a block that a tab or a code group shows later.
  const sizeObserver = new ResizeObserver((entries) => {
    for (const { target } of entries) blocks.get(target)?.update();
  });

  function updateNear(): void {
    for (const [element, since] of near) {
      if (performance.now() - since >= START_DELAY_MS) blocks.get(element)?.start();
      blocks.get(element)?.update();
    }
  }

  function refreshBlocks(): void {
    const old = blocks;
    blocks = new Map();
    for (const element of findExamples()) {
      let block = old.get(element);
      if (block?.isDetached) block.remove();
      if (!block || block.isDetached) {
        block = new Block(element, address, defaults);
        viewportObserver.observe(element);
        sizeObserver.observe(element);
        isCheckDue = true;
      } else if (changed.has(element) && block.reread()) isCheckDue = true;
      blocks.set(element, block);
      old.delete(element);
    }
    changed.clear();
    for (const [element, block] of old) {
      viewportObserver.unobserve(element);
      sizeObserver.unobserve(element);
      near.delete(element);
      block.remove();
      isCheckDue = true;
    }
  }

  function refreshFrames(): void {
    // A bare `<pre>` is hidden while it is live, so it never counts as near the viewport.
    for (const block of blocks.values()) if (block.hasFrame) block.update();
    const present = [...document.querySelectorAll('iframe')].filter(
      ({ src }) => src.startsWith(address.href) && !src.startsWith(`${address}check/`),
    );
    for (const iframe of frames.keys()) if (!present.includes(iframe)) frames.delete(iframe);
    for (const iframe of present) {
      if (!frames.has(iframe)) frames.set(iframe, new Frame(address, iframe));
      frames.get(iframe)?.send(iframe);
    }
  }

  /** The blocks see each other, so a change in one checks them all again. */
  function check(): void {
    isCheckDue = false;
    const turn = ++checkCount;
    const checked = [...blocks.values()].filter(({ needsCheck }) => needsCheck);
    if (checked.length === 0) return;
    checker.check(
      checked.map(({ markup }) => markup.example),
      async (results) => {
        let sliceEnd = performance.now() + SLICE_MS;
        for (const [index, block] of checked.entries()) {
          if (performance.now() > sliceEnd) {
            await new Promise((resolve) => setTimeout(resolve));
            sliceEnd = performance.now() + SLICE_MS;
          }
          if (turn !== checkCount) return;
          block.setResult(results[index]);
        }
        updateNear();
      },
    );
  }

  function refresh(): void {
    refreshBlocks();
    refreshFrames();
    // Checking waits until the page has settled: it would compete with its loading, and a new sibling would break hydration.
    if (isCheckDue && isSettled) check();
    updateNear();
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
    if (event.origin !== address.origin) return;
    checker.handleMessage(event);
    for (const block of blocks.values()) block.handleMessage(event);
    for (const frame of frames.values())
      if (frame.receive(event)?.type === 'alp-playground:height') frame.fitHeight();
  });
  new MutationObserver((records) => {
    for (const { target } of records) {
      for (let at: Node | null = target; at; at = at.parentNode)
        if (at instanceof Element && blocks.has(at)) changed.add(at);
    }
    refreshSoon();
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  // Colours and text also change with the system's theme, at the end of a fade, and when a style sheet or a font arrives.
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refreshSoon);
  for (const type of ['transitionend', 'load', 'change']) document.addEventListener(type, refreshSoon, true);
  document.fonts.addEventListener('loadingdone', refreshSoon);
  whenSettled(() => {
    isSettled = true;
    refresh();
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
