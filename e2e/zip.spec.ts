import { readFixtureFolder } from '../app/_build/fixtures';
import { LIMITS } from '../lib/core/limits';
import { buildZip } from '../lib/testing/zips';
import { downloadBy } from './support/downloads';
import { PROJECT } from './support/panes';
import { openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const MINE = { 'mine.alp': '\uFEFF// é 🙂\r\n\t' };

async function fromMenu(page, name) {
  await page.getByRole('button', { name: 'Import and export' }).click();
  return page.getByRole('menuitem', { name });
}

async function openFile(page, name, buffer) {
  const item = await fromMenu(page, 'Open a zip');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), item.click()]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(buffer) });
}

for (const [example, expectedName] of [
  ['workspace', /^[\w-]+\.zip$/],
  ['aegis', /^aegis-context\.zip$/],
]) {
  test(`the ${example} example goes through a zip unchanged @no-monaco`, async ({ page, freshPage }) => {
    const files = { ...readFixtureFolder('examples', example), ...MINE };
    await openPlayground(page, { files });
    const { name, buffer } = await downloadBy(await fromMenu(page, 'Download a zip'));
    expect(name).toMatch(expectedName);
    const other = await freshPage();
    await openPlayground(other);
    await openFile(other, name, buffer);
    await expect(part(other, 'Notices')).toContainText(`from ${name}`);
    expect((await sharedState(other)).files).toEqual(files);
  });
}

test('the open file downloads under its name, byte for byte @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: MINE });
  expect(await downloadBy(await fromMenu(page, 'Download mine.alp'))).toEqual({
    name: 'mine.alp',
    buffer: Buffer.from(MINE['mine.alp']),
  });
});

test("of Finder's zip, bad entries are refused by name and the rest load @no-monaco", async ({ page }) => {
  await openPlayground(page, { files: MINE });
  const entries = {
    'shop/.alp/project.alp': PROJECT,
    'shop/.alp/old.alp': new Uint8Array([0xe9]),
    'shop/.alp/big.alp': new Uint8Array(LIMITS.fileSize + 1),
    '../up.alp': '',
    '__MACOSX/shop/.alp/._project.alp': new Uint8Array([0xff]),
  };
  await openFile(page, 'Archive.zip', buildZip(entries));
  const notices = part(page, 'Notices');
  for (const line of [
    'Could not open 3 files',
    '../up.alp: it lies outside',
    'big.alp: it is 16.1 MiB',
    'old.alp: it is not UTF-8',
  ])
    await expect(notices).toContainText(line);
  expect((await sharedState(page)).files).toEqual({ '.alp/project.alp': PROJECT });
});

test('what is no zip is named, and the work stays @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: MINE });
  await openFile(page, 'notes.zip', 'notes');
  await expect(part(page, 'Notices')).toContainText('Nothing was opened from notes.zip. It is not a zip');
  expect((await sharedState(page)).files).toEqual(MINE);
});
