// WebDriver has no init scripts and no console, so the tests' server puts these before each page and worker.
// They are sent as text, and can use nothing else from this file.

export function reportFaults() {
  function report(fault) {
    // The request is synchronous, so that no test can end before its faults have arrived.
    const request = new XMLHttpRequest();
    request.open('POST', `${location.origin}/fault`, false);
    request.send(fault);
  }
  function onError({ message, target }) {
    // This message says only that a resize is put off to the next frame. Playwright leaves it out too.
    if (!message?.startsWith('ResizeObserver loop'))
      report(`page error: ${message ?? target.src ?? target.href}`);
  }
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => report(`unhandled rejection: ${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => report(`refused request: ${blockedURI}`));
  console.error = (...parts) => report(`console error: ${parts.join(' ')}`);
}

/** A service worker would answer in place of the server, without these scripts. */
export function blockServiceWorker() {
  delete self.Navigator?.prototype.serviceWorker;
}

/** Takes away what the oldest supported Safari lacks, of the things that the site or its libraries might call. */
export function imitateOldSafari() {
  for (const [owner, names] of [
    [URL, 'canParse parse'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers try'],
    [AbortSignal, 'any'],
    [
      Set.prototype,
      'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
    ],
    [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [self, 'Iterator Highlight requestIdleCallback cancelIdleCallback'],
    [self.CSS, 'highlights'],
    [self.Element?.prototype, 'checkVisibility'],
    [self.HTMLElement?.prototype, 'popover showPopover hidePopover togglePopover'],
  ]) {
    for (const name of names.split(' ')) delete owner?.[name];
  }
  if (!self.document) return;

  // Without popovers, the attribute hides nothing.
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (name !== 'popover') setAttribute.call(this, name, value);
  };
  // On Apple's systems, a click focuses a button only if it has a tabindex.
  addEventListener('mousedown', (event) => {
    if (event.defaultPrevented || !event.target.closest('button:not([tabindex])')) return;
    event.preventDefault();
    document.activeElement.blur();
    event.target.closest('[tabindex]')?.focus();
  });
}

/** Holds back the answers of workers until a gesture has expired, as a large tree would. */
export function delayWorkers() {
  if (!self.document) return;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => postMessage.apply(this, message), self.workerDelayMs ?? 0);
  };
}
