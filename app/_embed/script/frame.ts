import type { FrameMessage, HostMessage, WrittenOptions } from '../protocol';
import { readExample } from './markup';
import { detectTheme } from './page-theme';
import { createStage, type Stage } from './stage';

/** The page's side of one example: a frame made for a piece of markup, or a plain iframe that the page wrote. */
export class Embed {
  readonly #element: HTMLElement;
  readonly #frame: HTMLIFrameElement;
  readonly #stage: Stage | undefined;
  readonly #origin: string;
  readonly #defaults: WrittenOptions;
  /** The last message sent, as JSON; undefined until the frame listens. */
  #sent: string | undefined;
  #live = false;

  constructor(element: HTMLElement, address: URL, defaults: WrittenOptions) {
    this.#element = element;
    this.#origin = address.origin;
    this.#defaults = defaults;
    if (element instanceof HTMLIFrameElement) {
      this.#frame = element;
      // The frame may have sent its ready message before this script ran.
      if (hasLeftBlank(element)) this.#sent = '';
    } else {
      this.#frame = document.createElement('iframe');
      Object.assign(this.#frame, {
        src: `${address}?hosted`,
        title: 'Live ALP example',
        allow: 'clipboard-write',
      });
      this.#stage = createStage(element, this.#frame);
    }
    this.update();
  }

  /** Tells the frame of whatever has changed in the page. */
  update(): void {
    if (this.#sent === undefined) return;
    const message: HostMessage = {
      type: 'alp-playground:host',
      theme: detectTheme(this.#element),
      example: this.#stage && readExample(this.#element, this.#defaults),
    };
    const json = JSON.stringify(message);
    if (json !== this.#sent) this.#frame.contentWindow?.postMessage(message, this.#origin);
    this.#sent = json;
  }

  handleMessage({ source, data }: MessageEvent<FrameMessage | undefined>): void {
    if (!source || source !== this.#frame.contentWindow) return;
    if (data?.type === 'alp-playground:ready') {
      this.#sent = '';
      this.update();
    } else if (data?.type === 'alp-playground:height') {
      this.#show(data.height);
    } else if (data?.type === 'alp-playground:refused') {
      console.warn(`ALP Playground: ${data.reason}`, this.#element);
      this.#live = false;
      this.#stage?.show(false);
    }
  }

  remove(): void {
    this.#stage?.remove();
  }

  #show(height: number): void {
    const frame = this.#frame;
    const { activeElement } = document;
    // Hiding the code would drop a reader's place in the tab order.
    if (this.#stage && !this.#live && this.#element.contains(activeElement)) {
      activeElement?.addEventListener('blur', () => setTimeout(() => this.#show(height)), { once: true });
      return;
    }
    const borders =
      getComputedStyle(frame).boxSizing === 'border-box' ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = `${height + borders}px`;
    if (!this.#live) this.#stage?.show(true);
    this.#live = true;
  }
}

/** Until its page arrives a frame holds about:blank, and a message meant for another origin is an error. */
function hasLeftBlank(frame: HTMLIFrameElement): boolean {
  return frame.contentDocument?.URL !== 'about:blank';
}
