import { expect } from '@playwright/test';
import { Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { encodeLink } from '../../lib/share/link';
import type { LinkState } from '../../lib/share/link-state';

/** A CSS selector, with the start of the element's label or text if that is needed to tell it from others. */
type Target = string | [selector: string, name: string];

export const button = (name: string): Target => ['button', name];
export const link = (name: string): Target => ['a', name];
export const role = (role: string, name: string): Target => [`[role=${role}]`, name];
export const part = (name: string) => `section[aria-label=${name}]`;
export const DIALOG = 'dialog[open]';
export const MONACO = '.monaco-editor .view-lines';
export const LIGHT_EDITOR = 'main textarea[wrap=off][aria-label^="Text of"]:read-write';

const RETRY = { intervals: [50, 100, 200] };

/** Runs in the page. It also looks in shadow roots, where embed.js keeps its controls. */
function findVisible(selector: string, name = ''): Element | undefined {
  const search = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? search(element.shadowRoot) : []),
    ]);
  return search(document).find(
    (element) =>
      element.getClientRects().length > 0 &&
      (element.ariaLabel ?? element.textContent).trim().startsWith(name),
  );
}

/** The browser's one tab. WebDriver waits for nothing but a page's load, so these methods retry. */
export class Tab {
  readonly driver: WebDriver;
  readonly #site: string;

  constructor(driver: WebDriver, site: string) {
    this.driver = driver;
    this.#site = site;
  }

  async goto(address: string): Promise<void> {
    // A change of the fragment alone would not load the page.
    await this.driver.get('about:blank');
    await this.driver.get(new URL(address, this.#site).href);
  }

  /** Opens a link to `state`, and waits for the editor. */
  async open(state: LinkState, editor = MONACO): Promise<void> {
    await this.goto(encodeLink(state));
    await this.find(`html:not([data-opening]):has([aria-label=Problems] [aria-pressed]) ${editor}`);
  }

  async resize(width: number): Promise<void> {
    await this.driver.manage().window().setRect({ width, height: 860 });
  }

  async #withElement<Result>(target: Target, use: (element: WebElement) => Result): Promise<Awaited<Result>> {
    let result: Awaited<Result>;
    await expect(async () => {
      const element = await this.driver.executeScript(findVisible, ...[target].flat());
      if (!element) {
        const shown = await this.driver.executeScript(() => document.documentElement.textContent);
        throw new Error(`Nothing on screen matches ${target}. The page says:\n${shown}`);
      }
      result = await use(element);
    }).toPass(RETRY);
    return result;
  }

  find(target: Target): Promise<WebElement> {
    return this.#withElement(target, (element) => element);
  }

  click(target: Target): Promise<void> {
    return this.#withElement(target, (element) => element.click());
  }

  /** Polls the text of an element, or the value of a field. Monaco's no-break spaces are read as spaces. */
  expectText(target: Target) {
    const read = (element: WebElement) =>
      this.driver.executeScript((shown) => shown.value ?? shown.textContent, element);
    return expect.poll(async () => (await this.#withElement(target, read)).replaceAll('\u00A0', ' '), RETRY);
  }

  /** Polls what a function returns in the page. */
  expectResult(script: () => unknown) {
    return expect.poll(() => this.driver.executeScript(script), RETRY);
  }

  async type(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Holds the keys down in order, as in a shortcut. */
  async press(...keys: string[]): Promise<void> {
    const actions = this.driver.actions();
    for (const key of keys) actions.keyDown(key);
    for (const key of keys.toReversed()) actions.keyUp(key);
    await actions.perform();
  }

  async typeAtEnd(text: string, editor = MONACO): Promise<void> {
    // Monaco's lines reach far beyond its frame, so their middle cannot be clicked.
    await this.click(editor === MONACO ? '.monaco-editor:has(.view-lines)' : editor);
    await this.press(Key.CONTROL, Key.END);
    await this.type(text);
  }

  /** Reads the system's clipboard as a user would, by pasting into a field. */
  async paste(): Promise<string> {
    const field = await this.driver.executeScript(() => {
      const parent = document.querySelector('dialog[open]') ?? document.body;
      const area = parent.appendChild(document.createElement('textarea'));
      area.focus();
      return area;
    });
    await this.press(Key.CONTROL, 'v');
    return this.driver.executeScript((area) => {
      area.remove();
      return area.value;
    }, field);
  }
}
