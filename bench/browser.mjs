import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findBrowser, obtainBrowser } from '../scripts/browser.mjs';

export const DESKTOP = { viewport: { width: 1360, height: 820 }, serviceWorkers: 'block' };

/** Serves the built site, and runs a job with a browser and the site's address. */
export async function withSite(job) {
  const server = createServer(sirv('out')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await obtainBrowser('chromium');
  const browser = await chromium.launch({ channel: 'chromium', executablePath: findBrowser('chromium') });
  try {
    await job(browser, `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
