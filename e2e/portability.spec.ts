import type { FrameLocator, Page } from '@playwright/test';
import { slowIfDark, violations } from './support/axe';
import { block, editExample, element, expect, heightOf, summary, test } from './support/host';
import { press, tree } from './support/panes';
import {
  clickEditor,
  isPortableChunk,
  openPlayground,
  part,
  profileSelect,
  sharedState,
} from './support/playground';

const FIELDS = '  name: P\n  version: 1.0.0\n  state: planning\n';
const ACCEPTED = `@project\n  id: p\n${FIELDS}`;
const REJECTED = `@project p\n${FIELDS}`;
const MISREAD = ACCEPTED.replace('name: P', 'name: P // a note');
const inProject = (text: string) => ({ files: { '.alp/project.alp': text } });

const verdict = (within: Page | FrameLocator) => within.locator('[data-verdict]');
const button = (within: Page | FrameLocator, name: string) => verdict(within).getByRole('button', { name });

for (const [text, sentence] of [
  [ACCEPTED, 'ALP’s official tools accept this file.'],
  [MISREAD, 'Valid, but ALP’s official tools misread this file.'],
  [REJECTED, 'Valid, but ALP’s official tools reject this file.'],
] as const) {
  test(`the Problems bar says "${sentence}", and counts no problem @no-monaco`, async ({ page }) => {
    await openPlayground(page, inProject(text));
    await expect(verdict(page).getByRole('paragraph')).toHaveText(sentence);
    await expect(button(page, 'Show why')).toHaveCount(text === ACCEPTED ? 0 : 1);
    await expect(page.getByRole('status', { name: 'Problem count' })).toHaveText('No problems');
  });
}

test('a tree without ALP files has no verdict, and fetches no rules @no-monaco', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  await context.route(isPortableChunk, (route) => {
    fetched.push(route.request().url());
    return route.continue();
  });
  await openPlayground(page, { files: { 'notes.md': '# Notes\n' } });
  await expect(page.getByRole('status', { name: 'Problem count' })).toHaveText('No problems');
  await expect(verdict(page)).toHaveCount(0);
  expect(fetched).toEqual([]);
});

test('the keyboard leads to the details and back, past a filter @no-monaco', async ({ page }) => {
  await openPlayground(page, { ...inProject(REJECTED), profile: 'strict' });
  await part(page, 'Problems').getByRole('button', { name: '0 errors' }).click();
  await expect(button(page, 'Show why')).toBeVisible();
  await profileSelect(page).focus();
  await press(page, 'Tab', 'Enter');
  await expect(profileSelect(page)).toHaveValue('portable');
  await expect(tree(page, 'Problems')).toContainText('portable-inline-id');
  await expect(verdict(page).getByRole('paragraph')).toHaveText('ALP’s official tools reject this file.');
  await expect(button(page, 'Back to strict')).toBeFocused();
  await press(page, 'Enter');
  await expect(part(page, 'Problems')).toContainText('Every file passes the strict profile.');
  await expect(button(page, 'Show why')).toBeFocused();
  await press(page, 'Tab');
  await expect(verdict(page).getByRole('link', { name: /what the official tools support/ })).toBeFocused();
  await expect(verdict(page).getByRole('link')).toHaveAttribute('href', '/reference/portability/');
  await press(page, 'Shift+Tab', 'Shift+Tab', 'ArrowDown');
  await expect(profileSelect(page)).toHaveValue('portable');
});

test('the verdict waits for a pause in typing, moves nothing and is not announced @no-monaco @isolated', async ({
  page,
}) => {
  await page.clock.install();
  await openPlayground(page, inProject(ACCEPTED));
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'accepts');
  const box = await verdict(page).boundingBox();
  await clickEditor(page);
  await press(page, 'ControlOrMeta+End');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('  tags: [a');
  await expect(part(page, 'Problems').getByRole('button', { name: '1 error' })).toBeVisible();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'accepts');
  await page.clock.resume();
  await expect(verdict(page)).toContainText('no verdict until every file parses');
  expect(await verdict(page).boundingBox()).toEqual(box);
  await page.keyboard.type(']');
  await expect(button(page, 'Show why')).toBeVisible();
  expect(await verdict(page).boundingBox()).toEqual(box);
  await expect(page.locator('[aria-live], [role=status], [role=alert]').getByText('official')).toHaveCount(0);
});

