import { TAG } from './markup';
import { watchPage } from './watch-page';

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) {
  throw new Error('ALP Playground: load embed.js with a <script src> tag, without type="module".');
}

// A router may run this script again, so the element's definition also marks the page as set up.
if (!customElements.get(TAG)) {
  customElements.define(TAG, class extends HTMLElement {});
  watchPage(script);
}
