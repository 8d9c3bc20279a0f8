import { gzipSync } from 'node:zlib';
import { DESKTOP, withSite } from './browser.mjs';
import { printRow } from './measure.mjs';

const LATER_CHUNKS = ['monaco-editor', 'The official parser rejects'];

/** Gzipped bytes of all that arrives before the first results, while Monaco and the portable rules are held back. */
async function firstDownload(context, site) {
  const page = await context.newPage();
  // Routing turns the cache off, so a script that the page and the worker share arrives twice here, but not for a visitor.
  const sizes = new Map();
  await context.route('**', async (route) => {
    const response = await route.fetch();
    const body = await response.body();
    if (route.request().url() !== site && LATER_CHUNKS.some((text) => body.includes(text))) return;
    sizes.set(route.request().url(), gzipSync(body).length);
    await route.fulfill({ response });
  });
  await page.goto(site, { waitUntil: 'commit' });
  await page.getByRole('region', { name: 'Inspector' }).getByRole('treeitem').first().waitFor();
  const first = [...sizes.values()].reduce((sum, size) => sum + size);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await page.close();
  return first;
}

await withSite(async (browser, site) => {
  const context = await browser.newContext(DESKTOP);
  console.log(`\nChromium ${browser.version()}`);
  const download = await firstDownload(context, site);
  printRow(
    'Download before first results, against 300 kB',
    download / 300_000,
    1,
    `${Math.round(download / 1000)} kB`,
  );
});
