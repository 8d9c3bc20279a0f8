import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, ROOT, succeeds } from './run.mjs';

const CHROMIUM = {
  engine: 'chromium',
  variable: 'CHROMIUM_PATH',
  programs: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  debian: 'chromium',
};

const BROWSERS = {
  chromium: CHROMIUM,
  // Chromium without its windows opens a profile at a fraction of the cost. The whole browser will do in its place.
  'headless-shell': {
    ...CHROMIUM,
    programs: ['chromium-headless-shell', ...CHROMIUM.programs],
    debian: 'chromium-headless-shell',
  },
  firefox: {
    engine: 'firefox',
    variable: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox'],
    debian: 'firefox-esr',
  },
  webkit: { variable: 'WEBKIT_DRIVER_PATH', programs: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
  // WebKit has no headless mode, and needs this display.
  xvfb: { variable: 'XVFB_PATH', programs: ['Xvfb'], debian: 'xvfb' },
};

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  succeeds('apt-get', ['update', '-qq'], env);
  return succeeds('apt-get', ['install', '-qq', '--no-install-recommends', name, 'fonts-liberation'], env);
}

/** The browser that its variable names, else one on PATH. Undefined leaves Playwright to its own download. */
export function findBrowser(name) {
  const { variable, programs } = BROWSERS[name];
  return process.env[variable] || onPath(programs);
}

/** Makes sure that the machine has one of `BROWSERS`, and installs it if not. */
export async function obtainBrowser(name) {
  const { engine, variable, debian } = BROWSERS[name];
  const known = findBrowser(name);
  if (known && !existsSync(known)) fail(`${variable} names ${known}, which does not exist.`);
  if (known) return;

  const { [engine]: browser } = await import('@playwright/test');
  if (existsSync(browser.executablePath()) || installFromDebian(debian)) return;

  const playwright = join(ROOT, 'node_modules/@playwright/test/cli.js');
  if (succeeds(process.execPath, [playwright, 'install', '--no-shell', engine])) return;
  fail(`The tests need ${engine}, and it could not be installed. Put it on PATH, or name it in ${variable}.`);
}

/** Installs WebKit's driver and its display where they are missing, and tells whether the machine then has both. */
export function obtainWebKit() {
  return ['webkit', 'xvfb'].every((name) => findBrowser(name) || installFromDebian(BROWSERS[name].debian));
}
