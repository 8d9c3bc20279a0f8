import type { Page } from '@playwright/test';
import { slowIfDark, violations } from './support/axe';
import { card, column, dialog, expectColumns } from './support/board';
import { fileRow, press } from './support/panes';
import { editorText, moveTo, openPlayground, part, waitForPlayground } from './support/playground';
import { expect, test } from './support/test';

const goals = (page: Page) => page.getByRole('region', { name: 'Goals' });
const met = (page: Page) => goals(page).getByRole('img', { name: 'Met:' });

async function openLesson(page: Page, slug: string): Promise<void> {
  await page.goto(`./learn/${slug}/`);
  await waitForPlayground(page);
}

async function addLine(page: Page, line: string): Promise<void> {
  await moveTo(page, 3);
  await press(page, 'End', 'Enter');
  await page.keyboard.type(line);
  await press(page, 'Escape');
}

test('a lesson is completed by typing, and the course remembers it', async ({ page }) => {
  await page.goto('./learn/');
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(page).toHaveURL(/\/learn\/first-project\/$/);
  await expect(goals(page)).toContainText('0 of 3 met');
  await addLine(page, 'version: 0.2.0');
  await expect(goals(page)).toContainText('version reads as 0.2.0');
  await press(page, 'Backspace', 'Backspace', 'Backspace');
  await page.keyboard.type('1.0');
  await expect(met(page)).toHaveCount(1);
  await addLine(page, 'state: planning');
  await expect(met(page)).toHaveCount(3);
  await expect(page.getByRole('status', { name: 'Progress' })).toContainText('Lesson complete');

  await goals(page).getByRole('link', { name: 'Next lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blocks and indentation');
  await expect(editorText(page)).toContainText('small-modules');
  await expect(met(page)).toHaveCount(0);

  await page.goto('./learn/');
  await expect(page.getByRole('link', { name: 'A first project' })).toContainText('Done');
  await expect(page.getByRole('link', { name: 'Continue: Blocks and indentation' })).toBeVisible();
  await page.getByRole('button', { name: 'Start over' }).click();
  await page.getByRole('button', { name: 'Forget my progress' }).click();
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(goals(page)).toContainText('0 of 3 met');
});

test('Enter and Backspace move by two spaces, however the cursor got there', async ({ page }) => {
  await openLesson(page, 'lists-and-maps');
  await moveTo(page, 6);
  await press(page, 'End');
  await page.keyboard.type('\n- Write tests\n');
  await press(page, 'Backspace');
  await page.keyboard.type('permissions: [read, write, execute]\nlimits:\nmax_concurrent_tasks: 2');
  await expect(goals(page)).toContainText('Lesson complete');
});

test('after the first key of an item, Enter lines up the next', async ({ page }) => {
  await openLesson(page, 'workflows');
  await moveTo(page, 8);
  await press(page, 'End', 'Enter', 'Backspace');
  await page.keyboard.type('- name: Review it\nagent: -> checker');
  await expect(met(page)).toHaveCount(1);
  await expect(part(page, 'Problems')).toContainText('No problems');
});

for (const slug of ['memory-and-decisions', 'context']) {
  test(`the lesson ${slug} opens Try at the context, with its tab in full view @no-monaco`, async ({
    page,
  }) => {
    await openLesson(page, slug);
    const tab = page.getByRole('tab', { name: 'Context', selected: true });
    await expect(tab).toBeInViewport({ ratio: 0.99 });
  });
}

test('edits outlive a reload, stay out of the playground, and Reset can be undone', async ({ page }) => {
  await openLesson(page, 'first-project');
  await addLine(page, 'version: 0.1.0');
  await expect(met(page)).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'alp-playground:asked-to-persist',
    'alp-playground:lesson:v1:first-project',
  ]);
  await openPlayground(page);
  await expect(editorText(page)).not.toContainText('id: toolshed');

  await openLesson(page, 'first-project');
  await expect(editorText(page)).toContainText('version: 0.1.0');
  await goals(page).getByRole('button', { name: 'Reset' }).click();
  await expect(editorText(page)).not.toContainText('version');
  await expect(met(page)).toHaveCount(0);
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expect(met(page)).toHaveCount(1);
});

test('a renamed file meets a goal and is remembered @no-monaco', async ({ page }) => {
  await openLesson(page, 'the-alp-directory');
  await fileRow(page, '.alp/misc.alp').click();
  await fileRow(page, '.alp/misc.alp').press('F2');
  await page.getByRole('dialog').getByRole('textbox').fill('constraints.alp');
  await press(page, 'Enter');
  await expect(met(page)).toHaveCount(1);
  await page.reload();
  await expect(met(page)).toHaveCount(1);
  await expect(fileRow(page, '.alp/misc.alp')).toHaveCount(0);
});

