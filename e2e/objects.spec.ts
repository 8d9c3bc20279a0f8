import type { Page } from '@playwright/test';
import { activeRow, clipboardJson, manyTasks, PROJECT, press, task } from './support/panes';
import { editorText, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const CART = '.alp/features/cart.alp';
const FILES = { '.alp/project.alp': PROJECT, [CART]: task('cart') };
const CART_JSON = { _type: 'task', id: 'cart', name: 'Task', status: '[ ]', priority: 'low' };
const SHOP_JSON = { _type: 'project', id: 'shop', name: 'Shop', version: '1.0.0', state: 'planning' };

const json = (page: Page) => page.getByRole('listbox', { name: 'Objects as JSON' });

async function copied(page: Page): Promise<unknown> {
  await part(page, 'Inspector').getByRole('button', { name: 'Copy' }).click();
  await part(page, 'Notices').getByRole('button', { name: 'Dismiss' }).click();
  return clipboardJson(page);
}

test('shows and copies the objects of the open file, or of all @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: FILES, active: CART, pane: 'objects' });
  await expect(json(page)).toContainText('"id": "cart"');
  await expect(json(page)).not.toContainText('"shop"');
  expect(await copied(page)).toEqual([CART_JSON]);
  await page.getByRole('tab', { name: 'All files' }).click();
  await expect(json(page)).toContainText('"id": "shop"');
  expect(await copied(page)).toEqual([SHOP_JSON, CART_JSON]);
});

test('an object leads to its source, by click or by Enter', async ({ page }) => {
  await openPlayground(page, { files: FILES, active: CART, pane: 'objects' });
  await page.getByRole('tab', { name: 'All files' }).click();
  await json(page).getByText('project.alp:1:1').click();
  await expect(editorText(page)).toContainText('@project shop');
  await json(page).focus();
  await press(page, 'End', 'ArrowUp', 'Enter');
  expect(await sharedState(page)).toMatchObject({ active: CART, selection: { line: 1, endLine: 4 } });
});

test('marks what a macro made and what !if removed @no-monaco', async ({ page }) => {
  const macro = '@macro m\n  iterate_over: ["a", "b"]\n  template:\n    @task\n      id: "t-${item}"\n';
  await openPlayground(page, {
    files: { 'a.alp': `${task('gone', '  !if: false\n')}${macro}` },
    pane: 'objects',
  });
  await expect(part(page, 'Inspector')).toContainText('2 objects, 2 from macros, 1 removed by !if');
  await expect(json(page).getByRole('option', { name: 'removed' })).toContainText('@task gone');
  await expect(json(page).getByText('from a macro')).toHaveText([
    'from a macro, for a',
    'from a macro, for b',
  ]);
  expect(await copied(page)).toEqual([
    { _type: 'task', id: 't-a' },
    { _type: 'task', id: 't-b' },
  ]);
});

test('in 1,000 tasks, the cursor is followed and only a screenful is drawn @slow', async ({ page }) => {
  await openPlayground(page, { files: { 'big.alp': manyTasks(1_000) }, pane: 'objects' });
  await editorText(page).click();
  await press(page, 'ControlOrMeta+End', 'ArrowLeft');
  await expect(activeRow(json(page))).toContainText('big.alp:3997:1');
  await expect(json(page).getByText('"t999"')).toBeInViewport();
  expect(await json(page).getByRole('option').count()).toBeLessThan(100);
});
