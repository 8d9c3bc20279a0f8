import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';

interface Fixtures {
  /** Origins that a test serves itself, such as a page that embeds the site. */
  hostOrigins: string[];
  /** What the guard has seen. A test fails unless this is empty at its end, so remove the faults that you expect. */
  faults: string[];
  /** A guarded page in a new browser profile, as the person who receives a link has. */
  freshPage(): Promise<Page>;
}

async function guard(
  context: BrowserContext,
  addresses: (string | undefined)[],
  faults: string[],
): Promise<void> {
  const origins = addresses.map((address) => new URL(address ?? '').origin);
  const isForeign = (url: URL) => url.protocol !== 'data:' && !origins.includes(url.origin);
  await context.route(isForeign, (route) => route.abort());
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (isForeign(url)) faults.push(`request to another origin: ${url}`);
    if (url.pathname.endsWith('.wasm')) faults.push(`WebAssembly: ${url}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console error: ${message.text()}`);
  });
  context.on('weberror', (error) => faults.push(`page error: ${error.error().message}`));
}

export const test = base.extend<Fixtures>({
  hostOrigins: [[], { option: true }],
  // It would download in the background, and answer requests that a test routes. offline.spec.ts allows it.
  serviceWorkers: 'block',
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
