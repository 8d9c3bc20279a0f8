import { TAG } from './markup';

/** Holds one example's frame in the host page. The page's own code block shows until `show(true)`. */
export interface Stage {
  show(live: boolean): void;
  remove(): void;
}

// A constructed style sheet needs no exception in the page's Content-Security-Policy.
function sheet(css: string): CSSStyleSheet {
  const made = new CSSStyleSheet();
  made.replaceSync(css);
  return made;
}

// A waiting frame is only made invisible: with `display:none` it has no width, and cannot measure itself.
const WAITING = sheet(`
  :host(${TAG}:not([hidden])){display:block;margin-block:1em}
  iframe{display:block;width:100%;height:0;border:0;border-radius:8px;visibility:hidden}`);
const LIVE = sheet(`
  :host{padding:0!important;border:0!important;background:none!important;box-shadow:none!important}
  :host::before,:host::after,slot{display:none!important}
  iframe{visibility:inherit}`);

/** Frameworks never look into a shadow root, so this disturbs neither hydration nor later updates. */
export function ensureShadowRoot(element: HTMLElement): ShadowRoot {
  if (element.shadowRoot) return element.shadowRoot;
  const root = element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [WAITING];
  root.append(document.createElement('slot'));
  return root;
}

export function createStage(element: HTMLElement, frame: HTMLIFrameElement): Stage {
  return element.localName === 'pre' ? stageAfter(element, frame) : stageInside(element, frame);
}

function stageInside(element: HTMLElement, frame: HTMLIFrameElement): Stage {
  const root = ensureShadowRoot(element);
  root.append(frame);
  function show(live: boolean): void {
    root.adoptedStyleSheets = live ? [WAITING, LIVE] : [WAITING];
    if (!live) frame.style.height = '';
  }
  return {
    show,
    remove() {
      show(false);
      frame.remove();
    },
  };
}

/** A `<pre>` cannot have a shadow root, so its frame goes into a new sibling. */
function stageAfter(pre: HTMLElement, frame: HTMLIFrameElement): Stage {
  const holder = document.createElement('div');
  const inner = stageInside(holder, frame);
  const { display } = pre.style;
  function show(live: boolean): void {
    holder.style.margin = live ? getComputedStyle(pre).margin : '0';
    pre.style.display = live ? 'none' : display;
    inner.show(live);
  }
  show(false);
  pre.after(holder);
  return {
    show,
    remove() {
      show(false);
      holder.remove();
    },
  };
}
