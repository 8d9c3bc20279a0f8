import { listExamples } from '../app/_build/examples';
import { readFixture } from '../app/_build/fixtures';
import { encodeLink } from '../lib/share/link';
import { violations } from './support/axe';
import { filesInZipFrom } from './support/downloads';
import { showDrafts, storedTexts, storeRecords, typeAtEnd } from './support/drafts';
import { fileRow, press } from './support/panes';
import {
  editorText,
  openPlayground,
  part,
  profileSelect,
  sharedState,
  shareLink,
} from './support/playground';
import { expect, test } from './support/test';

const V1 = JSON.parse(readFixture('drafts', 'v1.json'));

async function startDraft(page, name = 'mine', others = {}) {
  await openPlayground(page, { files: { [`${name}.alp`]: '// ', ...others }, active: `${name}.alp` });
  await expect(part(page, 'Editor').getByRole('heading')).toHaveText(`${name}.alp`);
  await typeAtEnd(page, name);
}

test('a reload straight after a keystroke restores every byte, and the same draft goes on', async ({
  page,
}) => {
  const others = { 'a.alp': '\uFEFF@task a\r\n\tname: 🙂', '.context/roadmap.md': '# Plan\n' };
  await startDraft(page, 'mine', others);
  await page.reload();
  await expect(editorText(page)).toHaveText('// mine');
  await typeAtEnd(page, ' too');
  await page.reload();
  await expect(editorText(page)).toHaveText('// mine too');
  expect((await sharedState(page)).files).toEqual({ ...others, 'mine.alp': '// mine too' });
  await expect(await showDrafts(page)).toHaveCount(1);
});

test('a reload keeps the keystrokes that slow storage has not taken yet @no-monaco', async ({
  page,
  context,
}) => {
  await startDraft(page, 'mine');
  const other = await context.newPage();
  await other.goto('reference/');
  // One endless transaction makes every write queue.
  await other.evaluate(async () => {
    const opening = indexedDB.open('alp-playground-drafts');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const store = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
    const stall = () => globalThis.isReleased || store.count().addEventListener('success', stall);
    stall();
  });
  await typeAtEnd(page, ' and all of this');
  await page.reload();
  await other.evaluate(() => Object.assign(globalThis, { isReleased: true }));
  await expect(editorText(page)).toHaveText('// mine and all of this');
});

test('a deleted file stays deleted, and the view comes back @no-monaco', async ({ page }) => {
  await startDraft(page, 'mine', { 'a.alp': '// a', 'b.alp': '// b' });
  await fileRow(page, 'a.alp').click();
  await fileRow(page, 'a.alp').press('Delete');
  await fileRow(page, 'mine.alp').click();
  await page.getByRole('tab', { name: 'Objects' }).click();
  await profileSelect(page).selectOption('strict');
  await page.reload();
  await expect(editorText(page)).toHaveText('// mine');
  const { files, pane, profile } = await sharedState(page);
  expect([Object.keys(files).sort(), pane, profile]).toEqual([['b.alp', 'mine.alp'], 'objects', 'strict']);
});

test('a reload after Share does not start a second draft @no-monaco', async ({ page }) => {
  await startDraft(page);
  await shareLink(page);
  await page.reload();
  await typeAtEnd(page, '!');
  await expect.poll(() => storedTexts(page)).toEqual(['// mine!']);
});

test('a later visit gets the latest draft, and can start afresh @no-monaco', async ({ page, context }) => {
  await startDraft(page);
  await expect.poll(() => storedTexts(page)).toEqual(['// mine']);
  await page.close();
  const later = await context.newPage();
  await openPlayground(later);
  await expect(editorText(later)).toHaveText('// mine');
  await later.getByRole('button', { name: 'Start afresh' }).click();
  await expect(editorText(later)).toContainText('@feature');
  expect(await storedTexts(later)).toEqual(['// mine']);
});

test('a link, an example and opened files never overwrite a draft, and unedited make none @no-monaco', async ({
  page,
}) => {
  await startDraft(page);
  await startDraft(page, 'linked');
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: listExamples()[0].title }).click();
  await expect(editorText(page)).toContainText('@feature');
  const file = { name: 'opened.alp', mimeType: '', buffer: Buffer.from('// ') };
  await page.locator('input[accept*=".zip"]').setInputFiles(file);
  await expect(part(page, 'Notices')).toContainText('Opened 1 file');
  await typeAtEnd(page, 'opened');
  await expect.poll(() => storedTexts(page)).toEqual(['// linked', '// mine', '// opened']);
});

test('Undo after a link returns to the same draft @no-monaco', async ({ page }) => {
  await startDraft(page);
  await page.goto(`./${encodeLink({ files: { 'theirs.alp': '' } })}`);
  await page.getByRole('button', { name: 'Undo' }).click();
  await typeAtEnd(page, '!');
  await expect.poll(() => storedTexts(page)).toEqual(['// mine!']);
});

