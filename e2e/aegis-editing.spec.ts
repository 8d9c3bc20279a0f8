import { encodeLink } from '../lib/share/link';
import { complete, expectText, openFile, pointAt } from './support/language';
import { activeRow, fileRow, press, tree } from './support/panes';
import { editorText, holdMonaco, moveTo, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const SOW = '.context/tasks/planned/sow.md';
const state = {
  active: SOW,
  files: {
    [SOW]: '---\nid: T-2\nreferences: [dig.md]\n\n---\n## Steps\n- [x] Buy `seeds`\n',
    '.context/tasks/active/dig.md': '---\nid: T-1\ntitle: Dig <img src=x> beds\nstatus: active\n---\n',
    '.context/ai/limits.yaml': '# Bounds\nmost: 12\n',
  },
};

test('both editors colour Markdown, front matter and YAML alike', async ({ page }) => {
  async function coloursIn(editor) {
    const colours = [];
    for (const [path, texts] of [
      [SOW, ['references', '## Steps', '[x]', '`seeds`']],
      ['.context/ai/limits.yaml', ['# Bounds', '12']],
    ]) {
      await fileRow(page, path).click();
      await expect(openFile(page)).toHaveText(path);
      for (const text of texts) {
        const token = editor.locator('span').getByText(text, { exact: true }).last();
        await expect(token).not.toHaveClass(/\bmtk1\b/);
        colours.push(await token.evaluate((span) => getComputedStyle(span).color));
      }
    }
    return colours;
  }

  const release = await holdMonaco(page);
  await page.goto(`./${encodeLink(state)}`);
  const light = await coloursIn(part(page, 'Editor').locator('pre'));
  expect(new Set(light).size).toBe(5);
  release();
  await expect(editorText(page)).toBeVisible();
  expect(await coloursIn(editorText(page))).toEqual(light);
});

test('fields, values and ids are completed in front matter', async ({ page }) => {
  await openPlayground(page, state);
  await moveTo(page, 4);
  await complete(page, 'prio', 'priority');
  await complete(page, 'lo', 'low');
  await press(page, 'Enter');
  await complete(page, 'dep', 'dependencies');
  await complete(page, '', 'T-1');
  await expectText(page).toContain('\npriority: low\ndependencies: [T-1]\n---');
});

test('a reference is described as text, and F12 follows it', async ({ page }) => {
  await openPlayground(page, state);
  await pointAt(page, 'dig.md');
  await expect(page.locator('.monaco-hover:not(.hidden)').first()).toContainText('Dig <img src=x> beds');
  await moveTo(page, 3, 16);
  await press(page, 'F12');
  await expect(openFile(page)).toHaveText('.context/tasks/active/dig.md');
  await expect(part(page, 'Editor')).toContainText('Ln 2');
});

test('a record has an outline and folds, and F2 renames its id', async ({ page }) => {
  const files = { ...state.files, [SOW]: state.files[SOW].replace('dig.md', 'T-1') };
  await openPlayground(page, { ...state, files });
  await moveTo(page, 3, 15);
  await press(page, 'F2');
  await page.getByRole('dialog').getByRole('textbox').fill('DIG-1');
  await press(page, 'Enter');
  await expectText(page).toContain('references: [DIG-1]');
  await expect(page.getByText('2 places in 2 files').first()).toBeVisible();

  await press(page, 'ControlOrMeta+Shift+o');
  await page.keyboard.type('Steps');
  await expect(page.locator('.quick-input-list')).toContainText('## Steps');
  await press(page, 'Enter', 'ControlOrMeta+Shift+BracketLeft');
  await expect(editorText(page)).not.toContainText('seeds');
});

test('the AST pane shows front matter and sections, and follows the cursor', async ({ page }) => {
  await openPlayground(page, state);
  const syntax = tree(page, 'Syntax tree');
  await expect(syntax.getByRole('treeitem', { name: 'FrontMatter 2 fields' })).toBeVisible();
  await moveTo(page, 6, 5);
  await expect(activeRow(syntax)).toContainText('Section ## Steps');
});
