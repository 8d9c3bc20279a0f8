import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { LIMITS } from '../lib/core/limits';
import { drop } from './support/drop';
import { activeRow, fileRow, manyTasks, PROJECT, task, tree } from './support/panes';
import { pickFolder } from './support/picked-folder';
import { editorText, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const TAKEN = {
  '.alp/project.alp': `\uFEFF${PROJECT.replaceAll('\n', '\r\n')}`,
  '.alpignore': 'drafts/\n',
  '.context/notes é.md': '# Notes 🙂',
  'apps/web/.alp/project.alp': PROJECT,
};
const PASSED_OVER = {
  '.alp/.DS_Store': 'x',
  '.env': 'SECRET=1',
  '.git/.alp/project.alp': PROJECT,
  'node_modules/x/.alp/project.alp': PROJECT,
  'src/main.ts': '',
};

let root: string;

function write(files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'shop', path)), { recursive: true });
    writeFileSync(join(root, 'shop', path), content);
  }
  return join(root, 'shop');
}

async function expectOpened(page: Page, notice: string, files: Record<string, string>): Promise<void> {
  await expect(part(page, 'Notices')).toContainText(notice);
  expect((await sharedState(page)).files).toEqual(files);
}

test.beforeEach(async ({ page }) => {
  root = mkdtempSync(join(tmpdir(), 'alp-folder-'));
  await openPlayground(page, { files: { 'mine.alp': task('mine') } });
});
test.afterEach(() => rmSync(root, { recursive: true }));

test('a dropped project gives its project files, byte for byte, and sends nothing @no-monaco', async ({
  page,
}) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await drop(page, write({ ...TAKEN, ...PASSED_OVER }));
  await expectOpened(page, 'Opened 4 files from shop', TAKEN);
  expect(sent).toEqual([]);
  await expect(page.getByRole('button', { name: 'Save' })).toHaveAttribute('title', /^Save to shop/);
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expect(editorText(page)).toContainText('@task mine');
});

test('a dropped .alp folder opens whole, however many files it has @no-monaco', async ({ page }) => {
  const files = Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`.alp/f${index}.alp`, '']));
  await drop(page, join(write(files), '.alp'));
  await expectOpened(page, 'Opened 250 files', files);
  write({ '.alp/a.alp': '' });
  await expect(fileRow(page, '.alp/a.alp')).toBeVisible();
});

test('dropped lone files open @no-monaco', async ({ page }) => {
  const files = { 'a.alp': task('a'), 'b.alp': task('b') };
  const folder = write(files);
  await drop(page, join(folder, 'a.alp'), join(folder, 'b.alp'));
  await expectOpened(page, 'Opened 2 files', files);
});

test('files that cannot be taken are named, and the rest load @no-monaco', async ({ page }) => {
  const bad = { '.alp/huge.alp': new Uint8Array(LIMITS.fileSize + 1), '.alp/latin.alp': Uint8Array.of(0xe9) };
  await drop(page, write({ ...bad, '.alp/project.alp': PROJECT }));
  await expectOpened(page, '.alp/latin.alp: it is not UTF-8 text.', { '.alp/project.alp': PROJECT });
  await expect(part(page, 'Notices')).toContainText(
    '.alp/huge.alp: it is 16.1 MiB, and a file may be at most 16 MiB.',
  );
});

test('a folder without a project leaves the current work @no-monaco', async ({ page }) => {
  await drop(page, write(PASSED_OVER));
  await expectOpened(page, 'Nothing was opened', { 'mine.alp': task('mine') });
});

test('the picker never looks inside node_modules or .git @no-monaco', async ({ page }) => {
  await page.evaluate(() => {
    const { values } = FileSystemDirectoryHandle.prototype;
    FileSystemDirectoryHandle.prototype.values = function () {
      if (['node_modules', '.git'].includes(this.name)) console.error(`looked inside ${this.name}`);
      return values.call(this);
    };
  });
  await pickFolder(page, { ...TAKEN, ...PASSED_OVER });
  await expectOpened(page, 'Opened 4 files from shop', TAKEN);
});

test('a browser without that picker uses its file dialog @no-monaco', async ({ page }) => {
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open folder' }).click();
  await (await chooser).setFiles(write({ ...TAKEN, ...PASSED_OVER }));
  await expectOpened(page, 'Opened 4 files from shop', TAKEN);
  await expect(fileRow(page, 'apps/web/.alp/project.alp')).toBeVisible();
});

test('a syntax tree taller than a browser can scroll is reached to its last row @slow', async ({ page }) => {
  await drop(page, join(write({ 'big.alp': manyTasks(50_000) }), 'big.alp'));
  const ast = tree(page, 'Syntax tree');
  await expect(ast.getByRole('treeitem').first()).toContainText('Block task t0');
  await ast.press('End');
  await expect(activeRow(ast)).toHaveText('Text "low" 200000:13–200000:16');
  await expect(activeRow(ast)).toBeInViewport();
});
