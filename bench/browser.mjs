import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, devices } from '@playwright/test';
import sirv from 'sirv';
import { findBrowser, obtainBrowser } from '../scripts/browser.mjs';

export const DESKTOP = { viewport: { width: 1360, height: 820 }, serviceWorkers: 'block' };
export const PHONE = { ...devices['Pixel 7'], serviceWorkers: 'block' };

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

const sessions = new WeakMap();

/** The milliseconds of processor time that a page's main thread has used since this was first called for it. */
export async function readWorkTime(page) {
  if (!sessions.has(page)) {
    sessions.set(page, await page.context().newCDPSession(page));
    await sessions.get(page).send('Performance.enable', { timeDomain: 'threadTicks' });
  }
  const { metrics } = await sessions.get(page).send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
}

/** Waits for half a second in which the main thread works for less than 10 ms. */
export async function waitUntilQuiet(page) {
  for (let before = -Infinity; ; await page.waitForTimeout(500)) {
    const worked = await readWorkTime(page);
    if (worked - before < 10) return;
    before = worked;
  }
}
