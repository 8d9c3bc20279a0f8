import { measureFirstDownload } from '../scripts/first-download.mjs';
import { DESKTOP, withSite } from './browser.mjs';
import { printRow } from './measure.mjs';

await withSite(async (browser, site) => {
  console.log(`\nChromium ${browser.version()}`);
  const sizes = await measureFirstDownload(await browser.newPage(DESKTOP), site);
  const download = [...sizes.values()].reduce((sum, size) => sum + size);
  printRow(
    'Download before the first keystroke is answered, against 300 kB',
    download / 300_000,
    1,
    `${(download / 1000).toFixed(1)} kB in ${sizes.size} files`,
  );
});
