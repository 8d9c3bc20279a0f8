import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeLink } from '../lib/share/link';
import { aegisTask, context } from '../lib/testing/aegis';
import { violations } from './support/axe';
import { filesInZipFrom } from './support/downloads';
import { storeRecords, typeAtEnd } from './support/drafts';
import { drop } from './support/drop';
import { fileRow, PROJECT, task } from './support/panes';
import { editorText, openPlayground, part, sharedState, waitForPlayground } from './support/playground';
import { expect, test } from './support/test';

const SENT = {
  '.alp/project.alp': PROJECT,
  '.alp/features/a.alp': task('a', '  description: ${env.STAGE}\n  depends_on: [-> secret-tas]\n'),
  '.alpignore': 'old.alp\n',
  '.gitignore': 'local.alp\n',
};
const LOCAL = { '.alp/local.alp': task('secret-task').replace('low', 'secret') };
const UNREAD = Object.fromEntries(
  ['.alp/.env', '.alp/.vault/store.jsonl', '.alp/old.alp', '.context/.env'].map((path) => [path, 'secret']),
);

const dialog = (page) => page.getByRole('dialog');
const button = (page, name) => dialog(page).getByRole('button', { name });
const fromToolbar = (page, name) => page.getByRole('banner').getByRole('button', { name }).click();

function write(files) {
  const root = test.info().outputPath('shop');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

async function dropProject(page) {
  const root = write({ ...SENT, ...LOCAL, ...UNREAD, '../key.alp': 'secret' });
  symlinkSync('../../key.alp', join(root, '.alp/linked.alp'));
  await openPlayground(page);
  await drop(page, root);
  await expect(part(page, 'Notices')).toContainText('Opened 5 files from shop. Passed over 3 other files.');
}

test('a draft saved with secrets opens whole, and none of them leaves @no-monaco', async ({ page }) => {
  const files = { ...SENT, ...LOCAL, ...UNREAD };
  const header = { format: 1, id: '1', title: 'old', fileCount: 9, editedAt: 1, active: '.alp/.env' };
  await openPlayground(page);
  await storeRecords(page, [
    [['draft', '1'], { ...header, env: { STAGE: 'test', TOKEN: 'secret' } }],
    ...Object.entries(files).map(([path, text]) => [['file', '1', path], text]),
  ]);
  await fromToolbar(page, 'Drafts');
  await button(page, /^old/).click();
  await expect(editorText(page)).toHaveText('secret');
  await page.getByRole('button', { name: 'Import and export' }).click();
  expect(await filesInZipFrom(page.getByRole('menuitem', { name: 'Download a zip' }))).toEqual(files);

  const shared = await sharedState(page);
  expect([shared.files, shared.env, shared.active]).toEqual([SENT, { STAGE: 'test' }, undefined]);
  await expect(part(page, 'Notices')).toContainText('The copied link leaves out .alp/.env, ');
  expect(page.url()).not.toContain('#');

  await fromToolbar(page, 'Report');
  const report = page.getByLabel('The report');
  await expect(report).toHaveValue(/dangling-reference/);
  expect((await report.inputValue()).replaceAll(/secret-tas\b/g, '')).not.toContain('secret');
  expect(decodeLink(/<(http.*)>/.exec(await report.inputValue())[1]).files).toEqual(SENT);
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(5);
  await expect(dialog(page)).toContainText('none of these files reads them: TOKEN');
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
  await page.keyboard.press('Escape');

  await fromToolbar(page, 'Share');
  expect(await filesInZipFrom(button(page, 'Download a zip'))).toEqual(SENT);
  await fromToolbar(page, 'Share');
  await button(page, 'Embed in a page').click();
  await expect(dialog(page).getByRole('textbox')).toHaveValue(/project\.alp/);
  await expect(dialog(page).getByRole('textbox')).not.toHaveValue(/secret(?!-tas\])|\.alp\/\.env/);
  await page.keyboard.press('Escape');
  await fromToolbar(page, 'Share');
  await button(page, 'Download a compliance case').click();
  const inCase = await filesInZipFrom(button(page, 'Download'));
  expect(Object.keys(inCase).sort()).toEqual([
    'valid/new-case.json',
    ...Object.keys(SENT)
      .sort()
      .map((path) => `valid/new-case/${path}`),
  ]);
});

test('a ticked file goes along, after a reload too, until it is unticked @no-monaco', async ({ page }) => {
  await dropProject(page);
  await typeAtEnd(page, '//');
  const paths = async () => Object.keys((await sharedState(page)).files).sort();
  const box = dialog(page).getByRole('checkbox', { name: '.alp/local.alp .gitignore hides it' });
  await fromToolbar(page, 'Share');
  await expect(dialog(page)).toContainText('Copied a link to 4 files');
  await box.check();
  await expect(dialog(page)).toContainText('Copied a link to 5 files');
  await expect(box).toBeFocused();
  await page.reload();
  // The first example, which is in the HTML, has comments too.
  await waitForPlayground(page);
  await expect(editorText(page)).toContainText('//');
  expect(await paths()).toContain('.alp/local.alp');

  await fromToolbar(page, 'Share');
  await box.uncheck();
  await expect(dialog(page)).toContainText('Copied a link to 4 files');
  expect(page.url()).not.toContain('#');
  await page.keyboard.press('Escape');
  expect(await paths()).toEqual(Object.keys(SENT).sort());
});

test('an ignored file is named, opens on request, and still stays behind @no-monaco', async ({ page }) => {
  await dropProject(page);
  await expect(part(page, 'Notices')).toContainText('.alp/old.alp: .alpignore hides it.');
  await typeAtEnd(page, '//');
  await page.getByRole('button', { name: 'Open anyway' }).click();
  await expect(fileRow(page, '.alp/old.alp')).toBeVisible();
  expect((await sharedState(page)).files).toEqual({ ...SENT, '.alp/project.alp': `${PROJECT}//` });
});

test('Shrink does not reveal what .gitignore hid @no-monaco', async ({ page }) => {
  await dropProject(page);
  await fromToolbar(page, 'Share');
  await button(page, 'Shrink to one problem').click();
  await button(page, /^error/)
    .first()
    .click();
  await button(page, 'Done').click();
  await expect(fileRow(page, '.alp/local.alp')).toBeVisible();
  expect(JSON.stringify(await sharedState(page))).not.toContain('secret');
});

test('a hidden file stays behind when it is converted, or when .gitignore is deleted @no-monaco', async ({
  page,
}) => {
  const files = {
    ...context(),
    '.gitignore': '*private*\n',
    '.context/tasks/planned/private.md': aegisTask('A', { title: 'secret' }),
  };
  await openPlayground(page, { files: { 'a.alp': '' }, pane: 'board' });
  await drop(page, write(files));
  await page.getByRole('button', { name: 'Convert to ALP' }).click();
  await button(page, /^Convert$/).click();
  await expect(fileRow(page, '.alp/project.alp')).toBeVisible();
  await fileRow(page, '.gitignore').click();
  await part(page, 'Files')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(fileRow(page, '.gitignore')).toBeHidden();
  expect(Object.keys((await sharedState(page)).files).sort()).toEqual(Object.keys(context()).sort());
});

test('whatever came in a link goes along @no-monaco', async ({ page }) => {
  const files = { ...SENT, ...LOCAL, ...UNREAD };
  await openPlayground(page, { files, active: '.alp/old.alp' });
  await typeAtEnd(page, '!');
  await page.reload();
  await expect(editorText(page)).toHaveText('secret!');
  expect((await sharedState(page)).files).toEqual({ ...files, '.alp/old.alp': 'secret!' });
});
