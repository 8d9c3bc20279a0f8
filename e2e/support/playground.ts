import { readFileSync } from 'node:fs';
import type { FrameLocator, Page } from '@playwright/test';
import { decodeLink, encodeLink } from '../../lib/share/link';
import type { LinkState } from '../../lib/share/link-state';
import { expect, hasTag } from './test';

export function part(page: Page, name: 'Files' | 'Editor' | 'Problems' | 'Inspector' | 'Notices') {
  return page.getByRole('region', { name, exact: true });
}

export function profileSelect(within: Page | FrameLocator) {
  return within.getByRole('combobox', { name: 'Profile' });
}

const MONACO_TEXT = '.monaco-editor .view-lines';
const LIGHT_SHEET = 'main div:has(> textarea[wrap=off][aria-label^="Text of"])';
const PLAIN_INPUT = 'main [data-editor]';

/**
 * Monaco's text, or the light or long editor's in a test tagged @no-monaco.
 * Monaco writes spaces as no-break spaces, which Playwright's text matching treats as spaces.
 */
export function editorText(page: Page) {
  return page.locator(
    hasTag('@no-monaco') ? `${LIGHT_SHEET} > pre:has(+ textarea), main .cm-content` : MONACO_TEXT,
  );
}

/** Waits for Monaco, or in a test tagged @no-monaco for the first results, after which Monaco would load. */
export async function waitForPlayground(page: Page): Promise<void> {
  const selector = hasTag('@no-monaco')
    ? `html:not([data-opening]):has([aria-label=Problems] [aria-pressed]) ${PLAIN_INPUT}:read-write`
    : MONACO_TEXT;
  // Playwright soon looks only twice a second, which over all tests adds up to minutes.
  await page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
  }, selector);
  await expect(editorText(page)).toBeVisible();
}

export async function clickEditor(page: Page): Promise<void> {
  if (!hasTag('@no-monaco')) return editorText(page).click();
  await waitForPlayground(page);
  await page.locator(PLAIN_INPUT).click();
}

/** Opens the first view, or a link to `state`. */
export async function openPlayground(page: Page, state?: LinkState): Promise<void> {
  await page.goto(`./${state ? encodeLink(state) : ''}`);
  await waitForPlayground(page);
}

/** Puts the cursor at a place in the open file, by keyboard. */
export async function moveTo(page: Page, line: number, column = 1): Promise<void> {
  await clickEditor(page);
  await page.keyboard.press('ControlOrMeta+Home');
  for (let at = 1; at < line; at++) await page.keyboard.press('ArrowDown');
  for (let at = 1; at < column; at++) await page.keyboard.press('ArrowRight');
}

export const holdMonaco = (page: Page) => holdChunksWith(page, 'monaco-editor');

/** Holds back the downloads that contain a text, as a slow network would. Call the result to let them through. */
export async function holdChunksWith(page: Page, text: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(isChunkWith(text), (route) => released.then(() => route.continue()));
  return release;
}

/** Matches the script with the rules that predict ALP's official parser. */
export const isPortableChunk = isChunkWith('The official parser rejects');

/** Matches the site's scripts and styles by their content, since their names are hashes. */
export function isChunkWith(text: string): (url: URL) => boolean {
  return ({ pathname }) =>
    /\.(js|css)$/.test(pathname) && readFileSync(`out${pathname}`, 'utf8').includes(text);
}

export async function shareLink(page: Page): Promise<string> {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(''));
  // With a connected folder the key saves, so the link comes from the button.
  const button = page.locator('header button[title="Copy a link to these files"]');
  const isConnected = (await button.count()) > 0;
  await (isConnected ? button.click() : page.keyboard.press('ControlOrMeta+s'));
  await expect.poll(clipboard).toContain('#v1/');
  if (isConnected) await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  return clipboard();
}

/** What the playground holds, byte for byte, read the way a user gets it out. */
export async function sharedState(page: Page): Promise<LinkState> {
  return decodeLink(await shareLink(page));
}
