import type { Page } from '@playwright/test';
import { readFixtureFolder } from '../app/_build/fixtures';
import { writeArchive } from '../lib/files';
import { decodeLink, encodeLink } from '../lib/share/link';
import { showDrafts, storedTexts, typeAtEnd } from './support/drafts';
import { fileRow, task } from './support/panes';
import {
  editorText,
  isChunkWith,
  moveTo,
  openPlayground,
  part,
  sharedState,
  shareLink,
  waitForPlayground,
} from './support/playground';
import { expect, test } from './support/test';

const BROKEN = { files: { 'a.alp': '@task a\n\tname: A\n', 'b.alp': '// spare' } };
const THEIRS = `./${encodeLink({ files: { 'theirs.alp': '// theirs' } })}`;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string | RegExp) => page.getByRole('textbox', { name, exact: true });

async function reload(page: Page): Promise<void> {
  await page.reload();
  await waitForPlayground(page);
}

test("Report's text outlives Escape, Shrink and a reload, and is in no link @no-monaco", async ({ page }) => {
  const expected = field(page, 'What did you expect?');
  await openPlayground(page, BROKEN);
  await button(page, 'Report').click();
  await expected.fill('Tabs are fine');
  await page.keyboard.press('Escape');
  await button(page, 'Report').click();
  await expect(expected).toHaveValue('Tabs are fine');
  await button(page, 'Shrink first').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^error/ })
    .first()
    .click();
  await page.getByRole('dialog', { name: 'Shrink' }).getByRole('button', { name: 'Report' }).click();
  await expect(expected).toHaveValue('Tabs are fine');
  await reload(page);
  expect(JSON.stringify(await sharedState(page))).not.toContain('Tabs are fine');
  await expect(await showDrafts(page)).toHaveText([/^a \(shrunk\) Open now/, /^untitled 2 files/]);
  await page.keyboard.press('Escape');
  await button(page, 'Report').click();
  await expect(expected).toHaveValue('Tabs are fine');

  await page.goto(THEIRS);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Report').click();
  await expect(expected).toHaveValue('');
});

test("Try's inputs are in the draft, and a link or an embed shows the same result @no-monaco", async ({
  page,
  freshPage,
}) => {
  const result = (within: Page) => within.getByRole('status', { name: 'Result' });
  const files = { 'a.alp': task('one') + task('two') };
  await openPlayground(page, { files, pane: 'try', env: { STAGE: 'staging' } });
  expect(await sharedState(page)).not.toHaveProperty('inputs');
  await moveTo(page, 6);
  await field(page, 'Expression').fill("id + (env.STAGE == 'staging')");
  await field(page, 'Clock').fill('2026-03-0');
  await button(page, 'Add a variable').click();
  await field(page, 'Value of variable 2').fill('unnamed');
  await reload(page);
  await expect(result(page)).toContainText('"twotrue"');
  await expect(field(page, 'Clock')).toHaveValue('2026-03-0');
  await expect(field(page, 'Value of variable 2')).toHaveValue('unnamed');

  await button(page, 'Share').click();
  const link = field(page, 'Link');
  expect(JSON.stringify(decodeLink(await link.inputValue()))).not.toMatch(/staging|unnamed/);
  await page.getByRole('checkbox', { name: 'env.STAGE' }).check();
  await expect(page.getByRole('dialog')).not.toContainText('Left out');
  const other = await freshPage();
  await other.goto(await link.inputValue());
  await expect(result(other)).toContainText('"twotrue"');

  await page.getByRole('button', { name: /^Embed in a page/ }).click();
  await page.getByRole('tab', { name: 'Iframe' }).click();
  const markup = page.getByRole('dialog').getByRole('textbox');
  await expect(markup).toHaveValue(/<iframe/);
  await other.goto(/src="(.*?)"/.exec(await markup.inputValue())?.[1] ?? '');
  await expect(result(other)).toContainText('"twotrue"');
});

