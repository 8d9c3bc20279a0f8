import { devices, type Page } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import type { LinkState } from '../lib/share/link-state';
import { fileRow, task, tree } from './support/panes';
import {
  editorText,
  holdChunksWith,
  holdMonaco,
  isChunkWith,
  moveTo,
  openPlayground,
  part,
  sharedState,
} from './support/playground';
import { expect, test } from './support/test';

const block = (index: number) => task(`t${index}`, '  description: |\n    status: text\n');
/** 12,001 lines, of which the last has the only problem. */
const LONG = `${Array.from({ length: 2_000 }, (_, index) => block(index)).join('')}@Task`;

const longEditor = (page: Page) => part(page, 'Editor').locator('.cm-content');
const savedText = async (page: Page) => (await sharedState(page)).files['a.alp'];

async function openLong(page: Page, state: LinkState): Promise<void> {
  await page.goto(`./${encodeLink(state)}`);
  await expect(longEditor(page)).toBeVisible();
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('a long file keeps the DOM small, from a link, switched to and pasted @no-monaco @isolated', async ({
  page,
  browser,
  browserName,
}) => {
  test.skip(browserName !== 'chromium', 'Only Chromium counts nodes.');
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await openLong(page, { files: { 'a.alp': LONG, 'b.alp': '// b\n' }, active: 'a.alp' });
  await fileRow(page, 'b.alp').click();
  await part(page, 'Editor').getByRole('textbox').click();
  await paste(page, LONG);
  await expect(longEditor(page)).toBeFocused();
  await expect(longEditor(page).getByText('t1999')).toBeInViewport();
  await fileRow(page, 'a.alp').click();
  await expect(longEditor(page).getByText('t0')).toBeInViewport();

  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const counts = traceEvents.flatMap(({ args }) => args?.data?.nodes ?? []);
  expect(counts).not.toEqual([]);
  expect(Math.max(...counts)).toBeLessThan(20_000);
  expect((await sharedState(page)).files['b.alp']).toBe(`// b\n${LONG}`);
});

test('a long file is typed in, undone, copied and pasted, and keeps its line ends @no-monaco', async ({
  page,
}) => {
  const saved = `\uFEFF${LONG.replaceAll('\n', '\r\n')}`;
  await openLong(page, { files: { 'a.alp': saved } });
  await tree(page, 'Problems').getByText('a.alp:12001:').first().click();
  await expect(longEditor(page)).toBeFocused();
  await expect(longEditor(page).locator('[class*=squiggle]').last()).toBeInViewport();

  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('@task z\nname: Z\n');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Tab');
  await paste(page, '// a\n// b');
  const typed = saved.replace('@Task', '@task z\r\n  name: Z\r\n  ');
  expect(await savedText(page)).toBe(`${typed}// a\r\n// b`);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(longEditor(page)).not.toContainText('// b');

  // Only the formatter takes a marker to the margin.
  await expect(async () => {
    await page.keyboard.type('\n  @task y');
    await expect(part(page, 'Editor')).toContainText('Col 8', { timeout: 200 });
  }).toPass({ timeout: 10_000 });
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(`\uFEFF${copied.replaceAll('\n', '\r\n')}`).toBe(await savedText(page));

  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(longEditor(page)).not.toBeFocused();
});

test('a file that grows long by typing loses no key @no-monaco', async ({ page }) => {
  const text = '//\n'.repeat(998);
  await openPlayground(page, { files: { 'a.alp': text } });
  await part(page, 'Editor').getByRole('textbox').press('ControlOrMeta+End');
  await page.keyboard.type('// a\n// b\n// c');
  await expect(longEditor(page)).toBeFocused();
  await page.keyboard.type('d');
  await expect(longEditor(page).getByText('// cd')).toBeInViewport();
  expect(await savedText(page)).toBe(`${text}// a\n// b\n// cd`);
});

test('the light editor takes a long file if the long editor does not arrive @no-monaco', async ({
  page,
  faults,
}) => {
  const text = '//\n'.repeat(1_500);
  await page.route(isChunkWith('cm-scroller'), (route) => route.abort());
  await openPlayground(page, { files: { 'a.alp': text } });
  await expect(part(page, 'Editor').getByRole('textbox')).toHaveValue(text);
  await part(page, 'Editor').getByRole('textbox').press('x');
  expect(await savedText(page)).toBe(`x${text}`);
  faults.length = 0;
});

test('Monaco takes over from the long editor', async ({ page }) => {
  const release = await holdMonaco(page);
  const selection = { line: 9_001, column: 12, endLine: 9_001, endColumn: 12 };
  await openLong(page, { files: { 'a.alp': LONG }, active: 'a.alp', selection });
  await longEditor(page).focus();
  await page.keyboard.type('a');
  const before = await longEditor(page).locator('.cm-line', { hasText: 't1500a' }).boundingBox();

  release();
  const line = editorText(page).locator('.view-line', { hasText: 't1500a' });
  await expect.poll(async () => (await line.boundingBox())?.y).toBeCloseTo(before.y, 0);
  await page.keyboard.type('b');
  await expect(line).toHaveText('@task t1500ab');
});

test('Monaco colours a long file only down to the view, and closes brackets there @isolated', async ({
  page,
  browserName,
}) => {
  test.skip(browserName !== 'chromium', 'Only Chromium counts calls.');
  await page.coverage.startJSCoverage();
  await openPlayground(page, { files: { 'a.alp': LONG } });
  await moveTo(page, 1);
  for (let turn = 0; turn < 10; turn++)
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  const functions = (await page.coverage.stopJSCoverage()).flatMap((script) => script.functions);
  const calls = functions.filter(({ functionName }) => functionName === 'tokenizeEncoded');
  const coloured = Math.max(...calls.map(({ ranges }) => ranges[0].count));
  expect(coloured).toBeGreaterThan(10);
  expect(coloured).toBeLessThan(500);

  await page.keyboard.press('ControlOrMeta+End');
  await expect(async () => {
    await page.keyboard.type(' [');
    await expect(editorText(page)).toContainText('[]', { timeout: 200 });
  }).toPass({ timeout: 10_000 });
});

test.describe('on a phone', () => {
  const { defaultBrowserType, ...PHONE } = devices['Pixel 7'];
  test.use(PHONE);
  test.skip(({ browserName }) => browserName !== 'chromium', 'Only Chromium takes composed text.');

  test('a word is typed over the whole of a long file', async ({ page }) => {
    await openLong(page, { files: { 'a.alp': LONG } });
    await longEditor(page).focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('@task');
    await expect(longEditor(page)).toHaveText('@task');
  });

  test('no key after a long paste is lost while the long editor downloads', async ({ page }) => {
    const release = await holdChunksWith(page, 'cm-scroller');
    await page.goto(`./${encodeLink({ files: { 'a.alp': '' } })}`);
    const requested = page.waitForRequest((request) => isChunkWith('cm-scroller')(new URL(request.url())));
    await part(page, 'Editor').locator('textarea:read-write').tap();
    await requested;
    const text = '//\n'.repeat(1_500);
    await paste(page, text);
    await page.keyboard.type('// a');
    release();
    await expect(longEditor(page)).toBeFocused();
    await page.keyboard.type('b');
    expect(await savedText(page)).toBe(`${text}// ab`);
  });

  test('a long file is reached from a problem, takes a composed word, and is selected whole', async ({
    page,
    context,
  }) => {
    await openLong(page, {
      files: { 'a.alp': `${LONG.replace('@Task', '@task z')}\n  priority: x\n${block(-1)}` },
    });
    await page.getByRole('tab', { name: /Problems/ }).tap();
    await tree(page, 'Problems').getByText('a.alp:12002:13').tap();
    await expect(longEditor(page)).toBeFocused();
    const line = longEditor(page).locator('.cm-line', { hasText: /priority: (?!low)/ });
    await expect(line).toBeInViewport();

    const keyboard = await context.newCDPSession(page);
    for (const text of ['h', 'hi', 'hihg'])
      await keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await page.keyboard.insertText('high');
    await expect(line).toHaveText('  priority: high');
    await page.getByRole('button', { name: 'Undo' }).tap();
    await expect(line).toHaveText('  priority: x');

    // The browser's own command, as in the menu of a selected word, reaches only what is in the DOM.
    await page.keyboard.press('Shift+ArrowRight');
    const runCommand = (name: string) =>
      keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', commands: [name] });
    await runCommand('selectAll');
    await expect(longEditor(page).getByText('t0')).toBeVisible();
    await runCommand('copy');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await savedText(page));
  });
});
