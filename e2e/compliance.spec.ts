import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { packSuite } from '../app/_build/suite';
import { judgeEngine } from '../lib/compliance/engine';
import { digestCase } from '../lib/compliance/report';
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
const REPORTS_ADDRESS = '**/compliance/reports.json';

const summary = (page: Page) => page.getByRole('status', { name: 'Summary' });
const names = (page: Page) => page.locator('table[aria-label=Cases] th code');
const parser = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const openCase = (page: Page) => page.locator('th [aria-expanded=true]');
const panel = (page: Page, name: string) => page.getByRole('figure', { name, exact: true }).locator('> div');
const namesOf = (cases) => cases.map(({ name }) => name);

async function runSuite(page: Page): Promise<void> {
  await page.goto('./compliance/');
  await expect(summary(page)).toHaveText(ALL_PASSED);
}

test('runs every case in a worker, in order, and counts them by category', async ({ page }) => {
  await runSuite(page);
  expect(await names(page).allTextContents()).toEqual(namesOf(CASES));
  await expect(names(page).nth(2)).toBeInViewport();
  const graph = CASES.filter(({ area }) => area === 'graph');
  await expect(parser(page, 'TypeScript')).toContainText(/TypeScript \d/);
  await parser(page, 'Playground')
    .getByRole('button', { name: `Dependency graph: ${graph.length} of ${graph.length} passed` })
    .click();
  await expect(names(page)).toHaveText(namesOf(graph));
  await page.getByLabel('Expected result').selectOption('Valid');
  await page.getByLabel('Leave out rulings').check();
  await expect(names(page)).toHaveText(
    namesOf(graph.filter(({ kind, ruling }) => kind === 'valid' && !ruling)),
  );
  await page.getByLabel('Parser', { exact: true }).selectOption('Playground');
  await page.getByLabel('Only failures').check();
  await expect(page.getByText('No case matches')).toBeVisible();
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
  await expect(names(page)).toHaveText(['valid/01-minimal']);
  await expect(page.locator('tbody td > *').first()).toHaveAccessibleName('Not run');
  await page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => {
    const seen: number[] = [];
    Object.assign(window, { seen });
    new MutationObserver(() => seen.push(bar.value)).observe(bar, { attributes: true });
  });
  release();
  await expect(summary(page)).toHaveText(ALL_PASSED);
  await expect(names(page)).toHaveText(['valid/01-minimal']);
  await expect(page.locator('tbody td > *').first()).toHaveAccessibleName('Passes');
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
    'invalid/1-b.alp': `${'\n'.repeat(40)}@task a\n\tname: A\n`,
    'invalid/1-b.json': '{ "category": "IndentationError", "line": 41 }',
  };
  await page.route(SUITE_ADDRESS, (route) => route.fulfill({ json }));
  await page.goto('./compliance/');
  await expect(summary(page)).toHaveText('1 of 3 cases passed');
  await expect(parser(page, 'Playground').getByRole('button', { name: /^Syntax/ })).toHaveAccessibleName(
    /0 of 1 passed/,
  );
  await page.getByLabel('Only failures').check();
  await expect(names(page)).toHaveText(['valid/1-a', 'invalid/1-b']);

  await names(page).first().click();
  await expect(panel(page, 'Expected')).toContainText('"name": "other"');
  await expect(panel(page, 'Actual')).toContainText('"name": "<img src=x>"');
  const [expected, actual] = await Promise.all(
    ['Expected', 'Actual'].map((name) => panel(page, name).boundingBox()),
  );
  expect(actual.y).toBe(expected.y);
  await expect(page.getByText('@task a.name: expected "other"')).toBeVisible();
  await names(page).last().click();
  await expect(page.getByText('reported line 42; expected line 41')).toBeVisible();
  await expect(panel(page, '1-b.alp').getByText('41', { exact: true })).toBeInViewport({ ratio: 0.99 });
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
  const item = CASES.find(
    ({ expected, files, ruling }) => expected.file && Object.keys(files).length > 1 && !ruling,
  );
  await runSuite(page);
  await page.getByLabel('Filter by name').fill(item.name);
  await page.getByLabel('Leave out rulings').focus();
  await expect(names(page)).toHaveText([item.name]);
  await press(page, 'Tab', 'Tab', 'Enter');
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

