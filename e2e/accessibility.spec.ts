import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { violations } from './support/axe';
import { press } from './support/panes';
import { moveTo, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const ROUTES = readdirSync('out', { recursive: true })
  .filter((path) => /(^|\/)index\.html$/.test(path))
  .map((path) => path.replace('index.html', ''))
  .sort();

// The pages in one folder share a template, and the last stands for them all.
const templateOf = (route) => (/^(learn|reference)\/./.test(route) ? `${dirname(route)}/*` : route);
const SAMPLES = [...new Map(ROUTES.map((route) => [templateOf(route), route])).values()];
// Lessons and topics differ in their prose, so the slow tests check the rest. The pages on types and on errors are
// generated, and there are hundreds: ALL_ROUTES=1 checks those too.
const CHECKED = ROUTES.filter(
  (route) => process.env.ALL_ROUTES || SAMPLES.includes(route) || !/^reference\/\w+\/./.test(route),
);

test('the export has its routes', () => {
  expect(SAMPLES).toEqual(expect.arrayContaining(['', 'compliance/', 'embed/', 'learn/', 'reference/']));
});

async function checkPage(page) {
  expect(await violations(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  // Only colours differ between the themes.
  await expect
    .poll(() => violations(page, { rules: ['color-contrast', 'link-in-text-block'] }), {
      timeout: 30_000,
    })
    .toEqual([]);

  // Zooming a 1280 by 800 window to 200% leaves this many CSS pixels.
  await page.setViewportSize({ width: 640, height: 400 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
}

for (const route of CHECKED) {
  // The whole matrix has thousands of cells, so the quick tests check a few of its rows instead.
  const tag = SAMPLES.includes(route) && route !== 'compliance/' ? [] : '@slow';
  test(`/${route} passes axe in light and dark, and fits at 200% zoom`, { tag }, async ({ page }) => {
    test.slow();
    await page.goto(`./${route}`, { waitUntil: 'networkidle' });
    await checkPage(page);
  });
}

test('a few rows of /compliance/, with every kind of cell and control, pass the same checks', async ({
  page,
}) => {
  await page.goto('./compliance/?name=glob&parser=mine&case=invalid/301-glob-too-long');
  await expect(page.getByRole('status', { name: 'Summary' })).toContainText('passed');
  const table = page.getByRole('table', { name: 'Cases' });
  await expect(table).toBeVisible();
  const names = await table.locator('th code').allTextContents();
  const verdicts = [{}, { order: 'gave b before a' }, { passed: false }, { digest: 'older' }];
  const cases = verdicts.map((verdict, index) => ({ name: names[index], passed: true, ...verdict }));
  const buffer = Buffer.from(JSON.stringify({ cases }));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Details of mine' }).click();
  for (const name of ['Passes', 'Passes but differs', 'Fails', 'Measured on an older form', 'Not run'])
    await expect(table.getByRole('img', { name, exact: true }).first()).toBeVisible();
  await expect(table.getByText('ruling', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Cause' })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Actual' })).toBeVisible();
  await checkPage(page);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the editor's hover, lists and menu pass axe in ${colorScheme} @slow`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await openPlayground(page, {
      files: { 'a.alp': '@task a\n  name: A\n  status: [ ]\n  priority: hihg\n' },
    });
    await expect(page.locator('.squiggly-error')).toBeVisible();
    for (const [shown, ...keys] of [
      [page.locator('.monaco-hover .marker'), 'ControlOrMeta+k', 'ControlOrMeta+i'],
      [page.getByRole('option', { name: /Change to/ }), 'ControlOrMeta+.'],
      [page.getByRole('option', { name: /Add Cursor Above/ }), 'F1'],
      [page.getByRole('option', { name: /@task a/ }), 'ControlOrMeta+Shift+o'],
      [page.getByRole('menuitem', { name: /Format File/ }), 'Shift+F10', 'ArrowDown'],
    ]) {
      await moveTo(page, 4, 15);
      await press(page, ...keys);
      await expect(shown).toBeVisible();
      // The widgets fade in.
      await expect.poll(() => violations(page), { timeout: 30_000 }).toEqual([]);
      await expect(shown).toBeVisible();
      await press(page, 'Escape');
    }
  });
}

test('with reduced motion, nothing moves while someone types', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPlayground(page, { files: { 'a.alp': '' } });
  await page.locator('.view-lines').click();
  await page.keyboard.type('#');
  await expect(part(page, 'Problems')).toContainText('hash-comment');
  const endless = () =>
    document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity).length;
  expect(await page.evaluate(endless)).toBe(0);
  const cursor = page.locator('.cursors-layer');
  await expect(cursor).toHaveClass(/cursor-solid/);
  const visibility = new Set();
  for (let look = 0; look < 8; look++) {
    await page.waitForTimeout(150);
    visibility.add(await cursor.locator('.cursor').evaluate(({ style }) => style.visibility));
  }
  expect([...visibility]).toEqual(['inherit']);
});
