import { slowIfDark, violations } from './support/axe';
import { PROJECT, press, task, tree } from './support/panes';
import { openPlayground, part, profileSelect, sharedState } from './support/playground';
import { expect, test } from './support/test';

const [A, B] = ['.alp/features/a.alp', '.alp/features/b.alp'];
const FILES = {
  '.alp/project.alp': PROJECT,
  [A]: task('twin', '  owner: -> nobody\n  difficulty: <img>\n'),
  [B]: task('twin'),
};

test.beforeEach(({ page }) => openPlayground(page, { files: FILES, active: '.alp/project.alp' }));

test('lists errors first, with category, code and place, and quoted text as text @no-monaco', async ({
  page,
}) => {
  const rows = tree(page, 'Problems').getByRole('treeitem');
  await expect(rows).toHaveText([
    /^error: .*a\.alp:6:15 ValidationError [a-z-]+$/,
    /^error: .*b\.alp:1:7 ValidationError [a-z-]+$/,
    /^related: .*a\.alp:1:7$/,
    /^warning: .*a\.alp:5:\d+ ValidationError [a-z-]+$/,
  ]);
  await expect(rows.first().getByRole('code').filter({ hasText: '<img>' })).toBeVisible();
});

test('a click or Enter jumps to a problem or a related place', async ({ page }) => {
  const problems = tree(page, 'Problems');
  await problems.getByRole('treeitem').nth(1).click();
  expect(await sharedState(page)).toMatchObject({
    active: B,
    selection: { line: 1, column: 7, endColumn: 11 },
  });
  await problems.focus();
  await press(page, 'ArrowDown', 'Enter', 'x');
  expect((await sharedState(page)).files[A]).toMatch(/^@task x\n/);
});

test('filters by severity, and says when a filter hides everything @no-monaco', async ({ page }) => {
  const pane = part(page, 'Problems');
  await pane.getByRole('button', { name: '2 errors' }).click();
  await expect(pane.getByRole('treeitem')).toHaveText([/^warning/]);
  await pane.getByRole('button', { name: '1 warning' }).click();
  await expect(pane).toContainText('2 errors, 1 warning hidden');
  await pane.getByRole('button', { name: 'Show all' }).click();
  await expect(pane.getByRole('treeitem')).toHaveCount(4);
});

test('the menu changes the profile, and the counts are announced @no-monaco', async ({ page }) => {
  const status = page.getByRole('status', { name: 'Problem count' });
  await expect(status).toHaveText('2 errors, 1 warning');
  await profileSelect(page).selectOption('strict');
  await expect(status).toHaveText('3 errors');
  expect((await sharedState(page)).profile).toBe('strict');
});

test('900 problems draw only a screenful, and the last is reached @no-monaco', async ({ page }) => {
  const text = Array.from({ length: 900 }, (_, index) => task(`t${index}`, '  difficulty: no\n')).join('');
  await openPlayground(page, { files: { 'big.alp': text } });
  const problems = tree(page, 'Problems');
  await expect(problems).toContainText('big.alp:5:15');
  await problems.press('End');
  await expect(problems.getByText('big.alp:4500:15')).toBeInViewport();
  expect(await problems.getByRole('treeitem').count()).toBeLessThan(30);
});

test('the keyboard reaches the last problem as the list shrinks from long to short @no-monaco', async ({
  page,
}) => {
  const withProblems = (length: number) =>
    Array.from({ length }, (_, index) => task(`t${index}`, '  difficulty: no\n')).join('');
  await openPlayground(page, { files: { 'big.alp': withProblems(200) } });
  const problems = tree(page, 'Problems');
  for (const length of [200, 15]) {
    await page.getByRole('textbox', { name: 'Text of' }).press('ControlOrMeta+a');
    await page.keyboard.insertText(withProblems(length));
    await expect(part(page, 'Problems').getByRole('button', { name: `${length} errors` })).toBeVisible();
    for (const [key, line] of [
      ['Home', 5],
      ['End', length * 5],
    ]) {
      await problems.press(key);
      const row = problems.getByRole('treeitem').filter({ hasText: `big.alp:${line}:15` });
      await expect(row).toBeInViewport();
      await expect(problems).toHaveAttribute('aria-activedescendant', await row.getAttribute('id'));
    }
  }
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the panes, in ${colorScheme}${slowIfDark(colorScheme)}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(tree(page, 'Problems')).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('tab', { name: 'Objects' }).click();
    await expect(page.getByRole('listbox', { name: 'Objects as JSON' })).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'New file' }).click();
    await expect(page.getByRole('button', { name: 'agents.alp' })).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}
