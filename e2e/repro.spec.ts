import { readFixtureFolder } from '../app/_build/fixtures';
import { decodeLink, encodeLink } from '../lib/share/link';
import { violations } from './support/axe';
import { filesInZipFrom } from './support/downloads';
import { manyTasks, PROJECT, task } from './support/panes';
import { editorText, isChunkWith, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const BROKEN = { 'a.alp': task('a', '// ``` <img src=x>\n').replace('low', 'extreme') };
const after = (id) => `  depends_on: [-> ${id}]\n`;
const LARGE = { '.alp/project.alp': PROJECT };
for (let n = 0; n < 199; n++) {
  LARGE[`.alp/features/f${n}.alp`] = task(`t${n}`, { 40: after('t150'), 150: after('t40') }[n]);
}

const dialog = (page) => page.getByRole('dialog');
const button = (page, name) => dialog(page).getByRole('button', { name });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const fromToolbar = (page, name) => page.getByRole('banner').getByRole('button', { name }).click();

async function expectAccessible(page) {
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
}

/** As a site built with `ALP_ISSUE_REPOSITORY`, whose link is read and not followed. */
function setRepository(page) {
  return page.evaluate(() => {
    const meta = { name: 'issue-repository', content: 'owner/name' };
    document.head.append(Object.assign(document.createElement('meta'), meta));
    addEventListener('click', (event) => event.target.closest('a') && event.preventDefault());
  });
}

async function startShrinking(page, problem) {
  await fromToolbar(page, 'Share');
  await button(page, 'Shrink to one problem').click();
  await button(page, problem).first().click();
}

test('Report copies the link, the files, the problems and what was expected @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: BROKEN, profile: 'strict' });
  await fromToolbar(page, 'Report');
  await expect(page.getByLabel('What did you expect?')).toBeFocused();
  await page.keyboard.type('No error.');
  await expect(page.getByLabel('The report')).toHaveValue(/a\.alp:4:13: error ValidationError/);
  await expect(dialog(page).getByRole('link')).toHaveCount(0);
  await button(page, 'Copy report').click();
  await expect(dialog(page)).toContainText('Copied the report.');
  const report = await clipboard(page);
  expect(report).toContain('### Expected\n\nNo error.');
  expect(report).toContain(`\`\`\`\`alp\n${BROKEN['a.alp']}\`\`\`\``);
  expect(report).toMatch(/- Version: \d+\.\d+\.\d+\n- Profile: strict/);
  expect(decodeLink(/<(http.*)>/.exec(report)[1]).files).toEqual(BROKEN);
  await expectAccessible(page);
});

test('a report that cannot be copied is selected, and nothing claims it was copied @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: BROKEN });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await fromToolbar(page, 'Report');
  const text = page.getByLabel('The report');
  await expect(text).toHaveValue(/ValidationError/);
  await button(page, 'Copy report').click();
  await expect(dialog(page)).toContainText('did not allow copying');
  await expect(dialog(page)).not.toContainText('Copied');
  await expect(text).toBeFocused();
  await expect(text).toHaveJSProperty('selectionEnd', (await text.inputValue()).length);
});

test('an issue is prefilled, and past GitHub’s limit the report is copied instead @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: BROKEN });
  await setRepository(page);
  await fromToolbar(page, 'Report');
  const text = page.getByLabel('The report');
  await expect(text).toHaveValue(/ValidationError/);
  const link = page.getByRole('link', { name: 'Open an issue in owner/name' });
  const address = new URL(await link.getAttribute('href'));
  expect(address.origin + address.pathname).toBe('https://github.com/owner/name/issues/new');
  expect(address.searchParams.get('body')).toBe(await text.inputValue());

  await page.getByLabel('What did you expect?').fill('x'.repeat(8_000));
  await expect(link).toHaveAttribute('href', /body=.*Paste\+the\+report/);
  await link.click();
  await expect(dialog(page)).toContainText('Copied the report.');
  expect(await clipboard(page)).toBe(await text.inputValue());
});

