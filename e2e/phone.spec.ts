import { devices } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import { block, editExample, expect, lightText, summary, test } from './support/host';
import { task, tree } from './support/panes';
import { editorText, isChunkWith } from './support/playground';

const { defaultBrowserType, ...PHONE } = devices['Pixel 7'];
test.use(PHONE);

// A phone's keyboard inserts text without pressing keys, and it has no shortcuts.
test('a phone edits in the light editor, and shares what a desktop then shows', async ({ page, browser }) => {
  const requests: URL[] = [];
  page.on('request', (request) => requests.push(new URL(request.url())));
  await page.goto(`./${encodeLink({ files: { 'a.alp': task('a').trimEnd().replaceAll('\n', '\r\n') } })}`);
  // While the page loads, React may hold a hidden copy of the light editor outside <main>.
  await expect(lightText(page.getByRole('main'))).toHaveValue(/^@task a/);
  await expect(lightText(page)).toHaveCount(1);
  await lightText(page).tap();
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('difficulty: 😀');

  await page.getByRole('tab', { name: 'AST' }).tap();
  await expect(tree(page, 'Syntax tree')).toContainText('😀');
  await page.getByRole('tab', { name: 'Problems 1' }).tap();
  const problem = tree(page, 'Problems').getByRole('treeitem').first();
  const reported = await problem.textContent();
  expect(reported).toContain('a.alp:5:15');
  // iOS would zoom in on a field with smaller text.
  await expect(page.getByRole('combobox', { name: 'Profile' })).toHaveCSS('font-size', '16px');
  await problem.getByText('a.alp:5:15').tap();
  await expect(lightText(page)).toBeFocused();
  expect(
    await lightText(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe('😀');

  await page.getByRole('button', { name: 'Share' }).tap();
  await expect(page.getByText('Copied').first()).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(requests.filter(isChunkWith('monaco-editor'))).toEqual([]);

  const desktop = await browser.newPage({
    isMobile: false,
    hasTouch: false,
    viewport: { width: 1360, height: 820 },
  });
  await desktop.goto(link);
  await expect(editorText(desktop)).toContainText('difficulty: 😀');
  await expect(tree(desktop, 'Problems').getByRole('treeitem').first()).toHaveText(reported);
  await expect(desktop.getByText('CRLF')).toBeVisible();
  await desktop.close();
});

test('a word that the keyboard composes and corrects arrives once', async ({ page, context }) => {
  await page.goto(`./${encodeLink({ files: { 'a.alp': '@task a\n  priority: ' } })}`);
  await expect(lightText(page)).toHaveValue(/^@task a/);
  await lightText(page).tap();
  const keyboard = await context.newCDPSession(page);
  for (const text of ['h', 'hi', 'hihg']) {
    const end = text.length;
    await keyboard.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  }
  await page.keyboard.insertText('high');
  await expect(lightText(page)).toHaveValue('@task a\n  priority: high');
  await page.getByRole('tab', { name: 'Objects' }).tap();
  await expect(page.getByText('"high"')).toBeVisible();
});

test('an embedded example is edited by touch, at a size that does not zoom', async ({ page, openHost }) => {
  await openHost(`<meta name="viewport" content="width=device-width">${block(task('a'))}`);
  const example = await editExample(page);
  await expect(lightText(example)).toHaveCSS('font-size', '16px');
  const { height } = await lightText(example).boundingBox();
  await lightText(example).tap({ position: { x: 200, y: height - 5 } });
  await page.keyboard.insertText('  difficulty: extreme');
  await expect(summary(example)).toHaveText('1 error');
  await example.getByRole('button', { name: 'Reset' }).tap();
  await expect(lightText(example)).toHaveValue(task('a'));
});
