import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { packSuite } from '../app/_build/suite';
import { judgeEngine } from '../lib/compliance/engine';
import { readSuite, unpackSuite } from '../lib/compliance/suite';
import { listZip } from '../lib/files/zip';
import { slowIfDark, violations } from './support/axe';
import { press } from './support/panes';
import { editorText, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const SUITE = packSuite();
const CASES = readSuite(unpackSuite(SUITE));
const ALL_PASSED = `${CASES.length} of ${CASES.length} cases passed`;
const SUITE_ADDRESS = '**/compliance/suite.json';

const summary = (page: Page) => page.getByRole('status', { name: 'Summary' });
const names = (page: Page) => page.getByRole('list', { name: 'Cases' }).locator('summary > code');
const panel = (page: Page, name: string) => page.getByRole('figure', { name, exact: true }).locator('> div');
const namesOf = (cases) => cases.map(({ name }) => name);

async function runSuite(page: Page): Promise<void> {
  await page.goto('./compliance/');
  await expect(summary(page)).toHaveText(ALL_PASSED);
}

test('runs every case in a worker, in order, and counts them by category', async ({ page }) => {
  await runSuite(page);
  expect(await names(page).allTextContents()).toEqual(namesOf(CASES));
  const graph = CASES.filter(({ area }) => area === 'graph');
  await page
    .getByRole('button', { name: `Dependency graph ${graph.length} of ${graph.length} passed` })
    .click();
  await expect(names(page)).toHaveText(namesOf(graph));
  await page.getByLabel('Expected result').selectOption('Valid');
  await page.getByLabel('Leave out rulings').check();
  await expect(names(page)).toHaveText(
    namesOf(graph.filter(({ kind, ruling }) => kind === 'valid' && !ruling)),
  );
  await page.getByLabel('Only failures').check();
  await page.getByRole('button', { name: 'Show all' }).click();
  await page.getByLabel('Filter by name').fill('Glob too');
  await expect(names(page)).toHaveText(['invalid/301-glob-too-long']);
});

test('shows progress, and answers the user while the worker has not', async ({ page, context }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(/turbopack-worker/, (route) => released.then(() => route.continue()));
  await page.goto('./compliance/');
  await expect(page.getByRole('progressbar')).toHaveAttribute('max', String(CASES.length));
  await page.getByLabel('Filter by name').fill('01-minimal');
  await expect(summary(page)).toHaveText('Running the suite…');
  await expect(names(page)).toHaveCount(0);
  await page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => {
    const seen: number[] = [];
    Object.assign(window, { seen });
    new MutationObserver(() => seen.push(bar.value)).observe(bar, { attributes: true });
  });
  release();
  await expect(summary(page)).toHaveText(ALL_PASSED);
  await expect(names(page)).toHaveText(['valid/01-minimal']);
  const seen = await page.evaluate(() => window.seen);
  expect(seen.filter((value) => value > 0 && value < CASES.length).length).toBeGreaterThan(1);
});

test('a wrong baseline fails, with expected beside actual', async ({ page }) => {
  const json = {
    'cases.json': JSON.stringify({ 'valid/1-a': { area: 'schema' }, 'invalid/1-b': { area: 'syntax' } }),
    'valid/1-a.alp': '@task a\n  name: "<img src=x>"\n',
    'valid/1-a.json': '[{ "_type": "task", "id": "a", "name": "other" }]',
    'valid/2-c.alp': '',
    'valid/2-c.json': '[]',
    'invalid/1-b.alp': '@task a\n\tname: A\n',
    'invalid/1-b.json': '{ "category": "IndentationError", "line": 1 }',
  };
  await page.route(SUITE_ADDRESS, (route) => route.fulfill({ json }));
  await page.goto('./compliance/');
  await expect(summary(page)).toHaveText('1 of 3 cases passed');
  await expect(page.getByRole('button', { name: /^Syntax/ })).toContainText('0 of 1 passed');
  await page.getByLabel('Only failures').check();
  await expect(names(page)).toHaveText(['valid/1-a', 'invalid/1-b']);

  await names(page).first().click();
  await expect(panel(page, 'Expected')).toContainText('"name": "other"');
  await expect(panel(page, 'Actual')).toContainText('"name": "<img src=x>"');
  const [expected, actual] = await Promise.all(
    ['Expected', 'Actual'].map((name) => panel(page, name).boundingBox()),
  );
  expect(actual.y).toBe(expected.y);
  await expect(page.getByText('[0].name: expected "other"')).toBeVisible();
  await names(page).last().click();
  await expect(page.getByText('reported line 2; expected line 1')).toBeVisible();
});

test('a suite that cannot be downloaded is no pass, and can be run again', async ({ page }) => {
  await page.route(SUITE_ADDRESS, (route) => route.fulfill({ body: '<html>' }));
  await page.goto('./compliance/');
  await expect(summary(page)).toHaveText('The run stopped. The cases could not be downloaded.');
  await page.unroute(SUITE_ADDRESS);
  await page.getByRole('button', { name: 'Run again' }).click();
  await expect(summary(page)).toHaveText(ALL_PASSED);
});

test('a case opens in the playground at its error, by keyboard', async ({ page }) => {
  const item = CASES.find(({ expected, files }) => expected.file && Object.keys(files).length > 1);
  await runSuite(page);
  await page.getByLabel('Filter by name').fill(item.name);
  await page.getByLabel('Leave out rulings').focus();
  await press(page, 'Tab', 'Enter');
  await expect(panel(page, 'Actual')).toHaveText(await panel(page, 'Expected').innerText());
  await press(page, 'Tab', 'Enter');
  await expect(editorText(page)).toBeVisible();
  await expect(part(page, 'Problems')).toContainText(item.expected.category);
  const { file, line, column } = item.expected;
  expect(await sharedState(page)).toMatchObject({
    files: item.files,
    active: file,
    selection: { line, column },
  });
});

test('the playground downloads its files as a case that passes @no-monaco', async ({ page }) => {
  const text = '\uFEFF@task a\r\n\tname: "🙂"\r\n';
  await openPlayground(page, { files: { 'a.alp': text } });
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Download a compliance case' }).click();
  const dialog = page.getByRole('dialog', { name: 'Download a compliance case' });
  await expect(dialog).toContainText('IndentationError on line 2');
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
  await page.keyboard.type('../tab\n');
  await expect(dialog.getByRole('status')).toContainText('lower-case letters');

  const downloading = page.waitForEvent('download');
  await press(page, 'ControlOrMeta+a');
  await page.keyboard.type('7-tab\n');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('7-tab.zip');
  const { entries } = await listZip(new Blob([readFileSync(await download.path())]));
  const files = Object.fromEntries(
    await Promise.all(entries.map(async ({ path, read }) => [path, await read()])),
  );
  expect(Object.keys(files)).toEqual(['invalid/7-tab.alp', 'invalid/7-tab.json']);
  expect(Buffer.from(files['invalid/7-tab.alp'])).toEqual(Buffer.from(text));
  const [item] = readSuite(files);
  expect(item.expected).toEqual({
    category: 'IndentationError',
    line: 2,
    column: 1,
    code: 'tab-indentation',
  });
  expect(judgeEngine(item, { strict: true }).verdict.failure).toBeUndefined();
  await expect(dialog).toBeHidden();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`at 390 px in ${colorScheme}, the page fits and axe finds nothing${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 800 });
    await runSuite(page);
    await page.getByLabel('Filter by name').fill('glob');
    await names(page).last().click();
    await expect(panel(page, 'Actual')).toContainText('glob-too-long');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await violations(page)).toEqual([]);
  });
}
