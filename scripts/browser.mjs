import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, ROOT, succeeds } from './run.mjs';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return undefined;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  succeeds('apt-get', ['update', '-qq'], env);
  const packages = ['chromium', 'fonts-liberation'];
  const installed = succeeds('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], env);
  return installed ? onPath(['chromium']) : undefined;
}

/** CHROMIUM_PATH, else a browser on PATH. */
export function findBrowser() {
  return process.env.CHROMIUM_PATH || onPath(BROWSERS);
}

/** The path of a Chromium for the browser tests; one is installed when the machine has none. */
export async function obtainBrowser() {
  const known = findBrowser();
  if (known) return existsSync(known) ? known : fail(`CHROMIUM_PATH names ${known}, which does not exist.`);

  const { chromium } = await import('@playwright/test');
  const downloaded = chromium.executablePath();
  const found = existsSync(downloaded) ? downloaded : fromDebian();
  if (found) return found;

  const playwright = join(ROOT, 'node_modules/@playwright/test/cli.js');
  if (succeeds(process.execPath, [playwright, 'install', '--no-shell', 'chromium'])) return downloaded;
  return fail('No browser could be installed. Put Chromium on PATH, or name it in CHROMIUM_PATH.');
}