test('reports are added, filtered by cause and removed, and the address keeps the place @no-monaco', async ({
  page,
}) => {
  const cases = CASES.map((item) => ({ name: item.name, digest: digestCase(item), passed: true }));
  const failing = CASES.slice(-60);
  const failure = {
    passed: false,
    fault: 'accepted',
    message: 'accepted invalid input',
    cause: 'misses <b>',
  };
  const mine = {
    parser: { name: 'Mine', version: '2.0' },
    note: 'Run by hand.',
    cases: [
      { ...cases[0], digest: 'older' },
      { ...cases[2], order: 'gave b before a' },
      ...cases.slice(3, -60),
      ...cases.slice(-60).map((item) => ({ ...item, ...failure, said: '<img src=x>' })),
      { name: 'valid/0-unknown', passed: true },
    ],
  };
  await page.route(REPORTS_ADDRESS, (route) => route.fulfill({ json: [] }));
  await runSuite(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mine.json'));
    transfer.items.add(new File(['{}'], 'package.json'));
    return transfer;
  }, JSON.stringify(mine));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.getByRole('status', { name: 'Reports' })).toContainText('package.json is not a report');
  await expect(parser(page, 'Mine')).toContainText(
    new RegExp(
      `2.0 ${cases.length - 63} of ${cases.length - 2} passed exactly \\+1 with differences.*1 case changed.*Not run on 1 case.*lacks 1 of.*Run by hand`,
    ),
  );
  await expect(page.getByText('1 case changed')).toBeVisible();
  await expect(page.getByText('Run by hand')).toBeHidden();
  const buffer = Buffer.from(JSON.stringify({ cases: [{ name: cases[0].name, passed: true }] }));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer });
  await expect(page.locator('thead th')).toHaveText(['Case', 'Playground', 'Mine', 'old']);
  await expect(page.locator('tbody td > *').nth(1)).toHaveAccessibleName('Measured on an older form');

  await page.getByRole('button', { name: 'Details of Mine' }).click();
  await expect(page.getByText('Run by hand')).toBeVisible();
  await page.getByRole('button', { name: '60 misses <b>' }).click();
  await expect(names(page)).toHaveText(namesOf(failing));
  const filtered = page.url();
  await page.getByLabel('Filter by name').pressSequentially('none such');
  await expect(names(page)).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(filtered);
  await expect(page.getByLabel('Filter by name')).toHaveValue('');

  const { name } = failing[50];
  await names(page).filter({ hasText: name }).click();
  await expect(panel(page, 'Actual').getByText('It said: <img src=x>')).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Actual' })).toContainText('Actual Mine');
  await expect(page.getByRole('term')).toHaveText(['Playground', 'old']);
  await page.getByRole('link', { name: 'Open in the playground' }).click();
  await expect(editorText(page)).toBeVisible();
  await page.goBack();
  await expect(openCase(page)).toContainText(name);
  await expect(openCase(page)).toBeInViewport();
  await expect(page.getByRole('columnheader', { name: 'Mine' })).toBeInViewport();
  await page.goBack();
  await expect(openCase(page)).toHaveCount(0);
  await expect(names(page)).toHaveText(namesOf(failing));
  await page.goForward();
  await expect(openCase(page)).toBeInViewport();

  await page.getByRole('button', { name: 'Remove Mine' }).click();
  await page.reload();
  await expect(page.locator('thead th')).toHaveText(['Case', 'Playground', 'old']);
});

test('a requirement and its cases lead to each other, and each to its ruling', async ({ page }) => {
  const requirements = JSON.parse(SUITE['requirements.json']);
  const item = CASES.findLast(
    ({ name, rulingAnchor }) =>
      rulingAnchor && requirements.some(({ cases, ruling }) => ruling && cases.includes(name)),
  );
  const { id, spec, ruling } = requirements.find(({ cases, ruling }) => ruling && cases.includes(item.name));
  await page.goto(`./compliance/?view=requirements&requirement=${id}`);
  const current = page.locator('tr[aria-current]');
  const evidence = page.locator('tr[aria-current] + tr');
  await expect(current).toBeInViewport();
  await expect(page.locator('tbody th').first()).toContainText(`${requirements.length} requirements`);
  await expect(current.getByRole('img').first()).toHaveAccessibleName('Passes');
  await expect(evidence.getByRole('link', { name: 'Our ruling' })).toHaveAttribute(
    'href',
    `/reference/rulings/#${ruling}`,
  );

  await evidence.getByRole('link', { name: item.name }).click();
  await expect(openCase(page)).toContainText(item.name);
  await expect(openCase(page)).toBeFocused();
  await expect(openCase(page)).toBeInViewport();
  await expect(page.locator('a', { hasText: 'our ruling' })).toHaveAttribute(
    'href',
    `/reference/rulings/#${item.rulingAnchor}`,
  );
  const link = page.locator(`a[href$="requirement=${id}"]`);
  await expect(link).toHaveText(spec);
  await link.click();
  await expect(current).toBeInViewport();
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
    await page.getByRole('button', { name: 'Details of TypeScript' }).click();
    await names(page).filter({ hasText: 'glob-too-long' }).click();
    await expect(panel(page, 'Actual')).toContainText('glob-too-long');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await violations(page)).toEqual([]);
    await page.goto('./compliance/?view=requirements&name=encoding');
    await expect(page.getByRole('table', { name: 'Requirements' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await violations(page)).toEqual([]);
  });
}
