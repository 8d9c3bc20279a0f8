import { statSync } from 'node:fs';
import { filesUnder } from '../scripts/files.mjs';
import { violations } from './support/axe';
import { append, editExample, summary } from './support/host';
import { expect, test } from './support/test';

const SEARCH = 'Search the course, the reference and the manual';

test('no page is over 400 kB, though some examples are huge', () => {
  const files = filesUnder('.', 'out/reference');
  expect(files).toContain('out/reference/errors/too-many-generated-objects/index.html');
  expect(files.filter((path) => statSync(path).size > 400_000)).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('links lead from the first page to a type, with its fields and its example', async ({ page }) => {
    await page.goto('reference/');
    await page
      .getByRole('navigation', { name: 'Reference' })
      .getByRole('link', { name: 'Object types' })
      .click();
    await page.getByRole('link', { name: '@task', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('@task');
    await expect(page.getByText('Home: .alp/features/')).toBeVisible();
    await expect(page.locator('#priority')).toContainText('Enum · required');
    await expect(page.locator('#priority').getByRole('listitem')).toHaveText([
      /^critical/,
      /^high/,
      /^medium/,
      /^low/,
    ]);
    await expect(page.locator('pre')).toContainText('id: order-form');
    await expect(page.getByText('No problems.')).toBeVisible();
    await page.locator('#owner').getByRole('link', { name: 'agent' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('@agent');
  });

  test('a code shows its severities, its reason and what the engine says of both examples', async ({
    page,
  }) => {
    await page.goto('reference/errors/dangling-reference/');
    await expect(page.getByRole('cell')).toHaveText(['ValidationError', 'warning', 'error', 'warning']);
    await expect(page.locator('#why + p')).not.toBeEmpty();
    await expect(page.locator('alp-playground').getByRole('listitem')).toHaveText([
      /^warning ValidationError at .+ \[dangling-reference\]$/,
      'No problems.',
    ]);
    await page.getByRole('link', { name: 'Objects: Finding a reference' }).click();
    await expect(page.getByRole('heading', { name: 'Finding a reference' })).toBeInViewport();
  });

  test('a field and an example that the official tools reject are marked', async ({ page }) => {
    await page.goto('reference/types/verification/');
    await expect(page.getByText('official tools reject this example')).toBeVisible();
    await expect(page.locator('#command').getByRole('link', { name: 'official tools' })).toHaveCount(0);
    await page.locator('#required').getByRole('link', { name: 'official tools reject' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('portable-value');
  });

  test('an example that no link can hold is described, with its diagnostic', async ({ page }) => {
    await page.goto('reference/errors/file-too-large/');
    await expect(page.getByText('so it is not live')).toBeVisible();
    await expect(page.getByText(/^error LimitError .+\[file-too-large\]$/)).toBeVisible();
  });
});

test('the search finds the table of portability, and a row opens its example under that profile', async ({
  page,
}) => {
  await page.goto('reference/limits/');
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('combobox', { name: SEARCH })).toBeFocused({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('portability');
  await page.getByRole('option').first().click();
  await expect(page).toHaveURL('reference/portability/');
  const row = page.getByRole('row', { name: /^An inline id/ });
  await expect(row.getByRole('link', { name: 'rejected' })).toHaveAttribute(
    'href',
    /errors\/portable-inline-id\/$/,
  );
  await row.getByRole('link', { name: 'An inline id' }).click();
  await expect(page.getByText('The official parser rejects an id on the line of its marker')).toBeVisible();
});

for (const [code, problems] of [
  ['portable-inline-list', '1 warning'],
  ['byte-order-mark', '1 warning'],
  ['unquoted-special-character', '1 warning'],
  ['aegis-task-status', '1 error'],
] as const) {
  test(`both examples of ${code} are live`, async ({ page }) => {
    await page.goto(`reference/errors/${code}/`);
    for (const [index, expected] of [problems, 'No problems'].entries()) {
      const example = page.locator('alp-playground').nth(index);
      await example.scrollIntoViewIfNeeded();
      await expect(summary(await editExample(example))).toHaveText(expected);
    }
  });
}

test('the example of a type is checked as it is edited', async ({ page }) => {
  await page.goto('reference/types/resource/');
  const example = await editExample(page);
  await append(page, example, '  priority: extreme');
  await expect(summary(example)).toHaveText('1 error');
});

test('search finds a field and a lesson by keyboard', async ({ page }) => {
  await page.goto('reference/');
  const button = page.getByRole('button', { name: SEARCH });
  const field = page.getByRole('combobox', { name: SEARCH });
  await expect(async () => {
    await button.press('Enter');
    await expect(field).toBeFocused({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('no such zzzz');
  await expect(page.getByRole('status')).toHaveText('Nothing matches.');
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('toolshed');
  await expect(page.getByRole('option').first()).toContainText(/Lesson \d/);
  expect(await violations(page)).toEqual([]);
  await field.fill('estimated time');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('reference/types/task/#estimated_time');
  await expect(page.locator('#estimated_time')).toBeInViewport();
});

test('a question leads to a section of the manual, whose links lead to the reference', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('reference/');
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Manual' }).click();
  await expect(page.getByRole('img', { name: /^The playground/ })).not.toHaveJSProperty('naturalWidth', 0);
  expect(requests.filter((url) => url.endsWith('search.json'))).toEqual([]);
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('combobox', { name: SEARCH })).toBeFocused({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('how do I instal the commands?');
  await page.getByRole('option', { name: /^Installing Manual/ }).click();
  await expect(page).toHaveURL('manual/commands/#installing');
  await expect(page.getByRole('heading', { name: 'Installing' })).toBeInViewport();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('link', { name: '/reference/#profiles' }).click();
  await expect(page.getByRole('heading', { name: 'Profiles' })).toBeInViewport();
});

test('search says when its index cannot be had, and works once it can', async ({ page }) => {
  await page.route('**/search.json', (route) => route.fulfill({ body: '<html>' }), { times: 1 });
  await page.goto('reference/limits/');
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('status')).toContainText('could not be downloaded', { timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: SEARCH }).click();
  await page.keyboard.type('macros');
  await page.getByRole('option', { name: /^Macros Limits/ }).click();
  await expect(page).toHaveURL('reference/limits/#macros');
  await expect(page.getByRole('dialog')).toBeHidden();
});

for (const [colorScheme, width] of [
  ['light', 1360],
  ['dark', 390],
] as const) {
  test(`each kind of page passes axe and fits, ${colorScheme} at ${width} px @slow`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 820 });
    // The frames have their own tests; this leaves the examples as they read before they start.
    await page.route('**/embed.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    for (const path of [
      '',
      'errors/',
      'portability/',
      'errors/aegis-status-folder/',
      'types/task/#status',
      'expressions/',
      'aegis-records/',
    ]) {
      await page.goto(`reference/${path}`);
      expect(await violations(page), path).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(
        width,
      );
    }
  });
}
