import { CONTROLS_SHEET } from './controls-sheet';
import { TAG } from './markup';
import { createSheet } from './sheet';

// The anchor is empty and has no height, so the page's margins collapse through it as they did without it.
// A waiting frame is only made invisible: with `display:none` it has no width, and cannot measure itself.
const WAITING = createSheet(
  `:host(${TAG}:not([hidden])){display:block}` +
    '#anchor{position:relative;height:0}' +
    'iframe{position:absolute;display:block;width:100%;height:0;border:0;border-radius:8px;visibility:hidden}',
);
const LIVE = createSheet(
  ':host{padding:0!important;border:0!important;background:none!important;box-shadow:none!important}' +
    `:host(${TAG}){margin-block:1em}` +
    ':host::before,:host::after,slot,#controls{display:none!important}' +
    '#anchor{position:static!important;height:auto;flex:auto;grid-column:1/-1}' +
    'iframe{position:static;visibility:inherit}',
);

/**
 * Holds what we add to one example: its controls and its frame. They are in a shadow root, which frameworks never look
 * into, so neither hydration nor later updates are disturbed. The page's own block shows until `show(true)`.
 */
export class Stage {
  readonly anchor = Object.assign(document.createElement('div'), { id: 'anchor' });
  readonly #element: HTMLElement;
  /** A `<pre>` cannot have a shadow root, so it gets a sibling that has one. */
  readonly #holder: HTMLElement | undefined;
  readonly #root: ShadowRoot;
  readonly #room = createSheet('');
  /** A bare `<pre>`'s own `display`, while its frame hides it. */
  #display: string | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    if (element.localName === 'pre') this.#holder = document.createElement('div');
    const host = this.#holder ?? element;
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    if (!this.#root.firstChild) this.#root.append(document.createElement('slot'));
    this.#root.append(this.anchor);
    this.#root.adoptedStyleSheets = [WAITING, CONTROLS_SHEET, this.#room];
    // In a flex or grid container even an empty box would get a cell and a gap.
    const container = this.#holder ? element.parentElement : element;
    if (container && /flex|grid/.test(getComputedStyle(container).display))
      this.anchor.style.position = 'absolute';
    if (this.#holder) insertHolder(this.#holder, element);
  }

  /** False once the page has removed a bare `<pre>`'s sibling, as it does when it moves the `<pre>`. */
  get isConnected(): boolean {
    return this.anchor.isConnected;
  }

  /** Gives the block the height that its frame will have, or its own again. */
  reserve(height: number | undefined): void {
    this.#room.replaceSync(height ? `:host{height:${height}px;margin-block:1em;overflow:auto}` : '');
  }

  addFrame(frame: HTMLIFrameElement): void {
    if (this.#holder && this.#holder.parentNode !== this.#element.parentNode)
      this.#element.after(this.#holder);
    this.anchor.append(frame);
  }

  show(isLive: boolean): void {
    this.#root.adoptedStyleSheets = [WAITING, CONTROLS_SHEET, this.#room, ...(isLive ? [LIVE] : [])];
    if (!this.#holder || isLive === (this.#display !== undefined)) return;
    this.anchor.style.margin = isLive ? getComputedStyle(this.#element).margin : '';
    const { style } = this.#element;
    [style.display, this.#display] = isLive ? ['none', style.display] : [this.#display ?? '', undefined];
  }

  remove(): void {
    this.reserve(undefined);
    this.show(false);
    (this.#holder ?? this.anchor).remove();
  }
}

/** Takes the first place that moves nothing: a new sibling changes what `:last-child` or `pre + p` selects. */
function insertHolder(holder: HTMLElement, pre: HTMLElement): void {
  holder.style.setProperty('display', 'contents', 'important');
  const parent = pre.parentElement;
  const neighbours = [pre, pre.nextElementSibling, parent, document.body];
  const measure = (): string => JSON.stringify(neighbours.map((element) => element?.getBoundingClientRect()));
  const before = measure();
  const places = [() => pre.after(holder), () => pre.before(holder)];
  if (parent && !parent.matches('li,td,th,dd,body')) places.push(() => parent.after(holder));
  for (const insert of places) {
    insert();
    if (measure() === before) return;
  }
  pre.after(holder);
}