test('Share gives the length, warns past 2,000 characters, and offers less @no-monaco', async ({ page }) => {
  const files = { '.alp/project.alp': PROJECT, '.alp/tasks.alp': manyTasks(300) };
  await openPlayground(page, { files });
  await fromToolbar(page, 'Share');
  await expect(dialog(page)).toContainText('may cut a link of over 2,000 characters');
  const { length } = await clipboard(page);
  await expect(dialog(page)).toContainText(`2 files: ${length.toLocaleString('en-US')} characters`);
  await expectAccessible(page);

  await button(page, 'Link to the open file alone').click();
  await expect(dialog(page)).not.toContainText('may cut');
  expect(decodeLink(await clipboard(page)).files).toEqual({ 'project.alp': PROJECT });
  expect(decodeLink(page.url()).files).toEqual(files);
  expect(await filesInZipFrom(button(page, 'Download a zip'))).toEqual(files);
});

test('Shrink leaves the lines of the one cycle in 200 files, and Undo brings all back @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: LARGE });
  await startShrinking(page, /t40/);
  await expect(dialog(page)).toContainText('From 802 lines in 200 files to 5 lines in 3 files.');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(part(page, 'Problems')).toContainText('t40');
  expect((await sharedState(page)).files).toEqual({
    '.alp/project.alp': '@project shop\n',
    '.alp/features/f40.alp': `@task t40\n${after('t150')}`,
    '.alp/features/f150.alp': `@task t150\n${after('t40')}`,
  });
  await page.getByRole('button', { name: 'Undo' }).click();
  expect((await sharedState(page)).files).toEqual(LARGE);
});

test('Shrink shows its progress, and Cancel ends its worker and changes nothing', async ({
  page,
  context,
}) => {
  await openPlayground(page, { files: LARGE });
  // Its worker answers up to the first slice of work, and no more.
  await context.route(isChunkWith('no longer give this problem'), async (route) => {
    const hold = `performance.now = ((n) => () => (n += 50))(0);
      self.postMessage = ((post, n) => (...parts) => n++ < 2 && post(...parts))(self.postMessage.bind(self), 0);`;
    await route.fulfill({
      contentType: 'text/javascript',
      body: hold + (await (await route.fetch()).text()),
    });
  });
  const workers = page.workers().length;
  await startShrinking(page, /t40/);
  await expect(dialog(page)).toContainText(/Removing files: .* left after \d+ checks/);
  await expect(dialog(page).getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length).toBe(workers);
  expect((await sharedState(page)).files).toEqual(LARGE);
});

test('an Aegis tree shrinks, and its link gives the same problem @no-monaco', async ({ page, freshPage }) => {
  const files = readFixtureFolder('diagnostics', 'aegis-dependency-cycle', 'failing');
  await openPlayground(page, { files });
  await startShrinking(page, /^error: .*TASK-001/);
  await expect(dialog(page)).toContainText('to 10 lines in 2 files.');
  await button(page, 'Share').click();
  await expect(dialog(page)).toContainText('Copied a link to 2 files');

  const other = await freshPage();
  await other.goto(await clipboard(page));
  await expect(editorText(other)).toContainText('dependencies: [TASK-00');
  await expect(part(other, 'Problems').getByRole('button', { name: '1 error' })).toBeVisible();
});

test('a link carries the selection, and says when another version made it', async ({ page }) => {
  const selection = { line: 4, column: 13, endLine: 4, endColumn: 20 };
  await page.goto(`./${encodeLink({ files: BROKEN, active: 'a.alp', selection, version: '0.0.1' })}`);
  await expect(part(page, 'Notices')).toContainText('made by version 0.0.1');
  await expect(page.locator('.monaco-editor .selected-text').first()).toBeAttached();
  expect(await sharedState(page)).toMatchObject({ selection, version: expect.not.stringMatching('0.0.1') });
});
