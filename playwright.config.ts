import { defineConfig } from '@playwright/test';
import { SUB_PATH } from './e2e/support/sites.js';
import { findBrowser } from './scripts/browser.mjs';

const CHROMIUM_FLAGS = [
  // No other host can be reached. The guard in e2e/support/test.ts reports the attempt.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  // The headless shell would run a frame from another site in its parent's process, unlike a user's browser.
  '--site-per-process',
  // New tabs and frames use the scripts that the shared tab has compiled.
  '--process-per-site',
  // A tab keeps its frame and its compositor from one page to the next.
  '--enable-features=RenderDocument:level/subframe',
  // These make painting cheaper, where a GPU would have to be emulated.
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-smooth-scrolling',
];

// A short test ends before optimised code repays its compilation, and the next test needs the same bytecode.
// The other worker has the second core, so collecting garbage in parallel gains nothing.
const FOR_SHORT_TESTS =
  '--js-flags=--no-maglev --no-turbofan --no-flush-bytecode --single-threaded-gc --min-semi-space-size=16';

const chromium = (...flags: string[]) => ({
  // Playwright downloads the whole browser, for a machine that has none.
  channel: 'chromium',
  permissions: ['clipboard-read', 'clipboard-write'],
  launchOptions: { executablePath: findBrowser('headless-shell'), args: [...CHROMIUM_FLAGS, ...flags] },
});

const stockFirefox = findBrowser('firefox');
const firefox = {
  browserName: 'firefox' as const,
  // Playwright's own protocol needs its own build; this channel speaks WebDriver BiDi to any other.
  channel: stockFirefox && 'moz-firefox',
  launchOptions: {
    executablePath: stockFirefox,
    firefoxUserPrefs: {
      // Firefox has no clipboard permission to grant.
      'dom.events.testing.asyncClipboard': true,
      // Simulated input does not reach a frame in another process.
      'fission.webContentIsolationStrategy': 0,
    },
  },
};

/** The tests that are slow by nature: whole files, and single tests by their tag. */
const SLOW = /@slow|\b(leaks|limits|offline|package|vitepress)\.spec\.ts/;

/** Selenium drives these tests, and Playwright only runs them. */
const WEBKIT = '**/e2e/webkit/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1360, height: 820 } },
  // `npm test` runs the first project, and `npm run test:full` the others.
  projects: [
    {
      name: 'chromium',
      use: chromium(FOR_SHORT_TESTS),
      grepInvert: SLOW,
      testIgnore: ['live-parsers.spec.ts', WEBKIT],
    },
    { name: 'slow', use: chromium(), grep: SLOW },
    {
      name: 'firefox',
      use: firefox,
      // These type with keys: over BiDi, React does not notice `fill()`.
      testMatch: ['main-flows.spec.ts', 'editor.spec.ts', 'embed-manners.spec.ts', 'long-file.spec.ts'],
    },
    {
      name: 'webkit',
      testMatch: WEBKIT,
      timeout: 180_000,
      expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
    },
    {
      name: 'sub-path',
      use: { ...chromium(), build: SUB_PATH },
      testMatch: ['main-flows.spec.ts', 'addresses.spec.ts', 'offline.spec.ts', 'live-parsers.spec.ts'],
    },
  ],
});
