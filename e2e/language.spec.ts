import { violations } from './support/axe';
import { complete, expectSuggested, expectText, openFile, pointAt, suggestionList } from './support/language';
import { fileRow, PROJECT, press, task } from './support/panes';
import { moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const AGENTS = '\uFEFF// 🌱\r\n@agent ann\r\n  name: "<b>Ann</b> [x](command:y)"\r\n@agent bob\r\n';
const files = {
  '.alp/project.alp': `!import: "plugins/epic.alp"\n${PROJECT}`,
  '.alp/agents.alp': AGENTS,
  '.alp/plugins/epic.alp': '@type epic\n  type_name: epic\n  properties: []\n',
  '.alp/features/cart.alp': task('cart', '  owner: -> ann\n'),
  '.alp/features/pay.alp': task('pay', '  owner: -> ann\n  depends_on: [-> cart]\n'),
};
const CART = { files, active: '.alp/features/cart.alp' };

test('goes to a definition in a file that was never opened, by key and by click', async ({ page }) => {
  await openPlayground(page, CART);
  await moveTo(page, 5, 14);
  await page.keyboard.press('F12');
  await expect(openFile(page)).toHaveText('.alp/agents.alp');
  await expect(part(page, 'Editor')).toContainText('Ln 2, Col 8');

  await fileRow(page, '.alp/features/pay.alp').click();
  await pointAt(page, '-> cart');
  await page.keyboard.down('ControlOrMeta');
  await page.mouse.down();
  await page.mouse.up();
  await page.keyboard.up('ControlOrMeta');
  await expect(openFile(page)).toHaveText('.alp/features/cart.alp');
});

test('lists references across files, and goes to one', async ({ page }) => {
  await openPlayground(page, CART);
  await moveTo(page, 5, 14);
  await page.keyboard.press('Shift+F12');
  await expect(page.getByRole('dialog', { name: 'Named in 3 places' }).getByRole('option')).toHaveText([
    '@agent ann .alp/agents.alp:2',
    'owner: -> ann .alp/features/cart.alp:5',
    'owner: -> ann .alp/features/pay.alp:5',
  ]);
  await press(page, 'ArrowUp', 'Enter');
  await expect(openFile(page)).toHaveText('.alp/features/pay.alp');
  await page.keyboard.type('bob');
  await expectText(page).toContain('owner: -> bob');
});

test('renames across files never opened, says why it refuses, and undoes in one step', async ({ page }) => {
  await openPlayground(page, CART);
  await moveTo(page, 5, 14);
  await page.keyboard.press('F2');
  const dialog = page.getByRole('dialog', { name: 'Rename ann everywhere' });
  for (const [id, reason] of [
    ['bob', 'Another agent has the id bob, in .alp/agents.alp, line 4.'],
    ['Ann Lee', 'Try ann-lee.'],
  ]) {
    await dialog.getByLabel('New id').fill(id);
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText(reason);
  }
  await dialog.getByLabel('New id').fill('ann-lee');
  await page.keyboard.press('Enter');
  await expect(part(page, 'Notices')).toContainText('3 places in 3 files');
  await expect(dialog).toBeHidden();
  const renamed = Object.entries(files).map(([path, text]) => [path, text.replace(' ann', ' ann-lee')]);
  expect((await sharedState(page)).files).toEqual(Object.fromEntries(renamed));
  await page.keyboard.press('ControlOrMeta+z');
  expect((await sharedState(page)).files).toEqual(files);
});

test('renaming a file updates the import of it', async ({ page }) => {
  await openPlayground(page, CART);
  await fileRow(page, '.alp/plugins/epic.alp').click();
  await fileRow(page, '.alp/plugins/epic.alp').press('F2');
  await page.getByLabel('Name', { exact: true }).fill('saga.alp');
  await page.keyboard.press('Enter');
  await expect(fileRow(page, '.alp/plugins/saga.alp')).toBeVisible();
  expect((await sharedState(page)).files['.alp/project.alp']).toBe(`!import: "plugins/saga.alp"\n${PROJECT}`);
});

test('searches for objects and files, by key and by button', async ({ page }) => {
  await openPlayground(page, CART);
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
  await page.keyboard.type('bob\n');
  await expect(openFile(page)).toHaveText('.alp/agents.alp');
  await expect(part(page, 'Editor')).toContainText('Ln 4, Col 8');

  await page.getByRole('button', { name: 'Go to' }).click();
  await page.keyboard.type('pay.alp\n');
  await expect(openFile(page)).toHaveText('.alp/features/pay.alp');
  await page.keyboard.type('// Here\n');
  await expectText(page).toMatch(/^\/\/ Here\n@task pay/);
});

test("hover links to the reference, and keeps a user's text as text", async ({ page }) => {
  await openPlayground(page, CART);
  const hover = page.locator('.monaco-hover:not(.hidden)');
  await pointAt(page, '-> ann');
  await expect(hover).toContainText('@agent ann · <b>Ann</b> [x](command:y)');
  await expect(hover.locator('a, b')).toHaveText(['Read more in the reference']);
  await page.mouse.move(0, 0);
  // Monaco closes a hover after a delay, which could also close the next one.
  await expect(hover).toBeHidden();
  await pointAt(page, 'priority');
  await expect(hover.locator('a')).toHaveAttribute(
    'data-href',
    /^http:.*\/reference\/types\/task\/#priority$/,
  );
});

test('outlines and folds a file', async ({ page }) => {
  await openPlayground(page, { files, active: '.alp/agents.alp' });
  await moveTo(page, 2);
  await expect(page.locator('.codicon-folding-expanded')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+Shift+o');
  await expect(page.locator('.quick-input-list .label-name')).toHaveText([/@agent ann/, /@agent bob/]);
});

test('Enter accepts a suggested value only once it was chosen or asked for', async ({ page }) => {
  await openPlayground(page, CART);
  await moveTo(page, 5);
  await press(page, 'End', 'Enter');
  await complete(page, 'diff', 'difficulty');
  await expectSuggested(page, 'trivial');
  await press(page, 'ArrowDown', 'Enter', 'Enter');
  await page.keyboard.type('blocks: [pa');
  await expectSuggested(page, 'pay');
  await press(page, 'Enter');
  await expect(suggestionList(page)).toBeHidden();
  await expectText(page).toMatch(/difficulty: easy\n {2}blocks: \[pa\]\n/);

  await press(page, 'ControlOrMeta+End', 'Control+Space');
  await page.keyboard.type('@epi');
  await expectSuggested(page, '@epic');
  await press(page, 'Escape', 'Backspace', 'Escape', 'Control+Space');
  await expectSuggested(page, '@epic');
  await press(page, 'Enter');
  await expectText(page).toMatch(/\n@epic my-epic$/);
});

test('a new line ends a snippet, so that fields are suggested again', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '' } });
  await moveTo(page, 1);
  await complete(page, '@tas', '@task');
  await press(page, 'Tab', 'Tab');
  await expectSuggested(page, '[ ]');
  await press(page, 'Escape', 'End', 'Shift+Enter');
  await page.keyboard.type('own');
  await expectSuggested(page, 'owner');
});

test('the context menu has the colours of the page, and its commands run', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPlayground(page, CART);
  await moveTo(page, 5, 14);
  await press(page, 'Shift+F10');
  const pageColour = await page.locator('body').evaluate((body) => getComputedStyle(body).color);
  await expect(page.getByRole('menuitem', { name: 'Rename Id' })).toHaveCSS('color', pageColour);
  await expect(page.locator('.monaco-menu-container > .monaco-scrollable-element')).toHaveCSS(
    'background-color',
    /^rgb\(/,
  );
  await press(page, 'Home', 'Enter');
  await expect(openFile(page)).toHaveText('.alp/agents.alp');
});
