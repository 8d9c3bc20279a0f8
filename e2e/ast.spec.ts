import { parse } from '../lib/alp/syntax/parse';
import { activeRow, clipboardJson, manyTasks, press, tree } from './support/panes';
import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const TEXT = '@task a\n  name: "<b>A</b>"\n@task b\n  priority: low // later\n';
const FILES = { 'a.alp': TEXT, 'empty.alp': '', '.gitignore': 'dist/\n' };

test.beforeEach(({ page }) => openPlayground(page, { files: FILES, active: 'a.alp' }));

test('lists nodes with their ranges, and follows typing', async ({ page }) => {
  const rows = tree(page, 'Syntax tree').getByRole('treeitem');
  await expect(rows).toHaveText([
    'Block task a 1:1–2:19',
    'InlineId 1:7–1:8',
    'Text "a" 1:7–1:8',
    'Property name 2:3–2:19',
    'String "<b>A</b>" 2:9–2:19',
    'Block task b 3:1–4:16',
    'InlineId 3:7–3:8',
    'Text "b" 3:7–3:8',
    'Property priority 4:3–4:16',
    'Text "low" 4:13–4:16',
    'Comment "// later" 4:17–4:25',
  ]);
  await moveTo(page, 4, 16);
  await page.keyboard.type('er');
  await expect(activeRow(tree(page, 'Syntax tree'))).toHaveText('Text "lower" 4:13–4:18');
});

test('hovering marks the text of a node, and choosing selects it', async ({ page }) => {
  const ast = tree(page, 'Syntax tree');
  const marked = page.locator('.monaco-editor [class*="marked"]');
  await ast.getByRole('treeitem', { name: 'Text "low"' }).hover();
  await expect(marked).toHaveCount(1);
  await page.mouse.move(0, 0);
  await expect(marked).toHaveCount(0);

  await ast.getByRole('treeitem', { name: 'Property name' }).click();
  await expect(activeRow(ast)).toContainText('Property name');
  expect((await sharedState(page)).selection).toEqual({ line: 2, column: 3, endLine: 2, endColumn: 19 });
});

test('the keyboard folds, moves, and hands a node to the editor', async ({ page }) => {
  const ast = tree(page, 'Syntax tree');
  const steps = [
    ['ArrowLeft', 'Block task a'],
    ['ArrowDown', 'Block task b'],
    ['ArrowRight', 'InlineId'],
    ['ArrowLeft', 'InlineId'],
    ['ArrowLeft', 'Block task b'],
    ['ArrowRight', 'InlineId'],
    ['ArrowRight', 'InlineId'],
    ['ArrowRight', 'Text "b"'],
  ] as const;
  await expect(activeRow(ast)).toContainText('Block task a');
  for (const [key, row] of steps) {
    await ast.press(key);
    await expect(activeRow(ast)).toContainText(row);
  }
  await expect(ast.getByRole('treeitem')).toHaveCount(7);
  await press(page, 'Enter', 'z');
  await expect(editorText(page)).toContainText('@task z');
});

test('folds survive typing and other panes, and the cursor opens only its own way', async ({ page }) => {
  const ast = tree(page, 'Syntax tree');
  const block = (id: string) => ast.getByRole('treeitem', { name: `Block task ${id} ` });
  await block('b').locator('svg').click();
  await moveTo(page, 1);
  await press(page, 'Enter', 'ArrowUp');
  await page.keyboard.type('@task new');
  await expect(block('new')).toBeVisible();
  await page.getByRole('tab', { name: 'Objects' }).click();
  await page.getByRole('tab', { name: 'AST' }).click();
  await expect(block('b')).toHaveAttribute('aria-expanded', 'false');

  await page.getByRole('button', { name: 'Collapse all' }).click();
  await expect(ast.getByRole('treeitem')).toHaveCount(4);
  await moveTo(page, 5, 14);
  await expect(activeRow(ast)).toContainText('Text "low"');
  await expect(block('a')).toHaveAttribute('aria-expanded', 'false');
});

test('the JSON view follows the cursor and copies the whole tree', async ({ page }) => {
  await page.getByRole('tab', { name: 'JSON' }).click();
  await moveTo(page, 4, 14);
  await expect(activeRow(page.getByRole('listbox', { name: 'Syntax tree as JSON' }))).toHaveText(
    '"value": {4:13',
  );
  await part(page, 'Inspector').getByRole('button', { name: 'Copy' }).click();
  await expect(part(page, 'Notices')).toContainText('Copied');
  const { tree: parsed } = parse(TEXT);
  const children = parsed.children.map(({ inlineId, ...block }) => ({
    ...block,
    inlineId: { kind: 'InlineId', start: inlineId.start, end: inlineId.end, value: inlineId },
  }));
  expect(await clipboardJson(page)).toEqual({ ...parsed, children, source: undefined });
});

test('says why a file has no nodes @no-monaco', async ({ page }) => {
  await tree(page, 'Files').getByText('empty.alp').click();
  await expect(part(page, 'Inspector')).toContainText('Nothing to parse yet');
  await tree(page, 'Files').getByText('.gitignore').click();
  await expect(part(page, 'Inspector')).toContainText('No syntax tree');
});

test('in 1,000 tasks, the cursor is followed and only a screenful is drawn', async ({ page }) => {
  await openPlayground(page, { files: { 'big.alp': manyTasks(1_000) } });
  await expect(editorText(page)).toContainText('@task t0');
  await editorText(page).click();
  await press(page, 'ControlOrMeta+End', 'ArrowLeft');
  const ast = tree(page, 'Syntax tree');
  await expect(activeRow(ast)).toHaveText('Text "low" 4000:13–4000:16');
  await expect(activeRow(ast)).toBeInViewport();
  expect(await ast.getByRole('treeitem').count()).toBeLessThan(100);
});

test('a burst of keys that leaves React no idle moment is not taken for a loop', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': TEXT + manyTasks(20) } });
  await moveTo(page, 2, 12);
  const ast = tree(page, 'Syntax tree');
  await expect(activeRow(ast)).toContainText('String');
  await ast.evaluate(async (list) => {
    // The scroll gives the list an update of its own, after which React skips none of its later ones.
    list.scrollTop += 9;
    list.dispatchEvent(new Event('scroll'));
    for (let key = 0; key < 121; key++) {
      const keyCode = key % 2 === 0 ? 39 : 37;
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { keyCode, bubbles: true }));
      for (let turn = 0; turn < 3; turn++) await Promise.resolve();
    }
  });
  await page.keyboard.type('!');
  await expect(activeRow(ast)).toContainText('"<b>!A</b>"');
});
