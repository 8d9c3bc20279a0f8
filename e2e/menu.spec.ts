import { violations } from './support/axe';
import { fileRow, press } from './support/panes';
import { isChunkWith } from './support/playground';
import { expect, test } from './support/test';

// Only Base UI's script has this attribute's name in it.
const MENU_CODE = isChunkWith('data-rootownerid');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const item = (page, name) => page.getByRole('menuitem', { name });
const theme = (page, name) => page.getByRole('menuitemradio', { name });

/** The page's script is running once the text can be edited. */
async function open(page) {
  await page.goto('./');
  await page.locator('main textarea:read-write, .monaco-editor').first().waitFor({ state: 'attached' });
}

test('typing moves to the item that starts so, and Enter chooses it', async ({ page }) => {
  await open(page);
  await button(page, 'Theme').press('ArrowDown');
  await expect(theme(page, 'System')).toBeFocused();
  await expect(theme(page, 'System')).toBeChecked();
  expect(await violations(page, { within: 'header' })).toEqual([]);
  await press(page, 'd');
  await expect(theme(page, 'Dark')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(button(page, 'Theme')).toBeFocused();

  await button(page, 'Theme').click();
  await theme(page, 'Light').click();
  await expect(button(page, 'Theme')).toBeFocused();

  // A space belongs to the name, and none of the keys reach the tree under the menu.
  await fileRow(page, '.alp/project.alp').click({ button: 'right' });
  await expect(item(page, 'New file')).toBeFocused();
  await page.keyboard.type('new fo');
  await expect(item(page, 'New folder')).toBeFocused();
  await press(page, 'Escape');
  await expect(page.getByRole('tree', { name: 'Files' })).toBeFocused();
  await expect(fileRow(page, '.alp/project.alp')).toHaveAttribute('aria-selected', 'true');
});

test('a menu fits a phone, and closes by its button, by Tab and by a click elsewhere', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page);
  const waysOut = [
    () => button(page, 'Examples').click(),
    () => press(page, 'Tab'),
    () => page.mouse.click(388, 798),
  ];
  for (const leave of waysOut) {
    await button(page, 'Examples').click();
    await expect(page.getByRole('menu', { name: 'Examples' })).toBeInViewport({ ratio: 1 });
    await leave();
    await expect(page.getByRole('menu')).toHaveCount(0);
  }
});

test('keys pressed while the menu downloads are not lost', async ({ page }) => {
  const held = [];
  await page.route(MENU_CODE, (route) => held.push(route));
  await open(page);
  expect(held).toEqual([]);
  await button(page, 'Theme').click();
  await press(page, 'd', 'ArrowUp', 'Enter');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(button(page, 'Theme')).toBeFocused();
});

test('a menu that cannot be downloaded says so, and the page goes on', async ({ page, faults }) => {
  await page.route(MENU_CODE, (route) => route.abort());
  await open(page);
  await button(page, 'Theme').click();
  await expect(page.getByText('The menu could not be downloaded')).toBeVisible();
  await press(page, 'Escape');
  await expect(button(page, 'Theme')).toBeFocused();
  expect(new Set(faults.splice(0))).toEqual(
    new Set(['console error: Failed to load resource: net::ERR_FAILED']),
  );
});
