import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const TASK = '@task\n  id: a\n';

test('typing indents by two spaces, and comments toggle', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '' } });
  await editorText(page).click();
  await page.keyboard.type('@task\nid: a\ntags:\n- two words');
  await page.keyboard.press('ControlOrMeta+/');
  expect((await sharedState(page)).files['a.alp']).toBe('@task\n  id: a\n  tags:\n    // - two words');
  await page.keyboard.press('ControlOrMeta+/');
  await page.keyboard.press('Home');
  await page.keyboard.press('Tab');
  expect((await sharedState(page)).files['a.alp']).toBe('@task\n  id: a\n  tags:\n      - two words');
});

test('a tab is drawn and underlined until it is fixed', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '@task\n\tid: a\n' } });
  const marks = page.locator('.view-overlays .squiggly-error, .view-overlays [class$="_tab"]');
  await expect(marks).toHaveCount(2);
  await moveTo(page, 2);
  await page.keyboard.press('Delete');
  await page.keyboard.type('  ');
  await expect(marks).toHaveCount(0);
});

test('each file keeps its cursor through a switch, a rename and Undo', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': TASK, 'b.alp': '// other\n' }, active: 'a.alp' });
  await moveTo(page, 2, 8);
  await page.keyboard.type('bc');
  await part(page, 'Files').getByRole('treeitem', { name: 'b.alp' }).click();
  await expect(editorText(page)).toHaveText('// other');
  await part(page, 'Files').getByRole('treeitem', { name: 'a.alp' }).click();
  await expect(part(page, 'Editor')).toContainText('Ln 2, Col 10');

  await page.keyboard.press('F2');
  await page.getByRole('dialog').getByRole('textbox').pressSequentially('c');
  await page.keyboard.press('Enter');
  await expect(part(page, 'Editor').getByRole('heading')).toHaveText('c.alp');
  await expect(part(page, 'Editor')).toContainText('Ln 2, Col 10');
  await page.getByRole('textbox', { name: 'Text of c.alp' }).focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(part(page, 'Editor').getByRole('heading')).toHaveText('a.alp');
  await expect(part(page, 'Editor')).toContainText('Ln 2, Col 10');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(part(page, 'Editor')).toContainText('Ln 2, Col 8');
  expect((await sharedState(page)).files).toEqual({ 'a.alp': TASK, 'b.alp': '// other\n' });
});

test('a byte order mark and CRLF survive typing', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '\uFEFF@task\r\n  id: a\r\n' } });
  await expect(part(page, 'Editor')).toContainText('BOMCRLF');
  await moveTo(page, 2, 8);
  await page.keyboard.type('\nname: 😀');
  await moveTo(page, 1);
  await page.keyboard.type('// top\n');
  expect((await sharedState(page)).files['a.alp']).toBe('\uFEFF// top\r\n@task\r\n  id: a\r\n  name: 😀\r\n');
});

test('mixed line ends survive typing, and come back with undo', async ({ page }) => {
  const text = '// a\n// b\r\n// c\r// d\r\n';
  await openPlayground(page, { files: { 'a.alp': text } });
  await moveTo(page, 4, 5);
  await page.keyboard.type('!');
  expect((await sharedState(page)).files['a.alp']).toBe('// a\n// b\r\n// c\r// d!\r\n');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  expect((await sharedState(page)).files['a.alp']).toBe(text);
});

test('Escape, then Tab, leaves the editor', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': TASK } });
  await editorText(page).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('separator', { name: 'Resize problems' })).toBeFocused();
  expect((await sharedState(page)).files['a.alp']).toBe(TASK);
});
