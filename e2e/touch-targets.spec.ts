import type { Page } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import { summary } from './support/host';
import { task } from './support/panes';
import { part } from './support/playground';
import { findBadTargets } from './support/targets';
import { expect, test } from './support/test';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const INSETS = { top: 47, right: 0, bottom: 34, left: 0 };
const TREE = {
  files: {
    '.alp/a.alp': task('a').replace('low', 'lwo') + task('b', '  depends_on: [-> a]\n') + task('b'),
    '.context/tasks/planned/a.md': '---\ntitle: A\ntype: task\nstatus: planned\nid: TASK-001\n---\n',
  },
};

test.beforeEach(async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: INSETS });
});

async function measure(page: Page, name: string, within = page.locator('body')): Promise<void> {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  expect.soft(await findBadTargets(within, INSETS), name).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
}

test('every control of the playground fits a finger, clear of the edges', async ({ page }) => {
  await page.goto(`./${encodeLink(TREE)}`);
  await expect(page.getByRole('tab', { name: /Problems \d/ })).toBeVisible();
  expect((await page.getByRole('banner').boundingBox()).height, 'the header is one row').toBeLessThan(60);
  const contents = {
    Files: page.getByText('Load order'),
    Editor: page.getByRole('button', { name: 'Format' }),
    Problems: page.getByRole('button', { name: 'Show why' }),
    AST: part(page, 'Inspector').getByRole('treeitem'),
    Objects: part(page, 'Inspector').getByRole('option'),
    Graph: page.getByRole('button', { name: 'Zoom in' }),
    Try: page.getByText('Names in scope'),
    Board: part(page, 'Inspector').getByRole('option'),
    Compare: page.getByRole('button', { name: 'Paste output' }),
  };
  for (const [name, content] of Object.entries(contents)) {
    await page.getByRole('tablist', { name: 'Parts' }).getByRole('tab', { name }).tap();
    await content.first().waitFor();
    await measure(page, name);
  }

  for (const name of ['site menu', 'Examples', 'Theme', 'Drafts', 'Report', 'Share', 'Search']) {
    await page.getByRole('banner').getByRole('button', { name }).tap();
    const popup = page.locator('dialog[open], :popover-open:not([role=status])');
    await expect(popup).toBeVisible();
    await measure(page, name, popup);
    await page.keyboard.press('Escape');
    await expect(popup).toBeHidden();
  }

  await page.getByRole('tab', { name: 'Files' }).tap();
  await page.getByRole('button', { name: 'Delete' }).tap();
  await expect(part(page, 'Notices')).toContainText('Deleted');
  await measure(page, 'a notice');
});

test('so does every control of the other pages', async ({ page }) => {
  await page.goto(`embed/${encodeLink(TREE)}`);
  await expect(summary(page)).toBeVisible();
  await measure(page, 'an embed');
  for (const route of ['learn/', 'learn/cycles/', 'offline/', 'compliance/', 'reference/limits/']) {
    await page.goto(route);
    if (route === 'compliance/') await page.getByRole('table').first().waitFor();
    await measure(page, route);
  }
});
