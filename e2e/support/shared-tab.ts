import type { Browser, BrowserContext, Page, ViewportSize } from '@playwright/test';

/** An empty page that the test server adds to the site. */
export const BLANK = 'blank.html';

function removeListeners(owner: BrowserContext | Page): void {
  // Playwright itself listens for these two.
  for (const event of owner.eventNames())
    if (event !== 'close' && event !== 'crash') owner.removeAllListeners(event);
}

/**
 * A Chromium tab that one test after another uses. It keeps the site's scripts compiled, which halves the cost of
 * loading a page. Playwright's `reuseContext` would not do, since it empties the caches.
 */
export class SharedTab {
  readonly context: BrowserContext;
  page: Page;
  /** This page stays on the site, so that the site's process lives on while the tab shows another origin. */
  readonly #keeper: Page;
  readonly #initScripts: { dispose(): Promise<void> }[] = [];

  static async open(browser: Browser): Promise<SharedTab> {
    const context = await browser.newContext();
    const keeper = await context.newPage();
    await keeper.goto(BLANK);
    return new SharedTab(keeper, await context.newPage());
  }

  private constructor(keeper: Page, page: Page) {
    this.#keeper = keeper;
    this.context = this.#trackInitScripts(page.context());
    this.page = this.#trackInitScripts(page);
    this.context.clock.install = () => {
      throw new Error('A fake clock cannot be removed from the shared tab. Tag the test @isolated.');
    };
  }

  /** Removes all that a test has left, except for the caches. */
  async reset(viewport: ViewportSize): Promise<void> {
    const { context } = this;
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    removeListeners(context);
    for (const script of this.#initScripts.splice(0)) await script.dispose();
    for (const other of context.pages()) {
      if (other !== this.page && other !== this.#keeper) await other.close();
    }
    if (this.page.isClosed()) this.page = this.#trackInitScripts(await context.newPage());

    const { page } = this;
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    removeListeners(page);
    // The playground saves its draft as it is left, so storage is cleared after that.
    await page.goto(BLANK);
    const session = await context.newCDPSession(page);
    const { origin } = new URL(page.url());
    await Promise.all([
      session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'cookies,indexeddb,file_systems' }),
      session.send('Page.resetNavigationHistory'),
      page.evaluate(() => {
        localStorage.clear();
        sessionStorage.clear();
        return navigator.clipboard.writeText('');
      }),
      page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference', forcedColors: 'none' }),
      page.setViewportSize(viewport),
      page.mouse.move(-1, -1),
    ]);
    await session.detach();
  }

  /** Playwright keeps no list of init scripts that `reset` could read. */
  #trackInitScripts<Owner extends BrowserContext | Page>(owner: Owner): Owner {
    const add = owner.addInitScript.bind(owner);
    owner.addInitScript = async (...args) => {
      const script = await add(...args);
      this.#initScripts.push(script);
      return script;
    };
    return owner;
  }
}
