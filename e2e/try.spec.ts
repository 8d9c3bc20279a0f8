import type { Page } from '@playwright/test';
import { readFixtureFolder } from '../app/_build/fixtures';
import { slowIfDark, violations } from './support/axe';
import { clipboardJson, PROJECT, press, task } from './support/panes';
import { editorText, moveTo, openPlayground, part, sharedState, shareLink } from './support/playground';
import { expect, test } from './support/test';

const GOVERNANCE = {
  files: readFixtureFolder('examples', 'governance'),
  active: '.alp/policies.alp',
  pane: 'try',
};

const pane = (page: Page) => page.getByRole('tabpanel', { name: 'Try', exact: true });
const field = (page: Page, name: string) => pane(page).getByRole('textbox', { name, exact: true });
const answer = (page: Page) => pane(page).getByRole('status');
const choose = (page: Page, name: string) => pane(page).getByRole('tab', { name }).click();

test('an expression reads the block at the cursor, and a fault is marked inside it', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': task('one') + task('two') }, pane: 'try' });
  await pane(page).getByRole('button', { name: /^id / }).click();
  await expect(answer(page)).toContainText('"one"');
  await page.keyboard.type(" + '<b>!</b>'");
  await moveTo(page, 6);
  await expect(answer(page)).toContainText('"two<b>!</b>"');
  await field(page, 'Expression').fill('size(prioritty) > 1');
  await expect(answer(page).locator('mark')).toHaveText('prioritty');
});

test('a policy gives its verdict and leads to the deciding rule @no-monaco', async ({ page }) => {
  await openPlayground(page, GOVERNANCE);
  await field(page, 'Path').fill('src/tax/rates.ts');
  await expect(answer(page)).toContainText('Needs approval');
  await field(page, 'Path').fill('src/keys/live.pem');
  await expect(answer(page)).toContainText(/Denied.*src\/keys\/\*\*/);
  await choose(page, 'Run a command');
  await field(page, 'Command').fill('npm test');
  await expect(answer(page)).toContainText('Allowed');
  await field(page, 'Command').fill('npm test && git push');
  await answer(page).getByRole('button', { name: 'policies.alp:16' }).click();
  expect(await sharedState(page)).toMatchObject({ selection: { line: 16, endLine: 16 } });
});

test("the clock decides a policy's windows, and keeps its time while another is half typed @no-monaco", async ({
  page,
}) => {
  await openPlayground(page, GOVERNANCE);
  await pane(page).getByLabel('Agent').selectOption('bookkeeper');
  await field(page, 'Path').fill('ledger.db');
  await expect(pane(page)).toContainText('No clock is set');
  await field(page, 'Clock').fill('2026-03-02T02:00:00Z');
  await expect(answer(page)).toContainText('Allowed');
  await field(page, 'Clock').fill('2026-03-02T09:00:00Z');
  await expect(answer(page)).toContainText('Denied');
  await field(page, 'Clock').fill('2026-03-0');
  await expect(pane(page)).toContainText('Expected an ISO time');
  expect((await sharedState(page)).now).toBe('2026-03-02T09:00:00Z');
});

test('an operation is checked against a contract @no-monaco', async ({ page }) => {
  await openPlayground(page, GOVERNANCE);
  await choose(page, 'Contract');
  await field(page, 'Operation').fill('ledger.read.totals');
  await expect(answer(page)).toContainText('Passes');
  await field(page, 'Operation').fill('ledger.read.salaries');
  await expect(answer(page)).toContainText(/Denied.*denies/);
});

test("a timeline's runs are counted from the clock @no-monaco", async ({ page }) => {
  await openPlayground(page, { ...GOVERNANCE, active: '.alp/schedules.alp', now: '2026-03-06T03:00:00Z' });
  const runs = page.getByRole('list', { name: 'Next runs' }).getByRole('listitem');
  await expect(runs.first()).toHaveText('Monday 2026-03-09 02:30');
  await pane(page).getByRole('button', { name: 'Unset the clock' }).click();
  await expect(runs).toHaveCount(0);
  await pane(page).getByRole('button', { name: 'Use now' }).click();
  await expect(runs).toHaveCount(10);
});

test("a task's context is shown and copied @no-monaco", async ({ page }) => {
  await openPlayground(page, GOVERNANCE);
  await choose(page, 'Context');
  await pane(page).getByRole('combobox', { name: 'Task' }).selectOption({ label: 'reconcile' });
  await expect(page.getByRole('list', { name: 'Dependencies' })).toContainText('round-tax');
  await pane(page).getByRole('button', { name: 'Copy' }).click();
  await expect(part(page, 'Notices')).toContainText('Copied');
  expect(await clipboardJson(page)).toMatchObject({ task: { id: 'reconcile' }, owner: { id: 'bookkeeper' } });
});

test('memory that has expired leaves the context once there is a clock @no-monaco', async ({ page }) => {
  const text = '@task a\n@memory outage\n  created: 2020-01-01\n  ttl: 1d\n';
  await openPlayground(page, { files: { 'a.alp': text }, pane: 'try' });
  await choose(page, 'Context');
  const memory = page.getByRole('list', { name: 'Memory', exact: true });
  await expect(memory).toContainText('outage');
  await pane(page).getByRole('button', { name: 'Use now' }).click();
  await expect(page.getByRole('list', { name: 'Left out: memory that has expired' })).toContainText('outage');
  await expect(memory).toBeHidden();
});

test('env and the clock reach the files, and travel in the link @no-monaco', async ({ page, freshPage }) => {
  const text = '@task a\n  name: "${env.STAGE} at ${date.now()}"\n';
  await openPlayground(page, { files: { 'a.alp': text }, pane: 'try' });
  await field(page, 'Clock').fill('2026-03-02T09:30:00Z');
  await pane(page).getByRole('button', { name: 'Add a variable' }).click();
  await page.keyboard.type('STAGE');
  await press(page, 'Tab');
  await page.keyboard.type('live 🙂');

  const other = await freshPage();
  await other.goto(await shareLink(page));
  await expect(field(other, 'Name of variable 1')).toHaveValue('STAGE');
  await expect(field(other, 'Clock')).toHaveValue('2026-03-02T09:30:00Z');
  await field(other, 'Expression').fill('name');
  await expect(answer(other)).toContainText('"live 🙂 at 2026-03-02T09:30:00');
});

test('a tool with nothing to work on offers an example @no-monaco', async ({ page }) => {
  await openPlayground(page, { files: { '.alp/project.alp': PROJECT }, pane: 'try' });
  await pane(page).getByRole('tab', { name: 'Expression' }).focus();
  await press(page, 'ArrowRight');
  await expect(pane(page)).toContainText('No policy to ask');
  await press(page, 'Tab', 'Enter');
  await expect(editorText(page)).toContainText('coder-limits');
  await expect(field(page, 'Path')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in any tool, in ${colorScheme} @no-monaco${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await openPlayground(page, { ...GOVERNANCE, env: { A: '1' }, now: '2026-03-02T09:30:00Z' });
    for (const [tool, input, shown] of [
      ['Policy', 'Path', 'Denied'],
      ['Expression', 'Expression', 'nothing'],
      ['Contract', 'Operation', 'Denied'],
      ['Timeline', undefined, 'Tuesday'],
      ['Context', undefined, 'Checks'],
    ]) {
      await choose(page, tool);
      if (input) await field(page, input).fill('nothing');
      await expect(input ? answer(page) : pane(page)).toContainText(shown);
      expect(await violations(page, { within: '[aria-label=Inspector]' }), tool).toEqual([]);
    }
  });
}
