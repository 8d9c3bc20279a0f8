import { createHash } from 'node:crypto';
import lzString from 'lz-string';
import { LIMITS } from '../lib/core/limits';
import { encodeLink } from '../lib/share/link';
import {
  editorText,
  moveTo,
  openPlayground,
  part,
  profileSelect,
  sharedState,
  shareLink,
} from './support/playground';
import { expect, test } from './support/test';

const MINE = { files: { 'mine.alp': '// mine\n' } };
const THEIRS = encodeLink({ files: { 'theirs.alp': '// theirs\n' } });

function oversizedLink(): string {
  const files = Object.fromEntries(Array.from({ length: LIMITS.treeFiles + 1 }, (_, index) => [index, '']));
  const payload = lzString.compressToEncodedURIComponent(JSON.stringify({ files }));
  return `#v1/${payload}/${createHash('sha256').update(payload).digest('hex').slice(0, 8)}`;
}

test('a link gives a new browser the same files, open file, pane and profile', async ({
  page,
  freshPage,
}) => {
  await openPlayground(page);
  await part(page, 'Files').getByRole('treeitem', { name: 'agents.alp' }).click();
  await moveTo(page, 1);
  await page.keyboard.type('// from me\n');
  await page.getByRole('tab', { name: 'Objects' }).click();
  await profileSelect(page).selectOption('strict');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('Copied a link');
  await page.keyboard.press('Escape');

  const other = await freshPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(editorText(other)).toContainText('// from me');
  await expect(part(other, 'Editor').getByRole('heading')).toHaveText('.alp/agents.alp');
  await expect(other.getByRole('tab', { name: 'Objects' })).toHaveAttribute('aria-selected', 'true');
  await expect(profileSelect(other)).toHaveValue('strict');
  expect(await sharedState(other)).toEqual(await sharedState(page));
});

test('when copying is refused, the link is shown and nothing claims it was copied @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, MINE);
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
    Object.assign(navigator.clipboard, { write: refuse, writeText: refuse });
  });
  await page.getByRole('button', { name: 'Share' }).click();
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(page.url());
  await expect(field).toHaveJSProperty('selectionEnd', page.url().length);
  await expect(page.getByText('Copied', { exact: true })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeFocused();
});

test('the address holds a link only while it matches the screen, and adds no history', async ({
  page,
  baseURL,
}) => {
  await openPlayground(page);
  const entries = await page.evaluate(() => history.length);
  await expect(page).toHaveURL(await shareLink(page));
  await editorText(page).click();
  await page.keyboard.type('x');
  await expect(page).toHaveURL(`${baseURL}`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a link pasted into the same tab opens, and can be undone', async ({ page }) => {
  await openPlayground(page, MINE);
  await page.goto(`./${THEIRS}`);
  await expect(editorText(page)).toHaveText('// theirs');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(editorText(page)).toHaveText('// mine');
  expect(page.url()).not.toContain('#');
});

test('a cut, altered or oversized link names its fault, and the work stays @no-monaco', async ({ page }) => {
  await openPlayground(page, MINE);
  await moveTo(page, 2);
  await page.keyboard.type('// unsaved');
  for (const [link, cause] of [
    [THEIRS.slice(0, -12), 'cut short'],
    [THEIRS.replace('#v1/', '#v1/A'), 'was altered'],
    [oversizedLink(), 'too large'],
  ]) {
    await page.goto(`./${link}`);
    await expect(part(page, 'Notices')).toContainText(cause);
  }
  expect((await sharedState(page)).files).toEqual({ 'mine.alp': '// mine\n// unsaved' });
});

test('a bad link on arrival leaves the first example, with the cause', async ({ page }) => {
  await page.goto(`./${THEIRS.slice(0, -12)}`);
  await expect(part(page, 'Notices')).toContainText('cut short');
  await expect(editorText(page)).toContainText('@feature');
  await expect(page.getByRole('main')).toHaveCSS('opacity', '1');
});