test('Fix all does its part of the lesson on portability, and another profile does no more', async ({
  page,
}) => {
  await openLesson(page, 'making-it-portable');
  const problems = part(page, 'Problems');
  await expect(problems).toContainText('portable-inline-id');
  await expect(goals(page)).toContainText('0 of 4 met');
  const fixAll = problems.getByRole('button', { name: 'Fix all' });
  await expect(fixAll).toBeEnabled();
  await fixAll.click();
  await expect(goals(page)).toContainText('2 of 4 met');
  await expect(problems).toContainText('portable-status');
  await problems.getByRole('combobox', { name: 'Profile' }).selectOption('default');
  await expect(problems).toContainText('No problems');
  await expect(goals(page)).toContainText('2 of 4 met');
});

test('the last lesson is completed on the board, as its hint says @no-monaco', async ({ page }) => {
  await openLesson(page, 'aegis-board');
  await page.getByRole('button', { name: 'Plan to tasks' }).click();
  await page.getByRole('button', { name: 'Create 1 task' }).click();
  await expect(met(page)).toHaveCount(1);
  await card(page, 'Print a label').dragTo(column(page, 'Completed'));
  await expect(met(page)).toHaveCount(2);
  await card(page, 'Label the shed').dragTo(column(page, 'Active'));
  await expectColumns(page, { Active: ['Label'], Completed: ['Number', 'Print'] });
  await card(page, 'Label the shed').dragTo(column(page, 'Hold'));
  await dialog(page).getByRole('textbox').fill('More labels');
  await press(page, 'Enter');
  await expect(goals(page)).toContainText('Lesson complete');
});

test('the hint and the solution leave the work and the progress as they were', async ({ page }) => {
  await openLesson(page, 'first-project');
  await addLine(page, 'version: 7.0.0');
  await goals(page).getByText('Hint').click();
  await expect(goals(page).getByText('Add two lines')).toBeVisible();
  await goals(page).getByText('Solution').click();
  await expect(goals(page).getByRole('figure')).toContainText('state: planning');
  await page.getByRole('button', { name: 'See it running' }).click();
  await expect(page.getByRole('region', { name: 'Solution' })).toContainText('state: planning');
  await page.getByRole('button', { name: 'Back to my work' }).click();
  await expect(editorText(page)).toContainText('version: 7.0.0');
  await expect(goals(page)).toContainText('0 of 3 met');
});

test('a copy of the work opens in the playground', async ({ page, context }) => {
  await openLesson(page, 'first-project');
  await addLine(page, 'version: 7.0.0');
  const opened = context.waitForEvent('page');
  await page.getByRole('button', { name: 'Open a copy in the playground' }).click();
  await expect(editorText(await opened)).toContainText('version: 7.0.0');
});

test('with storage full, the page says so and keeps the work between lessons', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await openLesson(page, 'first-project');
  await addLine(page, 'version: 0.1.0');
  await expect(page.getByText("This browser's storage is full")).toBeVisible();
  await page.getByRole('link', { name: 'Next: Blocks' }).click();
  await page.getByRole('link', { name: 'Previous: A first project' }).click();
  await expect(met(page)).toHaveCount(1);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the course, in ${colorScheme}${slowIfDark(colorScheme)}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openLesson(page, 'first-project');
    await addLine(page, 'version: 0.1.0');
    await expect(met(page)).toHaveCount(1);
    for (const name of ['Hint', 'Solution']) await goals(page).getByText(name).click();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByText('Begun')).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson can be read, with its goals and hint', async ({ page }) => {
    await page.goto('./learn/cycles/');
    await expect(page.getByRole('article')).toContainText('wait for each other in a ring');
    await expect(goals(page)).toContainText('Break the cycle');
    await goals(page).getByText('Hint').click();
    await expect(goals(page).getByText('Due dates can be worked out')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('the open goal stays above the editor, and nothing overflows', async ({ page }) => {
    await page.goto('./learn/first-project/');
    await expect(goals(page)).toContainText('0 of 3 met');
    const text = page.getByRole('textbox', { name: 'Text of' });
    await text.fill(`${await text.inputValue()}  version: 0.1.0\n`);
    await expect(page.getByText('Set its state to planning').last()).toBeInViewport();
    await text.fill(`${await text.inputValue()}  state: planning\n`);
    await expect(page.getByRole('link', { name: 'Next lesson' }).last()).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await violations(page)).toEqual([]);
  });
});