test('Shrink keeps the whole tree as a draft beside the small one @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '@task a\n\tname: A\n', 'b.alp': '// spare' } });
  await page.getByRole('button', { name: 'Report' }).click();
  await page.getByRole('button', { name: 'Shrink first' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^error/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(await showDrafts(page)).toHaveText([/Open now · 1 file/, /2 files/]);
});

test('two tabs on one draft never overwrite each other, and each reloads its own @no-monaco', async ({
  page,
  context,
}) => {
  await startDraft(page);
  const second = await context.newPage();
  await openPlayground(second);
  await expect(editorText(second)).toHaveText('// mine');
  await typeAtEnd(second, ' second');
  await expect(part(second, 'Notices')).toContainText('your changes go to a copy');
  await typeAtEnd(page, ' first');
  for (const tab of [page, second]) await tab.reload();
  await expect(editorText(page)).toHaveText('// mine first');
  await expect(editorText(second)).toHaveText('// mine second');
  expect(await storedTexts(page)).toEqual(['// mine first', '// mine second']);
  await expect(await showDrafts(page)).toHaveText([
    /^mine Open now.*mine first/,
    /^mine \(copy\).*mine second/,
  ]);
});

test('a tab that is still opening a copy does not make the draft look like one that crashed @no-monaco', async ({
  page,
  context,
}) => {
  await startDraft(page);
  const second = await context.newPage();
  // This tab never gets to take its mark away.
  await second.addInitScript(() => Object.assign(Storage.prototype, { removeItem() {} }));
  await openPlayground(second);
  await expect(editorText(second)).toHaveText('// mine');
  await second.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':opening:'));
    // Nor does the mark grow old on a slow machine.
    localStorage.setItem(key, localStorage.getItem(key).replace(/\d+/, Date.now() + 60_000));
  });
  await page.reload();
  await expect(editorText(page)).toHaveText('// mine');
});

test('a draft that another tab deletes comes back whole at the next keystroke @no-monaco', async ({
  page,
  context,
}) => {
  await startDraft(page, 'mine', { 'other.alp': '// other' });
  const second = await context.newPage();
  await openPlayground(second);
  const rows = await showDrafts(second);
  await rows.getByRole('button', { name: /^Delete/ }).click();
  await rows.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(rows).toHaveCount(0);
  await typeAtEnd(page, '!');
  await expect.poll(() => storedTexts(page)).toEqual(['// mine!', '// other']);
});

test('the list reopens, names, downloads and deletes drafts, by keyboard too @no-monaco', async ({
  page,
}) => {
  await startDraft(page, 'older');
  await startDraft(page, 'newer');
  const rows = await showDrafts(page);
  await expect(rows).toHaveText([/^newer Open now · 1 file/, /^older 1 file/]);
  expect(await violations(page, { within: 'dialog' })).toEqual([]);

  await page.getByRole('button', { name: 'Rename older' }).press('Enter');
  await page.keyboard.type('<b>Kept</b>\n');
  await expect(page.getByRole('button', { name: 'Rename <b>Kept</b>' })).toBeFocused();
  const zip = page.getByRole('button', { name: 'Download newer' });
  expect(await filesInZipFrom(zip)).toEqual({ 'newer.alp': '// newer' });
  await press(page, 'Tab', 'Enter', 'Escape');
  await expect(page.getByRole('button', { name: 'Delete newer' })).toBeFocused();
  await press(page, 'Enter', 'Tab', 'Enter');
  await expect(rows).toHaveCount(1);
  await expect(editorText(page)).toHaveText('// newer');

  await page.reload();
  await (await showDrafts(page)).getByRole('button', { name: /^<b>Kept/ }).click();
  await expect(editorText(page)).toHaveText('// older');
  expect(await storedTexts(page)).toEqual(['// older']);
});

test('a draft of the first format opens, and one of a later format is left alone', async ({ page }) => {
  await openPlayground(page);
  const later = { ...V1[0][1], format: 2, id: 'later', title: 'From the future' };
  await storeRecords(page, [...V1, [['draft', 'later'], later]]);
  const rows = await showDrafts(page);
  await rows.getByRole('button', { name: /^From the future/ }).click();
  await expect(page.getByRole('dialog')).toContainText('A newer release saved it');
  await rows.getByRole('button', { name: /^Spring planting/ }).click();
  await expect(editorText(page)).toContainText('// seed 🙂');
  await expect(part(page, 'Files').getByRole('treeitem', { name: 'features' })).toBeVisible();
  const { active, pane, profile, env, now, selection } = V1[0][1];
  const files = { '.alp/notes é.alp': V1[1][1], '.alp/project.alp': V1[2][1] };
  expect(await sharedState(page)).toMatchObject({ files, active, pane, profile, now, selection });
  // A link holds `env` only once a file reads it.
  await typeAtEnd(page, '!assert: env.STAGE');
  expect((await sharedState(page)).env).toEqual(env);
});

test('full storage is reported, work goes on, and saving resumes when there is room @isolated @no-monaco', async ({
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startDraft(page, 'mine', { 'other.alp': '// other' });
  await expect(part(page, 'Notices')).toContainText('storage is full');
  await expect(page.getByRole('button', { name: 'Drafts: not saved' })).toBeVisible();
  const zip = page.getByRole('button', { name: 'Download a zip' });
  expect(await filesInZipFrom(zip)).toEqual({ 'mine.alp': '// mine', 'other.alp': '// other' });

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await typeAtEnd(page, '!');
  await expect(page.getByRole('button', { name: 'Drafts', exact: true })).toBeVisible();
  expect(await storedTexts(page)).toEqual(['// mine!', '// other']);
});

test('blocked storage is reported, work goes on, and leaving asks first @isolated @no-monaco', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await startDraft(page);
  await expect(part(page, 'Notices')).toContainText('has blocked storage');
  await typeAtEnd(page, '\n@task\n  id: NO');
  await expect(part(page, 'Problems')).toContainText('NO');
  await showDrafts(page);
  await expect(page.getByRole('dialog')).toContainText('gives no access to drafts');

  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});
