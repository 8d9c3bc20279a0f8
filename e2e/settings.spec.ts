import { expectSuggested } from './support/language';
import { PROJECT, press, task, tree } from './support/panes';
import { clickEditor, moveTo, openPlayground, profileSelect, sharedState } from './support/playground';
import { expect, test } from './support/test';

const A = '.alp/features/a.alp';
const TEXT = `${task('a')}  owner: -> nobody\n`;
const files = { '.alp/project.alp': PROJECT, [A]: TEXT, 'alp-playground.json': '{ "profile": "strict" }' };
const problemCount = (page) => page.getByRole('status', { name: 'Problem count' });

test('the project’s profile holds until another is chosen, in the page and its links @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files, active: A });
  await expect(problemCount(page)).toHaveText('1 error');
  await expect(profileSelect(page).locator(':checked')).toHaveText('Project: strict');
  expect((await sharedState(page)).profile).toBeUndefined();

  await profileSelect(page).selectOption('default');
  await expect(problemCount(page)).toHaveText('1 warning');
  expect((await sharedState(page)).profile).toBe('default');
  await page.reload();
  await expect(problemCount(page)).toHaveText('1 warning');
  await profileSelect(page).selectOption('project');
  await expect(problemCount(page)).toHaveText('1 error');
});

test('Allow silences a problem, as one step', async ({ page }) => {
  await openPlayground(page, { files, active: A });
  await moveTo(page, TEXT.split('\n').length - 1, 14);
  await press(page, 'ControlOrMeta+.');
  await expect(page.locator('.action-widget').getByRole('option').last()).toContainText(
    'Allow ‘dangling-reference’ here',
  );
  await press(page, 'ArrowDown', 'Enter');
  await expect(problemCount(page)).toHaveText('No problems');
  await press(page, 'ControlOrMeta+z');
  await expect(tree(page, 'Problems').getByRole('treeitem')).toContainText([/dangling-reference/]);
});

test('settings are typed with Enter accepting each word', async ({ page }) => {
  await openPlayground(page, {
    files: { ...files, 'alp-playground.json': '' },
    active: 'alp-playground.json',
  });
  await clickEditor(page);
  for (const [typed, label] of [
    ['{\n"pro', 'profile'],
    ['str', 'strict'],
  ]) {
    await page.keyboard.type(typed);
    await expectSuggested(page, label);
    await press(page, 'Enter');
  }
  await expect(profileSelect(page).locator(':checked')).toHaveText('Project: strict');
});
