import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { serveSite } from './server';
import { BLANK, SharedTab } from './shared-tab';
import { AT_ROOT } from './sites.js';

interface Fixtures {
  /** Origins that a test serves itself, such as a page that embeds the site. */
  hostOrigins: string[];
  /** What the guard has seen. A test fails unless this is empty at its end, so remove the faults that you expect. */
  faults: string[];
  /** A guarded page in a new browser profile, as the person who receives a link has. */
  freshPage(): Promise<Page>;
  /** The worker's tab, unless the test needs a browser profile of its own. */
  sharedTab: SharedTab | undefined;
}

interface WorkerFixtures {
  /** Which build of the site is tested. */
  build: typeof AT_ROOT;
  /** Where this worker serves the build, as a plain static host would. */
  siteAddress: string;
  getSharedTab(): Promise<SharedTab>;
}

export const hasTag = (tag: string) => base.info().tags.includes(tag);

/** The page keeps its light editor, and downloads no Monaco, when it takes the device for a touch screen. */
export function claimTouchScreen(): void {
  const { matchMedia } = self;
  self.matchMedia = (query) => matchMedia(query.includes('pointer: coarse') ? 'all' : query);
}

async function guard(
  context: BrowserContext,
  addresses: (string | undefined)[],
  faults: string[],
): Promise<void> {
  const origins = addresses.map((address) => new URL(address ?? '').origin);
  const isForeign = (url: URL) => url.protocol !== 'data:' && !origins.includes(url.origin);
  // A route turns the caches off, so Chromium is kept from other hosts by a flag in playwright.config.ts.
  if (context.browser()?.browserType().name() !== 'chromium') {
    await context.route(isForeign, (route) => route.abort());
  }
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (isForeign(url)) faults.push(`request to another origin: ${url}`);
    if (url.pathname.endsWith('.wasm')) faults.push(`WebAssembly: ${url}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console error: ${message.text()}`);
  });
  context.on('weberror', (error) => faults.push(`page error: ${error.error().message}`));
  if (hasTag('@no-monaco')) await context.addInitScript(claimTouchScreen);
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  build: [AT_ROOT, { option: true, scope: 'worker' }],
  siteAddress: [
    async ({ build }, use) => {
      const files = sirv(build.folder, {
        etag: true,
        setHeaders(response, path) {
          if (path.startsWith('/_next/static/'))
            response.setHeader('Cache-Control', 'max-age=3600, immutable');
        },
      });
      const { address, stop } = await serveSite(build.basePath, (request, response) => {
        if (request.url !== `/${BLANK}`) return files(request, response);
        response.writeHead(200, { 'Content-Type': 'text/html' }).end('<link rel="icon" href="data:,">');
      });
      await use(address);
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteAddress }, use) => use(siteAddress),
  hostOrigins: [[], { option: true }],
  // It would download in the background, and answer requests that a test routes. offline.spec.ts allows it.
  serviceWorkers: 'block',

  getSharedTab: [
    async ({ browser }, use) => {
      let tab: SharedTab | undefined;
      await use(async () => (tab ??= await SharedTab.open(browser)));
      await tab?.context.close();
    },
    { scope: 'worker' },
  ],
  sharedTab: async (
    { getSharedTab, browserName, baseURL, siteAddress, viewport, hasTouch, javaScriptEnabled, bypassCSP },
    use,
  ) => {
    // These options are fixed when a context is made. A test that sets any other needs the tag.
    const hasOwnOptions = baseURL !== siteAddress || hasTouch || !javaScriptEnabled || bypassCSP;
    if (browserName !== 'chromium' || hasOwnOptions || hasTag('@isolated')) return use(undefined);
    const tab = await getSharedTab();
    await use(tab);
    await tab.reset(viewport);
  },
  context: ({ sharedTab, context }, use) => use(sharedTab?.context ?? context),
  page: async ({ sharedTab, context }, use) => use(sharedTab?.page ?? (await context.newPage())),

  faults: [
    async ({ context, baseURL, hostOrigins }, use) => {
      const faults: string[] = [];
      await guard(context, [baseURL, ...hostOrigins], faults);
      await use(faults);
      expect(faults, 'no other origin, no WebAssembly, no error').toEqual([]);
    },
    { auto: true },
  ],
  freshPage: async ({ browser, baseURL, hostOrigins, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await guard(context, [baseURL, ...hostOrigins], faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
