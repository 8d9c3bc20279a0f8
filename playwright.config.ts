import { defineConfig } from '@playwright/test';
import { AT_ROOT, SUB_PATH } from './e2e/support/sites.js';
import { findBrowser } from './scripts/browser.mjs';

const chromium = {
  // The whole browser, since `npm test` does not download the headless shell.
  channel: 'chromium',
  permissions: ['clipboard-read', 'clipboard-write'],
  launchOptions: { executablePath: findBrowser('chromium') },
};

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

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: 'list',
  expect: { timeout: 10_000 },
  use: { baseURL: AT_ROOT.address, viewport: { width: 1360, height: 820 } },
  projects: [
    { name: 'chromium', use: chromium },
    {
      name: 'firefox',
      use: firefox,
      // These type with keys: over BiDi, React does not notice `fill()`.
      testMatch: ['main-flows.spec.ts', 'editor.spec.ts', 'embed-manners.spec.ts'],
    },
    {
      name: 'sub-path',
      use: { ...chromium, baseURL: SUB_PATH.address },
      testMatch: ['main-flows.spec.ts', 'addresses.spec.ts', 'offline.spec.ts'],
    },
  ],
  webServer: { command: 'node e2e/support/serve.js', url: AT_ROOT.address },
});
