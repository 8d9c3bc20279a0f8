import { listExamples, readExample } from '../app/_build/examples';
import { fileRow, PROJECT, press, task, tree } from './support/panes';
import { editorText, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const ZOOMED = { width: 640, height: 400 };
const TWO_FILES = { files: { 'a.alp': task('a'), 'b.alp': task('b') } };
const example = (name) => readExample(listExamples().find((listed) => listed.name === name));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectFocusIn = (page, name) => expect(part(page, name).locator(':focus')).toHaveCount(1);

test.describe('when the focused control disappears, focus stays nearby', () => {
  test('the last file, which Ctrl+Z then brings back', async ({ page }) => {
    await openPlayground(page, { files: { 'a.alp': PROJECT } });
    await tree(page, 'Files').press('Delete');
    await expect(tree(page, 'Files')).toBeHidden();
    await expectFocusIn(page, 'Files');
    await press(page, 'ControlOrMeta+z');
    await expect(fileRow(page, 'a.alp')).toBeVisible();
  });

  test('a notice', async ({ page }) => {
    await openPlayground(page, TWO_FILES);
    await tree(page, 'Files').press('Delete');
    await button(page, 'Undo').press('Enter');
    await expect(fileRow(page, 'a.alp')).toBeVisible();
    await expectFocusIn(page, 'Editor');
  });

  test('the last problem', async ({ page }) => {
    await openPlayground(page, { files: { 'a.alp': task('a').replace('low', 'lwo') } });
    await tree(page, 'Problems').press('Home');
    await press(page, 'ControlOrMeta+.');
    await page.getByRole('menuitem', { name: /Change to/ }).press('Enter');
    await expect(part(page, 'Problems')).toContainText('No problems');
    await expectFocusIn(page, 'Problems');
  });

  test('a variable @no-monaco', async ({ page }) => {
    await openPlayground(page, { ...TWO_FILES, pane: 'try', env: { STAGE: 'test' } });
    await button(page, 'Remove variable 1').press('Enter');
    await expect(button(page, 'Add a variable')).toBeFocused();
  });

  test('the list of files, on a narrow screen', async ({ page }) => {
    await page.setViewportSize(ZOOMED);
    await openPlayground(page, TWO_FILES);
    await page.getByRole('tab', { name: 'Files' }).click();
    await tree(page, 'Files').press('End');
    await press(page, 'Enter');
    await expect(editorText(page)).toContainText('@task b');
    await expectFocusIn(page, 'Editor');
  });
});

test('at 200% zoom, a tall dialog scrolls to its last button, and Shrink starts in its list @no-monaco', async ({
  page,
}) => {
  await page.setViewportSize(ZOOMED);
  await openPlayground(page, example('errors'));
  await button(page, 'Report').click();
  await button(page, 'Copy report').focus();
  await expect(button(page, 'Copy report')).toBeInViewport({ ratio: 1 });
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Shrink/ })
    .press('Enter');
  await expect(page.getByRole('textbox', { name: 'Filter problems' })).toBeFocused();
});

test('at 200% zoom, a card shows its whole id, and Space chooses the first in a column @no-monaco', async ({
  page,
}) => {
  await page.setViewportSize(ZOOMED);
  await openPlayground(page, example('aegis'));
  await page.getByRole('tab', { name: 'Board' }).click();
  const column = page.getByRole('listbox', { name: 'Completed' });
  await column.press('Space');
  await expect(column.getByRole('option').first()).toHaveAttribute('aria-selected', 'true');
  const cutOff = (ids) => ids.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  expect(new Set(await page.getByRole('option').locator('code').evaluateAll(cutOff))).toEqual(
    new Set([false]),
  );
});
