import type { Page } from '@playwright/test';
import { activeRow, fileRow, PROJECT, press, task, tree } from './support/panes';
import { editorText, openPlayground, part, profileSelect, sharedState } from './support/playground';
import { expect, test } from './support/test';

const CART = task('cart').replaceAll('\n', '\r\n');
const FILES = { '.alp/project.alp': PROJECT, '.alp/events.alp': '', '.alp/features/cart.alp': CART };

const pathsIn = async (page: Page) => Object.keys((await sharedState(page)).files).sort();
const button = (page: Page, name: string) => part(page, 'Files').getByRole('button', { name, exact: true });

async function answer(page: Page, text: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(({ page }) => openPlayground(page, { files: FILES, active: '.alp/project.alp' }));

test('the keyboard walks, folds, finds and opens @no-monaco', async ({ page }) => {
  const files = tree(page, 'Files');
  await files.focus();
  await press(page, 'End', 'ArrowLeft', 'ArrowLeft');
  await expect(files.getByRole('treeitem')).toHaveText(['.alp', 'project.alp', 'events.alp', 'features']);
  await expect(activeRow(files)).toHaveAttribute('aria-expanded', 'false');
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(editorText(page)).toContainText('@task cart');
  await expect(files).toBeFocused();
  await page.keyboard.type('ev');
  await expect(activeRow(files)).toHaveText('events.alp');
});

test('shows the role, load order and mutability of a file @no-monaco', async ({ page }) => {
  await fileRow(page, '.alp/events.alp').click();
  const details = page.getByRole('region', { name: 'About the chosen entry' });
  await expect(details).toContainText('The log of what happened');
  await expect(details.getByRole('definition')).toHaveText(['3 of 3', 'agent-modified, append-only']);
});

test('counts problems on a file and on the folders above it', async ({ page }) => {
  await fileRow(page, '.alp/features/cart.alp').click();
  await editorText(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('  difficulty: none');
  for (const path of ['.alp/', '.alp/features/', '.alp/features/cart.alp']) {
    await expect(fileRow(page, path).getByRole('img')).toHaveAccessibleName('1 error');
  }
  await expect(fileRow(page, '.alp/project.alp').getByRole('img')).toHaveCount(0);
});

test('offers the missing standard files, with starter content', async ({ page }) => {
  await button(page, 'New file').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button', { name: 'agents.alp' })).toBeVisible();
  await expect(dialog.getByRole('button', { name: /project\.alp|events\.alp|workspace\.alp/ })).toHaveCount(
    0,
  );
  await page.keyboard.type('ag');
  await press(page, 'ArrowDown', 'Enter');
  await expect(editorText(page)).toContainText('id: agent-builder');

  await button(page, 'New file').click();
  await dialog.getByRole('button', { name: 'new-feature.alp' }).click();
  await expect(dialog.getByRole('checkbox')).toBeChecked();
  await page.keyboard.type('gift-cards\n');
  await expect(editorText(page)).toContainText('id: feat-gift-cards');

  await button(page, 'New file').click();
  await dialog.getByRole('textbox').fill('.alp/contexts/cart');
  await dialog.getByRole('checkbox', { name: 'Fill it with starter content' }).check();
  await page.keyboard.press('Enter');
  await expect(editorText(page)).toContainText('task: -> cart');
  await page.keyboard.type('// next');
  expect((await sharedState(page)).files['.alp/contexts/cart.alp']).toMatch(/"src\/"\n\/\/ next$/);
  await profileSelect(page).selectOption('strict');
  await expect(part(page, 'Problems')).toContainText('Every file passes the strict profile');
});

for (const width of [1360, 390]) {
  test(`typing goes straight into a new file, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    if (width < 800) await page.getByRole('tab', { name: 'Files' }).click();
    await button(page, 'New file').click();
    await answer(page, '.alp/notes');
    await expect(page.getByRole('textbox', { name: 'Text of .alp/notes.alp' })).toBeFocused();
    await page.keyboard.type('// mine');
    expect((await sharedState(page)).files).toEqual({ ...FILES, '.alp/notes.alp': '// mine' });
  });
}

test('refuses clashes and bad names, and says why @no-monaco', async ({ page }) => {
  await button(page, 'New file').click();
  const refusal = page.getByRole('dialog').getByRole('alert');
  await answer(page, '.alp/project.alp');
  await expect(refusal).toHaveText('There is already a file .alp/project.alp.');
  await answer(page, '.alp/<b>.alp');
  await expect(refusal).toHaveText('A name cannot hold <.');
  await page.keyboard.press('Escape');
  expect((await sharedState(page)).files).toEqual(FILES);
});

test('renames a folder, and moves a file into a new one, by keyboard @no-monaco', async ({ page }) => {
  const files = tree(page, 'Files');
  await files.focus();
  await press(page, 'End', 'ArrowUp', 'F2');
  await answer(page, 'parts');
  await expect(activeRow(files)).toHaveText(/^parts/);
  await expect(files).toBeFocused();

  await button(page, 'New folder').click();
  await answer(page, '.alp/old');
  await expect(activeRow(files)).toHaveText('old');
  await files.focus();
  await press(page, 'End', 'Shift+F2');
  await page.getByRole('dialog').getByRole('textbox').fill('ol');
  await press(page, 'ArrowDown', 'Enter');
  await expect(fileRow(page, '.alp/parts/')).toBeVisible();
  expect((await sharedState(page)).files['.alp/old/cart.alp']).toBe(CART);
});

test('moves by drag, but never over another file @no-monaco', async ({ page }) => {
  await fileRow(page, '.alp/events.alp').dragTo(fileRow(page, '.alp/features/'));
  await expect(fileRow(page, '.alp/features/events.alp')).toBeVisible();

  await button(page, 'New file').click();
  await answer(page, '.alp/cart.alp');
  await fileRow(page, '.alp/cart.alp').dragTo(fileRow(page, '.alp/features/cart.alp'));
  await expect(part(page, 'Notices')).toContainText('Nothing was moved. There is already a file');
  expect(await pathsIn(page)).toEqual([
    '.alp/cart.alp',
    '.alp/features/cart.alp',
    '.alp/features/events.alp',
    '.alp/project.alp',
  ]);
});

test('a delete is undone from its notice, or by keyboard @no-monaco', async ({ page }) => {
  await fileRow(page, '.alp/features/').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(fileRow(page, '.alp/features/')).toHaveCount(0);
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expect(fileRow(page, '.alp/features/cart.alp')).toBeVisible();

  await tree(page, 'Files').focus();
  await press(page, 'Home', 'ArrowDown', 'Delete');
  await expect(fileRow(page, '.alp/project.alp')).toHaveCount(0);
  await expect(activeRow(tree(page, 'Files'))).toHaveText(/^events/);
  await page.keyboard.press('ControlOrMeta+z');
  expect((await sharedState(page)).files).toEqual(FILES);
});

test('the menu key acts on the active row, and an emptied tree starts again @no-monaco', async ({ page }) => {
  await tree(page, 'Files').focus();
  await press(page, 'Home', 'ContextMenu');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Create a file').click();
  await page.getByRole('dialog').getByRole('button', { name: '.alp/project.alp' }).click();
  await expect(editorText(page)).toContainText('id: my-project');
});

test('from an empty project, bare names give files that are loaded', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: 'New empty project' }).click();
  await expect(page.getByRole('textbox', { name: 'Text of .alp/project.alp' })).toBeFocused();
  await page.keyboard.type('// next');
  expect((await sharedState(page)).files).toEqual({
    '.alp/project.alp': expect.stringMatching(/planning\n\/\/ next$/),
  });

  await tree(page, 'Files').focus();
  await press(page, 'Home', 'Delete');
  await button(page, 'Create a file').click();
  await dialog.getByRole('textbox').fill('agents');
  await expect(dialog).toContainText('Creates .alp/agents.alp');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Text of .alp/agents.alp' })).toBeFocused();
  await tree(page, 'Files').press('F2');
  await dialog.getByRole('textbox').fill('auth.txt');
  await expect(dialog).toContainText('It will not be loaded');
  await dialog.getByRole('textbox').fill('auth');
  await expect(dialog).toContainText('Becomes .alp/auth.alp');
  await page.keyboard.press('Enter');
  expect((await sharedState(page)).files).toEqual({ '.alp/auth.alp': '' });

  await tree(page, 'Files').focus();
  await press(page, 'Home', 'Delete');
  await part(page, 'Editor').getByRole('button', { name: 'New empty project' }).click();
  await expect(page.getByRole('textbox', { name: 'Text of .alp/project.alp' })).toBeFocused();
});

test('10,000 files draw only a screenful @slow', async ({ page }) => {
  const empty = Array.from({ length: 9_999 }, (_, index) => [`.alp/features/f${index}.alp`, '']);
  await openPlayground(page, { files: { '.alp/project.alp': PROJECT, ...Object.fromEntries(empty) } });
  await expect(fileRow(page, '.alp/features/f0.alp')).toBeVisible();
  await tree(page, 'Files').press('End');
  await expect(fileRow(page, '.alp/features/f9998.alp')).toBeInViewport();
  expect(await tree(page, 'Files').getByRole('treeitem').count()).toBeLessThan(100);
});
