// Playwright drives only its own build of WebKit, so Selenium drives the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findBrowser } from '../../scripts/browser.mjs';

export interface WebKit {
  driver: WebDriver;
  /** The browser's home folder, where downloads land. */
  home: string;
}

/** Runs WebKit for as long as `use` does. It has no headless mode, so it gets a display and a clipboard of its own. */
export async function withWebKit(use: (webKit: WebKit) => Promise<void>): Promise<void> {
  const [driverPath, xvfbPath] = [findBrowser('webkit'), findBrowser('xvfb')];
  if (!driverPath || !xvfbPath)
    throw new Error('These tests need WebKitWebDriver and Xvfb: see docs/testing.md.');

  const home = mkdtempSync(join(tmpdir(), 'alp-webkit-'));
  // Xvfb picks a free display, and prints its number when it is ready.
  const xvfb = spawn(xvfbPath, ['-displayfd', '1', '-screen', '0', '1440x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let service: DriverService | undefined;
  let driver: WebDriver | undefined;
  try {
    const [display] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb, 'exit').then(() => [])]);
    if (!display) throw new Error('Xvfb did not start.');
    service = new DriverService.Builder(driverPath)
      .setLoopback(true)
      .setEnvironment({
        PATH: process.env.PATH,
        HOME: home,
        DISPLAY: `:${Number(display)}`,
        // An emulated GPU would make each frame many times slower.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      })
      .build();
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await use({ driver, home });
  } finally {
    await Promise.allSettled([driver?.quit()]);
    await service?.kill();
    xvfb.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
