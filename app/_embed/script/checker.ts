import type { CheckerMessage, CheckRequest, CheckResult, PageExample } from '../protocol';

type OnResults = (results: (CheckResult | undefined)[]) => void;

/** The page's side of the one hidden frame that checks its examples. The frame is made for the first request. */
export class Checker {
  readonly #address: URL;
  readonly #frame = document.createElement('iframe');
  #isReady = false;
  #latest: { request: CheckRequest; onResults: OnResults } | undefined;

  constructor(address: URL) {
    this.#address = address;
    Object.assign(this.#frame, { src: new URL('check/frame.html', address), title: 'ALP checker' });
    this.#frame.style.setProperty('display', 'none', 'important');
  }

  /** A later request takes the place of one that has no answer yet. */
  check(examples: PageExample[], onResults: OnResults): void {
    const id = (this.#latest?.request.id ?? 0) + 1;
    this.#latest = { request: { type: 'alp-playground:check', id, examples }, onResults };
    if (!this.#frame.isConnected) {
      this.#isReady = false;
      // Outside the body, no framework renders it and no router replaces it.
      document.documentElement.append(this.#frame);
    }
    this.#post();
  }

  handleMessage({ source, data }: MessageEvent<CheckerMessage | undefined>): void {
    if (!source || source !== this.#frame.contentWindow) return;
    if (data?.type === 'alp-playground:ready') {
      this.#isReady = true;
      this.#post();
    } else if (data?.type === 'alp-playground:checked' && data.id === this.#latest?.request.id) {
      this.#latest.onResults(data.results);
    }
  }

  #post(): void {
    if (this.#isReady) this.#frame.contentWindow?.postMessage(this.#latest?.request, this.#address.origin);
  }
}
