import { encodeLink } from '../lib/share/link';
import { measureFirstDownload } from '../scripts/first-download.mjs';
import { editorText, holdMonaco, isChunkWith, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const lightEditor = (page) => part(page, 'Editor').locator('textarea[wrap=off][aria-label^="Text of"]');

const astRows = (page) => part(page, 'Inspector').getByRole('treeitem');

test('first keystrokes are answered after at most 300 kB, without other examples @isolated', async ({
  page,
}) => {
  const sizes = await measureFirstDownload(page, './');
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  expect([...sizes.keys()].filter((path) => path.startsWith('/examples/'))).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the first example shows with its problems and its whole AST, on a phone too', async ({ page }) => {
    await page.goto('./');
    for (const width of [1360, 390]) {
      await page.setViewportSize({ width, height: 820 });
      await expect(part(page, 'Editor').locator('pre', { hasText: '@feature' })).toBeInViewport();
      await expect(part(page, 'Problems').getByText('No problems')).toBeInViewport();
      await expect(part(page, 'Problems').getByText('official tools')).toBeInViewport();
      await expect(astRows(page).filter({ hasText: 'Block feature lending' })).toBeInViewport();
      await expect(astRows(page).last()).toContainText('-> reminders');
    }
  });
});

test('scripts take over the results in the HTML as they are, until an edit @isolated', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.changes = [];
    new PerformanceObserver((list) => changes.push(...list.getEntries().map(() => 'layout shift'))).observe({
      type: 'layout-shift',
    });
    new MutationObserver((records) => {
      for (const { target, removedNodes } of records)
        if (target.closest?.('[aria-label=Problems], [aria-label=Inspector]'))
          changes.push(...Array.from(removedNodes, (node) => `removed ${node.textContent}`));
    }).observe(document, { childList: true, subtree: true });
  });
  await holdMonaco(page);
  // The worker is late enough to count as slow.
  await context.route(/turbopack-worker/, (route) => setTimeout(() => route.continue(), 700));
  // Monaco is asked for once the worker has answered.
  const hasAnswered = page.waitForRequest((request) => isChunkWith('monaco-editor')(new URL(request.url())));
  await page.goto('./');
  await hasAnswered;
  expect(await page.evaluate(() => changes)).toEqual([]);

  await lightEditor(page).fill('@task\n\tid: a\n');
  await expect(part(page, 'Problems')).toContainText('IndentationError');
  await expect(astRows(page).first()).toContainText('Block task');
});

test('no frame shows the results in the HTML when a link or a draft opens @isolated @no-monaco', async ({
  page,
  context,
}) => {
  // The worker never starts, so nothing takes their place.
  await context.route(/turbopack-worker/, () => {});
  await page.addInitScript(() => {
    window.shown = new Set();
    requestAnimationFrame(function look() {
      const main = document.querySelector('html:not([data-opening]) main');
      for (const text of main?.textContent.match(/No problems|Borrow a tool|Load order/g) ?? [])
        shown.add(text);
      requestAnimationFrame(look);
    });
  });
  async function expectNoneShown(text: string): Promise<void> {
    await expect(lightEditor(page)).toHaveValue(text);
    await expect(part(page, 'Inspector').getByText('Analysing…')).toBeVisible();
    expect(await page.evaluate(() => [...shown])).toEqual([]);
  }

  await page.goto(`./${encodeLink({ files: { '.alp/features/lending.alp': '@task\n' } })}`);
  await expectNoneShown('@task\n');
  await lightEditor(page).fill('@rule\n');
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expectNoneShown('@rule\n');
});

test('the advanced checks are downloaded before an edit needs them @isolated @no-monaco', async ({
  page,
  context,
}) => {
  const isAdvancedChunk = isChunkWith('Macros may generate at most');
  const arrived = context.waitForEvent('requestfinished', (request) =>
    isAdvancedChunk(new URL(request.url())),
  );
  await page.goto(`./${encodeLink({ files: { 'a.alp': '@task\n\tid: a\n' } })}`);
  await arrived;
  await context.route(isAdvancedChunk, (route) => route.abort());
  await lightEditor(page).fill('!assert: false\n');
  await expect(part(page, 'Problems')).toContainText('assertion-failed');
});

test('no keystroke is lost while Monaco takes over', async ({ page }) => {
  const release = await holdMonaco(page);
  await page.goto(`./${encodeLink({ files: { 'a.alp': '\uFEFF\r\n// end\n' } })}`);
  await expect(lightEditor(page)).toHaveValue('\n// end\n');
  await lightEditor(page).focus();
  await page.keyboard.type('@task\nid: a\nname: ');
  release();
  let typed = '';
  for (let after = 0; after < 5; after += await editorText(page).count()) {
    const digit = String(typed.length % 10);
    await page.keyboard.type(digit);
    typed += digit;
  }
  expect((await sharedState(page)).files['a.alp']).toBe(
    `\uFEFF@task\r\n  id: a\r\n  name: ${typed}\r\n// end\n`,
  );
});

test('when Monaco cannot be downloaded, the light editor stays', async ({ page, faults }) => {
  await page.route(isChunkWith('monaco-editor'), (route) => route.abort());
  await page.goto('./');
  await expect(part(page, 'Notices')).toContainText('The full editor could not be loaded');
  await lightEditor(page).fill('@task\n\tid: a\n');
  await expect(part(page, 'Problems')).toContainText('IndentationError');
  expect(new Set(faults.splice(0))).toEqual(
    new Set(['console error: Failed to load resource: net::ERR_FAILED']),
  );
});

test('when the analyser cannot start, the page says so and can restart it', async ({ page, context }) => {
  const worker = /turbopack-worker/;
  await context.route(worker, (route) => route.abort());
  await page.goto(`./${encodeLink({ files: { 'a.alp': '@task\n\tid: a\n' } })}`);
  await expect(page.getByRole('alert').filter({ hasText: 'The analyser has stopped' })).toBeVisible();
  await context.unroute(worker);
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(part(page, 'Problems')).toContainText('IndentationError');
});
