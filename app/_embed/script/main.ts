import { TAG } from './markup';
import { watchPage } from './watch-page';

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) {
  throw new Error('ALP Playground: load embed.js with a <script src> tag, without type="module".');
}

// Defining the element also marks the page, as a router may run this script again.
if (!customElements.get(TAG)) {
  customElements.define(TAG, class extends HTMLElement {});
  watchPage(script);
}
