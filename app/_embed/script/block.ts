import {
  type CheckResult,
  hasOptionsComment,
  readHeight,
  type WrittenExample,
  type WrittenOptions,
} from '../protocol';
import { Controls } from './controls';
import { Frame } from './frame';
import { type Markup, readMarkup } from './markup';
import { Stage } from './stage';

const LOAD_TIMEOUT_MS = 30_000;
/** What any example has at the start of some line. */
const MAY_BE_ALP = /^(@[a-z]|![a-z]|\/\/\s*example:)/m;

/** One example in the page. It is the page's own code block with our controls, or else its frame. */
export class Block {
  markup: Markup;
  readonly #element: HTMLElement;
  readonly #address: URL;
  readonly #defaults: WrittenOptions;
  #result: CheckResult | undefined;
  #stage: Stage | undefined;
  #controls: Controls | undefined;
  #frame: Frame | undefined;
  /** What Edit opened. It stays when the page's other blocks change, since a new tree would drop the reader's edits. */
  #opened: WrittenExample | undefined;
  /** `closed` is a frame that is hidden, and keeps the reader's edits. */
  #state: 'static' | 'loading' | 'live' | 'closed' = 'static';
  #focusCount = 0;
  #loadTimer: number | undefined;

  constructor(element: HTMLElement, address: URL, defaults: WrittenOptions) {
    this.#element = element;
    this.#address = address;
    this.#defaults = defaults;
    this.markup = readMarkup(element, defaults);
    this.#reserveRoom();
  }

  get needsCheck(): boolean {
    const { kind, example } = this.markup;
    if (kind === 'live') return hasOptionsComment(example);
    return kind !== 'rendered' && (example.info !== '' || MAY_BE_ALP.test(example.files[0]?.text ?? ''));
  }

  /** Whether the page has removed what we added beside its block. */
  get isDetached(): boolean {
    return this.#stage?.isConnected === false;
  }

