// One pass through each part of the site. It also runs in Firefox, and against a build under a sub-path.
import { append, block, editExample, expect, summary, test } from './support/host';
import { complete, expectText, quickFix } from './support/language';
import { PROJECT, press, task, tree } from './support/panes';
import { editorText, moveTo, openPlayground, part, shareLink } from './support/playground';

const FILES = {
  '.alp/project.alp': PROJECT,
  '.alp/features/a.alp': task('login') + task('logout', '  depends_on:\n    - -> login\n'),
};
const STATE = { files: FILES, active: '.alp/features/a.alp' };

test('a fault is typed, reported, and sent by link to another browser', async ({
  page,
  baseURL,
  freshPage,
}) => {
  await openPlayground(page, STATE);
  await moveTo(page, 4, 16);
  await page.keyboard.type('est');
  await expect(tree(page, 'Problems')).toContainText('a.alp:4:13');
  await expect(page.locator('.view-overlays .squiggly-error')).toHaveCount(1);
  const link = await shareLink(page);
  expect(link).toContain(`${baseURL}#v1/`);

  const other = await freshPage();
  await other.goto(link);
  await expect(editorText(other)).toContainText('priority: lowest');
  await expect(tree(other, 'Problems')).toContainText('a.alp:4:13');
});

test('what was typed is still there after a reload', async ({ page }) => {
  await openPlayground(page, STATE);
  await moveTo(page, 1);
  await page.keyboard.type('// mine\n');
  await page.reload();
  await expect(editorText(page)).toContainText('// mine');
});

test('the editor completes, fixes and formats', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': task('a', '  difficulty:   esay\n') } });
  await moveTo(page, 5, 18);
  await expect(tree(page, 'Problems')).toContainText('esay');
  await quickFix(page, 'easy');
  await page.getByRole('button', { name: 'Format' }).click();
  await expectText(page).toBe(task('a', '  difficulty: easy\n'));
  await moveTo(page, 6);
  await complete(page, '@age', '@agent');
  await expect(editorText(page)).toContainText('@agent');
});

test('a problem is shrunk and reported', async ({ page }) => {
  await openPlayground(page, { files: { ...FILES, '.alp/features/b.alp': task('b', '  difficulty: no\n') } });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Share' }).click();
  await dialog.getByRole('button', { name: 'Shrink to one problem' }).click();
  await dialog.getByRole('button', { name: /difficulty/ }).click();
  await dialog.getByRole('button', { name: 'Report' }).click();
  await expect(page.getByLabel('The report')).toHaveValue(/error ValidationError/);
  await expect(page.getByLabel('The report')).not.toHaveValue(/@task login/);
});

test('the panes show the open file', async ({ page }) => {
  await openPlayground(page, STATE);
  for (const [name, text] of [
    ['AST', 'depends_on'],
    ['Objects', '"logout"'],
    ['Graph', 'logout'],
  ]) {
    await page.getByRole('tab', { name, exact: true }).click();
    await expect(part(page, 'Inspector').getByText(text).filter({ visible: true }).first()).toBeVisible();
  }
});

test('an Aegis example opens, and is checked', async ({ page }) => {
  await openPlayground(page, STATE);
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: /^Aegis/ }).click();
  await expect(part(page, 'Editor').getByRole('heading')).toContainText('.context/');
  await editorText(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expect(tree(page, 'Problems')).toContainText('aegis-');
});

test('a new file has its starter', async ({ page }) => {
  await openPlayground(page, STATE);
  await page.getByRole('button', { name: 'New file' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'agents.alp' }).click();
  await expect(editorText(page)).toContainText('@agent');
});

test('an example on another origin is edited, and leads to the playground', async ({ page, openHost }) => {
  await openHost(block(task('a')));
  const example = await editExample(page);
  await append(page, example, '  difficulty: extreme');
  await expect(summary(example)).toHaveText('1 error');
  const opened = page.context().waitForEvent('page');
  await example.getByRole('link', { name: 'Open in playground' }).click();
  await expect(editorText(await opened)).toContainText('difficulty: extreme');
});

test("a lesson's goal is met, and is still met after a reload", async ({ page }) => {
  await page.goto('learn/');
  await page.getByRole('link', { name: 'Start the course' }).click();
  await moveTo(page, 3);
  await press(page, 'End', 'Enter');
  await page.keyboard.type('version: 0.1.0');
  const goals = page.getByRole('region', { name: 'Goals' });
  await expect(goals).toContainText('1 of 3 met');
  await page.reload();
  await expect(goals).toContainText('1 of 3 met');
});

test('search leads to a reference page, whose example is live', async ({ page, baseURL }) => {
  await page.goto('reference/');
  await expect(async () => {
    // The button does nothing until the page's script runs, and an open dialog covers it.
    if (await page.getByRole('dialog').isHidden()) {
      await page.getByRole('button', { name: /^Search/ }).click({ timeout: 1000 });
    }
    await expect(page.getByRole('combobox')).toBeFocused({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('dangling-reference');
  await page.getByRole('option', { name: /^dangling-reference/ }).click();
  await expect(page).toHaveURL(`${baseURL}reference/errors/dangling-reference/`);
  await page.locator('alp-playground').first().scrollIntoViewIfNeeded();
  await expect(summary(await editExample(page))).toHaveText('1 warning');
});

test('the compliance suite passes in the page', async ({ page }) => {
  await page.goto('compliance/');
  await expect(page.getByRole('status', { name: 'Summary' })).toHaveText(/^(\d+) of \1 cases passed$/);
});
