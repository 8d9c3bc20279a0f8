import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { serveSite } from '../support/server';
import { AT_ROOT } from '../support/sites.js';
import { type WebKit, withWebKit } from './browser';
import { blockServiceWorker, reportFaults } from './preludes.js';
import { Tab } from './tab';

interface Fixtures {
  /** Each test has a port of its own, and so empty storage. */
  site: {
    address: string;
    /** What runs before the scripts of each page and worker that is loaded from now on. */
    preludes: Set<() => void>;
    /** A test fails unless this is empty at its end. */
    faults: string[];
    stop(): void;
  };
  tab: Tab;
}

export const test = base.extend<Fixtures, { webKit: WebKit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webKit: [({}, use) => withWebKit(use), { scope: 'worker' }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const faults: string[] = [];
    const preludes = new Set([reportFaults, blockServiceWorker]);
    const files = sirv(AT_ROOT.folder, { etag: true });
    const server = await serveSite(AT_ROOT.basePath, async (request, response) => {
      const { pathname } = new URL(request.url, 'http://127.0.0.1');
      const file = join(AT_ROOT.folder, pathname.replace(/\/$/, '/index.html'));
      const kind = existsSync(file) ? request.headers['sec-fetch-dest'] : undefined;
      const prelude = [...preludes].map((run) => `(${run})();`).join('\n');
      const send = (type: string, body: string) =>
        response.writeHead(200, { 'Content-Type': type }).end(body);

      if (pathname === '/fault') {
        faults.push(await text(request));
        response.end();
      } else if (kind === 'worker') send('text/javascript', prelude + readFileSync(file, 'utf8'));
      else if (kind === 'document' || kind === 'iframe') {
        // The page's policy governs only what follows it. React would take the element for one of its own.
        const head = `<head><script>document.currentScript.remove();${prelude}</script>`;
        send('text/html;charset=utf-8', readFileSync(file, 'utf8').split('<head>').join(head));
      } else files(request, response);
    });
    await use({ ...server, preludes, faults });
    server.stop();
  },

  tab: async ({ webKit: { driver }, site }, use) => {
    const tab = new Tab(driver, site.address);
    await tab.resize(1360);
    await use(tab);
    const faults = [...site.faults];
    await driver.get('about:blank');
    expect(faults, 'no other origin, no error').toEqual([]);
  },
});

export { expect };
