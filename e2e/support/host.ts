import type { RequestListener } from 'node:http';
import type { FrameLocator, Locator, Page } from '@playwright/test';
import { serve } from './server';
import { expect, test as guarded } from './test';

interface HostOptions {
  /** The attributes of the tag that loads embed.js; false leaves it out. */
  script?: string | false;
  headers?: Record<string, string>;
}

interface Fixtures {
  host: { origin: string; answer: RequestListener };
  /** Opens someone else's page, on a second origin. */
  openHost(body: string, options?: HostOptions): Promise<void>;
}

export const test = guarded.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const { port, stop } = await serve((request, response) => host.answer(request, response));
    // To a browser, localhost is another site than 127.0.0.1, so its frames get a process and storage of their own.
    const host: Fixtures['host'] = { origin: `http://localhost:${port}`, answer() {} };
    await use(host);
    stop();
  },
  hostOrigins: ({ host }, use) => use([host.origin]),
  openHost: ({ page, baseURL, host }, use) =>
    use(async (body, { script = '', headers } = {}) => {
      const tag = script === false ? '' : `<script src="${baseURL}embed.js" defer ${script}></script>`;
      host.answer = ({ url }, response) => {
        response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', ...headers });
        const html = `<!doctype html><html lang="en"><title>Docs</title>${tag}<main><h1>Docs</h1>${body}</main>`;
        response.end(url === '/' ? html : '');
      };
      await page.goto(host.origin);
    }),
});

export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** As a Markdown renderer writes an `alp` fence. */
export function block(text: string): string {
  return `<pre><code class="language-alp">${escaped(text)}</code></pre>`;
}

export function element(files: Record<string, string>, attributes = ''): string {
  const blocks = Object.entries(files).map(
    ([path, text]) => `<pre data-file="${path}">${escaped(text)}</pre>`,
  );
  return `<alp-playground ${attributes}>${blocks.join('')}</alp-playground>`;
}

/** An element that starts by itself, and shows no pane. */
export function started(text: string): string {
  return element({ 'example.alp': text }, 'pane="problems"');
}

export function gap(height: number): string {
  return `<div style="height:${height}px"></div>`;
}

/** The frames of live examples, without the hidden one that checks the page. */
export function liveFrames(within: Page | Locator): Locator {
  return within.locator('iframe:not([title="ALP checker"])');
}

export function editButtons(within: Page | Locator): Locator {
  return within.getByRole('button', { name: 'Edit', exact: true });
}

export function badges(within: Page | Locator): Locator {
  return within.getByRole('button', { name: /^\d+ (error|warning|info|wrong option)/ });
}

/** The text under each mark, in the page's order. */
export function markedTexts(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...CSS.highlights.values()]
      .flatMap((highlight) => [...highlight] as Range[])
      .sort((a, b) => a.compareBoundaryPoints(Range.START_TO_START, b))
      .map(String),
  );
}

/** Presses the first Edit button that is left, and gives the live example at `index`. */
export async function editExample(within: Page | Locator, index = 0): Promise<FrameLocator> {
  await editButtons(within).first().click({ timeout: 30_000 });
  return liveExample(within, index);
}

/** The inside of a page's example, once it shows results. */
export async function liveExample(within: Page | Locator, index = 0): Promise<FrameLocator> {
  const frame = liveFrames(within).nth(index);
  await expect(frame).toBeVisible({ timeout: 30_000 });
  await expect(summary(frame.contentFrame())).toBeVisible({ timeout: 30_000 });
  return frame.contentFrame();
}

export async function heightOf(page: Page, index = 0): Promise<number> {
  return (await liveFrames(page).nth(index).boundingBox())?.height ?? 0;
}

/** A frame, or /embed/ opened by itself. */
type Example = FrameLocator | Page;

export function summary(example: Example): Locator {
  return example.getByRole('heading', { name: /^(No problems|\d+ )/ });
}

export function lightText(example: Example): Locator {
  // Until React has revealed the prerendered editor, a copy of it waits in a hidden element of the body.
  return example.locator('textarea[wrap=off][aria-label^="Text of"]:not(body > [hidden] *)');
}

export function monacoText(example: Example): Locator {
  return example.locator('.monaco-editor .view-lines');
}

/** Clicks into the text, waits for Monaco, and types at the end. */
export async function append(page: Page, example: Example, text: string): Promise<void> {
  // After Edit, Monaco may take over at any moment.
  await example.getByRole('group', { name: 'Editor' }).click();
  await expect(monacoText(example)).toBeVisible({ timeout: 30_000 });
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

export { expect };
