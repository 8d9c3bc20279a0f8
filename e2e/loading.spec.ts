import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { encodeLink } from '../lib/share/link';
import {
  editorText,
  holdMonaco,
  isChunkWith,
  isPortableChunk,
  part,
  sharedState,
} from './support/playground';
import { expect, test } from './support/test';

const lightEditor = (page) => part(page, 'Editor').locator('textarea[wrap=off][aria-label^="Text of"]');

test('text and results show after at most 320 kB, without Monaco, the portable rules or other examples @isolated', async ({
  page,
  context,
}) => {
  const paths = new Set<string>();
  context.on('requestfinished', (request) => paths.add(new URL(request.url()).pathname));
  await holdMonaco(page);
  // These rules are fetched as soon as the first results are in. Holding them shows that the results do not need them.
  await context.route(isPortableChunk, () => {});
  await page.goto('./');
  await expect(lightEditor(page)).toHaveValue(/@feature/);
  await expect(part(page, 'Inspector').getByRole('treeitem').first()).toBeVisible();

  const sizes = [...paths].map(
    (path) => gzipSync(readFileSync(`out${path.replace(/\/$/, '/index.html')}`)).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(320_000);
  expect([...paths].filter((path) => path.startsWith('/examples/'))).toEqual([]);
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
