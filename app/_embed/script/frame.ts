import type { FrameMessage, HostMessage } from '../protocol';
import { detectTheme } from './page-theme';

/** The page's side of a live example's frame, which is either ours or a plain iframe that the page wrote. */
export class Frame {
  readonly iframe: HTMLIFrameElement;
  /** The latest height that the frame reported; undefined until it has results to show. */
  height: number | undefined;
  readonly #origin: string;
  /** The last message sent, as JSON; undefined until the frame listens. */
  #sent: string | undefined;
  #message: HostMessage | undefined;

  constructor(address: URL, existing?: HTMLIFrameElement) {
    this.#origin = address.origin;
    this.iframe =
      existing ??
      Object.assign(document.createElement('iframe'), {
        src: `${address}?hosted`,
        title: 'Live ALP example',
        allow: 'clipboard-write',
      });
    // The frame may have sent its ready message before this script ran.
    if (existing && hasLeftBlank(existing)) this.#sent = '';
  }

  /** Tells the frame of whatever has changed in the page, now or as soon as it listens. */
  send(element: Element, content: Pick<HostMessage, 'example' | 'focusCount'> = {}): void {
    const theme = detectTheme(element.parentElement ?? element);
    this.#message = { type: 'alp-playground:host', theme, ...content };
    this.#flush();
  }

  /** Gives the event's message if it comes from this frame. */
  receive({ source, data }: MessageEvent<FrameMessage | undefined>): FrameMessage | undefined {
    if (!source || source !== this.iframe.contentWindow) return undefined;
    if (data?.type === 'alp-playground:height') this.height = data.height;
    if (data?.type === 'alp-playground:ready') {
      this.#sent = '';
      this.#flush();
    }
    return data;
  }

  fitHeight(): void {
    const { iframe, height = 0 } = this;
    const borders =
      getComputedStyle(iframe).boxSizing === 'border-box' ? iframe.offsetHeight - iframe.clientHeight : 0;
    iframe.style.height = `${height + borders}px`;
  }

  #flush(): void {
    if (this.#sent === undefined || !this.#message) return;
    const json = JSON.stringify(this.#message);
    if (json !== this.#sent) this.iframe.contentWindow?.postMessage(this.#message, this.#origin);
    this.#sent = json;
  }
}

/** Until its page arrives a frame holds about:blank, and a message meant for another origin is an error. */
function hasLeftBlank(frame: HTMLIFrameElement): boolean {
  return frame.contentDocument?.URL !== 'about:blank';
}