  /** Reads the markup again, after the page has changed it. Returns whether it now gives another example. */
  reread(): boolean {
    const old = this.markup;
    this.markup = readMarkup(this.#element, this.#defaults);
    const { kind, example } = this.markup;
    const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
    const isChanged = kind !== old.kind || differ(example, old.example);
    // A router may use the same elements for another page's block.
    const isOther = differ(
      [example.files, example.options.link],
      [old.example.files, old.example.options.link],
    );
    if (kind !== old.kind || (isOther && kind !== 'live')) this.#dropFrame();
    if (isOther || (isChanged && !this.needsCheck)) this.#result = undefined;
    if (isChanged) this.#reserveRoom();
    // Even with the same text, a highlighter may have replaced the nodes that the marks were on.
    this.#render();
    return isChanged;
  }

  setResult(result: CheckResult | undefined): void {
    if (JSON.stringify(result) === JSON.stringify(this.#result)) return;
    this.#result = result;
    for (const { severity, message } of result?.problems ?? [])
      if (severity === 'option') console.warn(`ALP Playground: ${message}`, this.#element);
    if (!result?.example) this.#dropFrame();
    else if (this.#opened) this.#opened = { ...this.#opened, options: result.example.options };
    this.#render();
  }

  /** Starts an element that needs no click. Call it when the element is near the viewport. */
  start(): void {
    if (this.markup.kind === 'live' && !this.#frame && this.#getExample()) this.#load();
  }

  get hasFrame(): boolean {
    return this.#frame !== undefined;
  }

  /** Follows the page's theme and layout. */
  update(): void {
    if (this.#state !== 'live') this.#controls?.update();
    const example = this.#opened ?? this.#getExample();
    if (example) this.#frame?.send(this.#element, { example, focusCount: this.#opened && this.#focusCount });
  }

  handleMessage(event: MessageEvent): void {
    const message = this.#frame?.receive(event);
    if (message?.type === 'alp-playground:height') {
      if (this.#state === 'live') this.#frame?.fitHeight();
      else if (this.#state === 'loading') this.#goLive();
    } else if (message?.type === 'alp-playground:refused') {
      const problems = this.#result?.problems ?? [];
      this.setResult({ problems: [{ severity: 'option', message: message.reason }, ...problems] });
    } else if (message?.type === 'alp-playground:close') {
      if (message.isEdited) this.#hideFrame('closed');
      else this.#dropFrame();
      this.#render();
      this.#controls?.button.focus();
    }
  }

  remove(): void {
    this.#dropFrame();
    this.#controls?.remove();
    this.#stage?.remove();
  }

  #getExample(): WrittenExample | undefined {
    return this.#result || this.needsCheck ? this.#result?.example : this.markup.example;
  }

  #getStage(): Stage {
    this.#stage ??= new Stage(this.#element);
    return this.#stage;
  }

  #reserveRoom(): void {
    const { kind, example } = this.markup;
    if (kind === 'live') this.#getStage().reserve(readHeight(example.options.height));
    else this.#stage?.reserve(undefined);
    if (kind === 'rendered') this.#render();
  }

  #render(): void {
    const { kind, codes, example } = this.markup;
    const canOpen =
      kind === 'rendered' ? this.#getExample()?.options.link : kind !== 'live' && this.#result?.example;
    const problems = kind === 'live' && this.#getExample() ? [] : (this.#result?.problems ?? []);
    if (canOpen || problems.length > 0) {
      if (!this.#controls) {
        this.#controls = new Controls(this.#element, this.#getStage().anchor);
        this.#controls.button.addEventListener('click', () => this.#open());
      }
      const { readonly = 'false' } = example.options;
      const labels = {
        static: readonly === 'false' ? 'Edit' : 'Inspect',
        loading: 'Loading…',
        closed: 'Resume editing',
        live: undefined,
      };
      this.#controls.setProblems(problems, codes);
      this.#controls.setButton(canOpen ? labels[this.#state] : undefined);
    } else {
      this.#controls?.remove();
      this.#controls = undefined;
    }
    if (this.#frame) this.update();
  }

  #open(): void {
    // Safari does not focus a button that is clicked.
    this.#controls?.button.focus({ preventScroll: true });
    if (this.#state === 'closed') this.#goLive();
    if (this.#state !== 'static') return;
    this.#opened = this.#getExample();
    this.#focusCount = 0;
    this.#load();
    this.#loadTimer = window.setTimeout(() => {
      this.#dropFrame();
      this.#render();
      this.#controls?.showFailure('The editor could not be loaded. Check your connection, and try again.');
    }, LOAD_TIMEOUT_MS);
  }

  #load(): void {
    this.#state = 'loading';
    this.#frame = new Frame(this.#address);
    this.#getStage().addFrame(this.#frame.iframe);
    this.#render();
  }

  #goLive(): void {
    const { activeElement } = document;
    const hasFocus = this.#element.contains(activeElement) || this.#controls?.button.matches(':focus');
    // Hiding the code unasked would drop a reader's place in the tab order.
    if (hasFocus && !this.#opened) {
      const retry = () => setTimeout(() => this.#state === 'loading' && this.#goLive());
      activeElement?.addEventListener('blur', retry, { once: true });
      return;
    }
    clearTimeout(this.#loadTimer);
    this.#state = 'live';
    this.#controls?.hideMessages();
    this.#frame?.fitHeight();
    this.#stage?.show(true);
    // A reader who moved on while the editor was loading keeps the focus.
    if (!hasFocus) return;
    this.#frame?.iframe.focus({ preventScroll: true });
    this.#focusCount++;
    this.update();
  }

  #hideFrame(state: 'static' | 'closed'): void {
    this.#state = state;
    this.#frame?.iframe.style.removeProperty('height');
    this.#stage?.show(false);
  }

  #dropFrame(): void {
    clearTimeout(this.#loadTimer);
    this.#hideFrame('static');
    this.#frame?.iframe.remove();
    this.#frame = undefined;
    this.#opened = undefined;
  }
}
