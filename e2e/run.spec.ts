import type { Page } from '@playwright/test';
import { readFixtureFolder } from '../app/_build/fixtures';
import { violations } from './support/axe';
import { press } from './support/panes';
import { moveTo, openPlayground, sharedState } from './support/playground';
import { findBadTargets } from './support/targets';
import { expect, test } from './support/test';

const RELEASE = {
  files: readFixtureFolder('examples', 'release'),
  active: '.alp/workflows.alp',
  pane: 'run',
};

const pane = (page: Page) => page.getByRole('tabpanel', { name: 'Run', exact: true });
const button = (page: Page, name: string | RegExp) => pane(page).getByRole('button', { name, exact: true });
const row = (page: Page, name: string) => pane(page).getByRole('treeitem', { name: new RegExp(`^${name},`) });
const outcome = (page: Page) => pane(page).getByRole('status').first();

test('a workflow is made to fail, stepped through, edited and shared', async ({ page }) => {
  await openPlayground(page, RELEASE);
  await expect(outcome(page)).toContainText('The bottleneck is builder');
  await button(page, /^What to run/).click();
  await page.keyboard.type('release');
  await page.keyboard.press('Enter');
  await expect(outcome(page)).toContainText('Succeeded after 9m');
  await row(page, 'publish').click();
  await press(page, 'f', 'f');
  await expect(outcome(page)).toContainText('Succeeded after 16m');

  const time = pane(page).getByRole('slider', { name: 'Time' });
  await time.focus();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await expect(row(page, 'publish')).toHaveAccessibleName(/waiting, wait for retry 2/);
  await expect(pane(page).locator('[aria-current=step]')).toContainText('Retry 2 of 3 follows in 2m');
  expect(await violations(page)).toEqual([]);

  await moveTo(page, 10, 10);
  await page.keyboard.press('Shift+End');
  await page.keyboard.press('Backspace');
  await expect(pane(page)).toContainText('This is the last run that could be played.');
  await expect(outcome(page)).toContainText('Succeeded after 16m');
  await page.keyboard.insertText(': 2m');
  await expect(time).toHaveAttribute('aria-valuetext', '12m of 19m');

  await button(page, 'Play').click();
  await expect(time).toHaveAttribute('aria-valuetext', '19m of 19m');
  await expect(button(page, 'Play')).toBeFocused();
  expect((await sharedState(page)).inputs).toEqual({
    'run.workflow': ['release'],
    'run.fail': ['publish=2'],
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test("a check is made to fail, and the task's report says so", async ({ page }) => {
    await openPlayground(page, { ...RELEASE, inputs: { 'run.task': ['test'], 'run.fail': ['gone'] } });
    await page.getByRole('tab', { name: 'Run', exact: true }).tap();
    await button(page, 'Remove: gone is not in this run').tap();
    await row(page, 'npm test').tap();
    await button(page, 'Always').tap();
    await expect(outcome(page)).toContainText('Failed after 30m It used 10 of 10 iterations.');
    await expect(pane(page)).toContainText('Overall: FAIL');
    expect(await violations(page)).toEqual([]);
    expect(await findBadTargets(pane(page), { top: 0, right: 0, bottom: 0, left: 0 })).toEqual([]);
  });
});