test('a dialog keeps its text until it is submitted or cancelled @no-monaco', async ({ page }) => {
  await openPlayground(page, {
    files: { ...readFixtureFolder('examples', 'aegis'), 'a.alp': '' },
    pane: 'compare',
  });
  for (const [tab, opener, name] of [
    ['Compare', 'Paste output', /^What your parser printed/],
    ['Board', 'Convert to ALP', /^Project name/],
  ] as const) {
    const open = () => button(page, opener).first().click();
    await page.getByRole('tab', { name: tab }).click();
    await open();
    await field(page, name).fill('half');
    await page.keyboard.press('Escape');
    await reload(page);
    await open();
    await expect(field(page, name)).toHaveValue('half');
    await button(page, 'Cancel').click();
    await open();
    await expect(field(page, name)).toHaveValue('');
    await page.keyboard.press('Escape');
  }
});

test('a reload after Share keeps empty folders, and the view since then @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '// a', 'b.alp': '// b' } });
  await button(page, 'New folder').click();
  await page.keyboard.type('empty\n');
  const link = await shareLink(page);
  await fileRow(page, 'b.alp').click();
  await reload(page);
  await expect(editorText(page)).toHaveText('// b');
  await expect(part(page, 'Files').getByRole('treeitem', { name: 'empty' })).toBeVisible();
  expect(page.url()).toBe(link);
});

test('Back and Forward return to the latest copy of each work, after edits and reloads @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: { 'mine.alp': '// ' } });
  await typeAtEnd(page, 'mine');
  await page.goto(THEIRS);
  await expect(editorText(page)).toHaveText('// theirs');
  await typeAtEnd(page, ' edited');
  await page.goBack();
  await expect(editorText(page)).toHaveText('// mine');
  await typeAtEnd(page, ' again');
  await page.goForward();
  await expect(editorText(page)).toHaveText('// theirs edited');
  await reload(page);
  await page.goBack();
  await expect(editorText(page)).toHaveText('// mine again');
  await typeAtEnd(page, '!');
  await expect.poll(() => storedTexts(page)).toEqual(['// mine again!', '// theirs edited']);
});

test('a zip that is read late does not replace files that were opened after it @no-monaco', async ({
  page,
}) => {
  await openPlayground(page);
  let release = () => {};
  const isReleased = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(isChunkWith('End of central directory'), (route) =>
    isReleased.then(() => route.continue()),
  );
  const input = page.locator('input[accept*=".zip"]');
  const zip = await writeArchive({ files: { 'slow.alp': '// slow' } });
  await input.setInputFiles({ name: 'slow.zip', mimeType: '', buffer: Buffer.from(await zip.arrayBuffer()) });
  await input.setInputFiles({ name: 'quick.alp', mimeType: '', buffer: Buffer.from('// quick') });
  await expect(editorText(page)).toHaveText('// quick');
  release();
  // Making a zip waits for the same code, and then takes longer than reading the small one.
  await button(page, 'Import and export').click();
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'Download a zip' }).click(),
  ]);
  await expect(editorText(page)).toHaveText('// quick');
});

test('persistent storage is asked for once, at the first edit, and a zip takes its draft’s name @no-monaco', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = `${sessionStorage.asked ?? ''}x`;
      return false;
    };
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await openPlayground(page, { files: { 'mine.alp': '// ' }, pane: 'try' });
  await page.getByRole('tab', { name: 'Policy' }).click();
  expect([await asked(), await storedTexts(page)]).toEqual([undefined, []]);
  await typeAtEnd(page, 'mine');
  await reload(page);
  await typeAtEnd(page, '!');
  expect(await asked()).toBe('x');

  async function downloadName(click: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent('download'), click()]);
    return download.suggestedFilename();
  }
  await showDrafts(page);
  await button(page, 'Rename mine').click();
  await page.keyboard.type('Spring plan\n');
  expect(await downloadName(() => button(page, /^Download Spring/).click())).toBe('Spring plan.zip');
  await page.keyboard.press('Escape');
  await button(page, 'Import and export').click();
  const item = page.getByRole('menuitem', { name: 'Download a zip' });
  expect(await downloadName(() => item.click())).toBe('Spring plan.zip');
});
