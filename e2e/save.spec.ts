import type { Page } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import { violations } from './support/axe';
import { filesInZipFrom } from './support/downloads';
import { storedTexts, typeAtEnd } from './support/drafts';
import { fileRow, PROJECT, task } from './support/panes';
import { pickFolder, readFolder, writeFolder } from './support/picked-folder';
import {
  editorText,
  moveTo,
  openPlayground,
  part,
  sharedState,
  waitForPlayground,
} from './support/playground';
import { expect, test } from './support/test';

const [MAIN, TASKS] = ['.alp/project.alp', '.alp/tasks.alp'];
const FILES = {
  [MAIN]: `\uFEFF${PROJECT.replaceAll('\n', '\r\n')}// end`,
  [TASKS]: task('a'),
  '.env': 'A=1',
};

const saveButton = (page: Page) =>
  page.getByRole('banner').getByRole('button', { name: /^(Save|Reconnect)/ });

async function save(page: Page, notice: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(part(page, 'Notices')).toContainText(notice);
}

test.beforeEach(async ({ page }) => {
  await openPlayground(page);
  await pickFolder(page, FILES);
  await expect(part(page, 'Notices')).toContainText('Opened 2 files from shop');
});

for (const tag of ['', ' @no-monaco']) {
  test(`a change on disk comes in around the cursor, and Ctrl+S saves what is typed there${tag}`, async ({
    page,
  }) => {
    const changed = `${FILES[MAIN].replace('@', '// above\r\n@')}\n// below`;
    await moveTo(page, 2, 14);
    await writeFolder(page, { [MAIN]: changed, '.alp/new.alp': '' });
    await expect(editorText(page)).toContainText('// below');
    await expect(fileRow(page, '.alp/new.alp')).toBeVisible();
    await page.keyboard.type('s');
    await expect(fileRow(page, MAIN).getByRole('img', { name: 'unsaved' })).toBeVisible();
    await expect(part(page, 'Editor').getByText('Unsaved')).toBeVisible();
    await expect(saveButton(page)).toHaveAccessibleName('Save: 1 unsaved change');
    await save(page, 'Saved 1 change to shop');
    expect(await readFolder(page)).toEqual({
      ...FILES,
      [MAIN]: changed.replace('Shop', 'Shops'),
      '.alp/new.alp': '',
    });
    await expect(page.getByRole('img', { name: 'unsaved' })).toHaveCount(0);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('');
  });
}

test('Save shows both versions of each conflict, and writes nothing until all are chosen @no-monaco', async ({
  page,
}) => {
  await typeAtEnd(page, ' mine');
  await fileRow(page, TASKS).click();
  await page.keyboard.press('Delete');
  await expect(page.getByRole('list', { name: 'Save will delete' })).toHaveText(TASKS);
  const theirs = { [MAIN]: `${FILES[MAIN]} theirs`, [TASKS]: task('b') };
  await writeFolder(page, theirs);
  await saveButton(page).click();
  const dialog = page.getByRole('dialog', { name: '2 files with another version on disk' });
  const choose = (path: string, name: string) =>
    dialog.getByRole('group', { name: path }).getByRole('radio', { name }).check();
  await expect(dialog).toContainText(/end mine.*end theirs.*Deletes it.*@task b/s);
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
  await choose(MAIN, 'Keep mine');
  await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
  expect(await readFolder(page)).toEqual({ ...FILES, ...theirs });
  await choose(TASKS, 'Keep the disk’s');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(part(page, 'Notices')).toContainText('Saved 1 change');
  expect(await readFolder(page)).toEqual({ ...FILES, ...theirs, [MAIN]: `${FILES[MAIN]} mine` });
  await expect(fileRow(page, TASKS)).toBeVisible();
});

test('a draft reconnects on a click, and a link opened later is not connected @no-monaco', async ({
  page,
}) => {
  await typeAtEnd(page, '!');
  await expect.poll(() => storedTexts(page)).toContain(`${FILES[MAIN]}!`);
  await page.reload();
  await waitForPlayground(page);
  await writeFolder(page, { '.alp/new.alp': '' });
  await expect(saveButton(page)).toHaveAccessibleName('Reconnect: 1 unsaved change');
  await saveButton(page).click();
  await expect(fileRow(page, '.alp/new.alp')).toBeVisible();

  const files = { [MAIN]: PROJECT };
  await page.evaluate((hash) => location.assign(hash), encodeLink({ files }));
  await expect(saveButton(page)).toHaveAccessibleName('Save');
  expect(await filesInZipFrom(saveButton(page))).toEqual(files);
  await page.getByRole('button', { name: 'Drafts' }).click();
  await expect(page.getByRole('list', { name: 'Drafts' })).toContainText('Folder shop · 1 unsaved change');
  await page.keyboard.press('Escape');
  expect((await sharedState(page)).files).toEqual(files);
  await page.goBack();
  await expect(saveButton(page)).toHaveAccessibleName('Save: 1 unsaved change');
  await save(page, 'Saved 1 change');
  expect(await readFolder(page)).toEqual({ ...FILES, [MAIN]: `${FILES[MAIN]}!`, '.alp/new.alp': '' });
});
