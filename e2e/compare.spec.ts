import { decodeLink, encodeLink } from '../lib/share/link';
import { slowIfDark, violations } from './support/axe';
import { card, dialogButton, differences, fromToolbar } from './support/compare';
import { typeAtEnd } from './support/drafts';
import { lightText } from './support/host';
import { press, tree } from './support/panes';
import { openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const files = { 'a.alp': '@task a\n  name: Pay\n  max_retries: 3\n' };
const stdout = JSON.stringify([{ _type: 'task', id: 'a', name: 'Pay <img src=x>', max_retries: '3' }]);
const observed = [{ name: 'theirs', status: 0, stdout, stderr: '' }];

test('a link’s recording leads to the source and to a report, and is stale while the files differ', async ({
  page,
}) => {
  await openPlayground(page, { files, observed });
  await expect(differences(page)).toHaveText([
    /@task a\.name a\.alp:2.*ours: "Pay" theirs: "Pay <img src=x>"/,
    /@task a\.max_retries a\.alp:3.*ours: 3 theirs: "3"/,
  ]);
  await page.getByRole('checkbox', { name: 'Loose' }).check();
  await expect(differences(page)).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Loose' }).uncheck();
  await expect(differences(page)).toHaveCount(2);
  await page.getByRole('listbox', { name: 'Differences' }).focus();
  await press(page, 'ArrowDown', 'Enter');
  await expect(part(page, 'Editor')).toContainText('Ln 3');

  await fromToolbar(page, 'Report');
  await expect(page.getByLabel('Title')).toHaveValue(
    '`theirs`: a number is read as text: @task a.max_retries',
  );
  await expect(page.getByLabel('The report')).toHaveValue(/Expected[^#]*is `3`[^#]*### Actual[^#]*is `"3"`/);
  await expect(page.getByRole('dialog')).toContainText('Included: theirs.');
  await page.getByLabel('Lead with').selectOption({ index: 0 });
  await expect(page.getByLabel('Title')).toHaveValue(/@task a\.name$/);
  await dialogButton(page, 'Close').click();

  await typeAtEnd(page, '/');
  await expect(card(page, 'theirs, stale')).toBeVisible();
  await expect(differences(page)).toHaveCount(0);
  expect((await sharedState(page)).observed).toBeUndefined();
  await expect(part(page, 'Notices')).toContainText('leaves out output of another parser');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(differences(page)).toHaveCount(2);
  expect((await sharedState(page)).observed).toEqual(observed);
  expect(decodeLink(page.url()).observed).toEqual(observed);

  await typeAtEnd(page, '/');
  await page.reload();
  await card(page, 'theirs, stale').getByRole('button', { name: 'Open the recorded files' }).click();
  await expect(differences(page)).toHaveCount(2);
});

test('output is pasted, corrected, kept, withheld and removed @no-monaco', async ({ page }) => {
  await openPlayground(page, { files, pane: 'compare' });
  await expect(part(page, 'Inspector')).toContainText('alp-playground diff PATH --link');
  await page.getByRole('button', { name: 'Paste output' }).click();
  await expect(page.getByLabel('What your parser printed')).toBeFocused();
  await page.keyboard.insertText(stdout);
  await expect(page.getByLabel('It accepted them')).toBeChecked();
  await page.getByLabel('What your parser printed').fill('SyntaxError: no \u202Enumbers at line 3');
  await expect(page.getByLabel('It rejected them')).toBeChecked();
  await dialogButton(page, 'Compare').click();
  await expect(differences(page)).toHaveText([/rejects valid input a\.alp:3/]);
  await expect(card(page, 'My parser')).toContainText('no <U+202E>numbers');
  expect(new URL(page.url()).hash).toBe('');

  await page.reload();
  await card(page, 'My parser, recorded').getByRole('button', { name: 'Replace' }).click();
  await page.getByLabel('It accepted them').check();
  await dialogButton(page, 'Compare').click();
  await expect(card(page, 'My parser')).toContainText('printed no JSON');
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await card(page, 'My parser').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('article')).toHaveCount(0);
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expect(card(page, 'My parser')).toContainText('Theirs rejects');

  const copied = async () => decodeLink(await page.evaluate(() => navigator.clipboard.readText())).observed;
  await fromToolbar(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('Included: My parser.');
  expect(await copied()).toMatchObject([{ name: 'My parser', status: 1 }]);
  await page.getByLabel('Share it with the files').uncheck();
  await expect(page.getByRole('dialog')).toContainText('My parser stays behind');
  expect(await copied()).toBeUndefined();
});

test('Report leads with the problem that is selected in Problems @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '@task a\n  priority: extreme\n  colour: red\n' } });
  await tree(page, 'Problems').focus();
  await press(page, 'End');
  const code = await tree(page, 'Problems').getByRole('link').last().textContent();
  await fromToolbar(page, 'Report');
  await expect(page.getByLabel('Title')).toHaveValue(new RegExp(`^${code}: `));
  await expect(page.getByLabel('The report')).toHaveValue(/Other problems:\n\n```text\na\.alp:2:13: error/);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`over 1,000 differences fit a phone and pass axe in ${colorScheme} @no-monaco${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    const ids = Array.from({ length: 1_001 }, (_, index) => `t${index}`);
    const objects = ids.map((id) => ({ _type: 'task', id, name: 'b' }));
    const link = encodeLink({
      files: { 'a.alp': ids.map((id) => `@task ${id}\n  name: a\n`).join('') },
      observed: [{ name: 'x'.repeat(500), status: 0, stdout: JSON.stringify(objects), stderr: '' }],
    });
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 700 });
    await page.goto(`./${link}`);
    await expect(page.getByText('The first 1,000 differences')).toBeVisible();
    await expect(page.getByRole('tab', { name: 'Compare' })).toBeInViewport({ ratio: 0.9 });
    await page.getByText('Raw output').click();
    await expect(page.getByText(/stdout: the first 20,000 of/)).toBeVisible();
    expect(await violations(page, { within: '[aria-label=Inspector]' })).toEqual([]);
    await page.getByRole('listbox', { name: 'Differences' }).press('End');
    await expect(page.getByText('@task t999.name')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}

test('an embed shows a link’s recording, takes no pasting, and passes it on while it is fresh', async ({
  page,
}) => {
  await page.goto(`./embed/${encodeLink({ files, observed })}`);
  await expect(differences(page)).toHaveCount(2);
  await expect(page.getByRole('button', { name: /Paste|Remove|Report/ })).toHaveCount(0);
  const open = page.getByRole('link', { name: 'Open in playground' });
  const passedOn = async () => {
    await open.focus();
    return decodeLink(await open.getAttribute('href')).observed;
  };
  expect(await passedOn()).toEqual(observed);
  await lightText(page).fill('@task b\n');
  await expect(card(page, 'theirs, stale')).toBeVisible();
  expect(await passedOn()).toBeUndefined();
});