test('when the rules cannot be downloaded, the problems still show, and an edit retries @no-monaco', async ({
  page,
  context,
}) => {
  await context.route(isPortableChunk, (route) => route.abort());
  await openPlayground(page, inProject(`${REJECTED}  nmae: x\n`));
  await expect(verdict(page)).toContainText('no verdict, as the check could not run');
  await expect(tree(page, 'Problems')).toContainText('unknown-field');
  await profileSelect(page).selectOption('portable');
  await expect(part(page, 'Problems')).toContainText('could not be downloaded');
  await profileSelect(page).selectOption('default');
  await expect(tree(page, 'Problems')).toContainText('unknown-field');
  await context.unroute(isPortableChunk);
  await clickEditor(page);
  await press(page, 'ControlOrMeta+End', 'Enter');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'rejects');
});

test('Fix all converts a project, and its draft keeps the profile @no-monaco', async ({ page }) => {
  const feature = '@feature\n  id: log_in\n  name: Log in\n';
  const task = '@task form\n  name: Form\n  feature: -> log_in\n';
  const [a, b] = ['.alp/features/a.alp', '.alp/features/b.alp'];
  await openPlayground(page, { files: { '.alp/project.alp': REJECTED, [a]: feature, [b]: task } });
  await button(page, 'Show why').click();
  await expect(tree(page, 'Problems')).toContainText('portable-inline-id');
  await page.getByRole('button', { name: 'Fix all' }).click();
  await expect(verdict(page)).toContainText('ALP’s official tools accept all 3 files.');
  await page.goto('./');
  await expect(profileSelect(page)).toHaveValue('portable');
  await expect(verdict(page)).toContainText('ALP’s official tools accept all 3 files.');
  await clickEditor(page);
  expect(await sharedState(page)).toMatchObject({
    profile: 'portable',
    files: {
      '.alp/project.alp': ACCEPTED,
      [a]: '@feature\n  id: log-in\n  name: Log in\n',
      [b]: '@task\n  id: form\n  name: Form\n  feature: -> log-in\n',
    },
  });
});

test('a portable problem shrinks, and its report names the profile @no-monaco', async ({ page }) => {
  const files = { 'a.alp': `${ACCEPTED}\n@task a\n  name: A\n`, 'b.alp': '// Nothing.\n' };
  await openPlayground(page, { files, profile: 'portable' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('banner').getByRole('button', { name: 'Share' }).click();
  await dialog.getByRole('button', { name: 'Shrink to one problem' }).click();
  await dialog.getByRole('button', { name: /official parser rejects an id/ }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  expect((await sharedState(page)).files).toEqual({ 'a.alp': '@task a\n' });
  await page.getByRole('banner').getByRole('button', { name: 'Report' }).click();
  await expect(page.getByLabel('The report')).toHaveValue(/\[portable-inline-id\].*- Profile: portable/s);
});

test('a lesson has the verdict too @no-monaco', async ({ page }) => {
  await page.goto('./learn/first-project/');
  await expect(verdict(page)).toContainText('ALP’s official tools');
});

test('an embed takes the portable profile, and has the verdict in any @no-monaco', async ({
  page,
  openHost,
}) => {
  await openHost(block(REJECTED) + element({ 'a.alp': REJECTED }, 'profile="portable"'));
  const [plain, portable] = [await editExample(page), await editExample(page, 1)];
  const height = await heightOf(page);
  await expect(verdict(plain)).toContainText('Valid, but ALP’s official tools reject this file.');
  await expect(summary(plain)).toHaveText('No problems');
  expect(await heightOf(page)).toBe(height);
  await expect(profileSelect(portable)).toHaveValue('portable');
  await expect(summary(portable)).toHaveText('1 error');
  await button(plain, 'Show why').click();
  await expect(plain.getByRole('tree', { name: 'Problems' })).toContainText('portable-inline-id');
  await button(plain, 'Back to default').click();
  await expect(summary(plain)).toHaveText('No problems');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the bar fits a phone and passes axe, in ${colorScheme}${slowIfDark(colorScheme)} @no-monaco`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openPlayground(page, { files: { 'a.alp': REJECTED, 'b.alp': MISREAD.replace('id: p', 'id: q') } });
    await page.setViewportSize({ width: 390, height: 700 });
    await page.getByRole('tab', { name: /Problems/ }).click();
    await button(page, 'Show why').click();
    for (const control of [profileSelect(page), button(page, 'Back'), verdict(page).getByRole('link')])
      await expect(control).toBeInViewport({ ratio: 1 });
    const sentence = verdict(page).getByRole('paragraph');
    await expect(sentence).toContainText('reject 1 of 2 files, and misread 1.');
    expect(await sentence.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
}
