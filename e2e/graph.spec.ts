import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { listExamples, readExample } from '../app/_build/examples';
import { slowIfDark, violations } from './support/axe';
import { press } from './support/panes';
import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const work = (id: string, status: string, ...needs: string[]) =>
  `@task ${id}\n  name: "Work"\n  status: ${status}\n  priority: low\n  depends_on: [${needs.map((need) => `-> ${need}`).join(', ')}]\n`;

const RELEASE = [
  work('plan', '[x]'),
  work('build', '[~]', 'plan'),
  work('ship', '[ ]', 'build'),
  work('docs', '[ ]', 'plan | requires'),
].join('');

const pane = (page: Page) => part(page, 'Inspector');
const drawing = (page: Page) => pane(page).getByRole('listbox');
const nodes = (page: Page) => drawing(page).getByRole('option');
const node = (page: Page, title: string) =>
  drawing(page).getByRole('option', { name: new RegExp(`^${title},`) });
const details = (page: Page) => page.getByRole('region', { name: 'Selected node' });
const legend = (page: Page) => pane(page).getByRole('list', { name: 'Legend' }).getByRole('listitem');
const tally = (page: Page) => pane(page).getByRole('status');

const openText = (page: Page, text: string) =>
  openPlayground(page, { files: { 'a.alp': text }, pane: 'graph' });
const openExample = (page: Page, name: string) =>
  openPlayground(page, {
    ...readExample(listExamples().find((example) => example.name === name)),
    pane: 'graph',
  });

async function downloaded(page: Page, item: string): Promise<string> {
  await pane(page).getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: item }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('waves are rows in a tall pane; status, edge type and the critical path need no colour @no-monaco', async ({
  page,
}) => {
  await openText(page, RELEASE);
  const wave = (number: number) => drawing(page).getByRole('group', { name: `Wave ${number}` });
  await expect(wave(2).getByRole('option')).toHaveCount(2);
  const [plan, build, docs, ship] = await Promise.all(
    ['plan', 'build', 'docs', 'ship'].map((id) => node(page, id).locator('rect').first().boundingBox()),
  );
  expect(build.y + build.height / 2).toBeCloseTo(docs.y + docs.height / 2);
  expect(plan.y + plan.height).toBeLessThan(build.y);
  expect(build.y + build.height).toBeLessThan(ship.y);

  await expect(node(page, 'build').locator('text').last()).toHaveText('[~] in progress');
  await expect(node(page, 'docs').locator('text').last()).toHaveText('[ ] ready');
  await expect(legend(page)).toHaveText(['blocks', 'requires', 'on the critical path']);
  await expect(drawing(page).locator('[data-line=dashed] path').first()).toHaveCSS(
    'stroke-dasharray',
    '6px, 3px',
  );
  await expect(drawing(page).getByRole('option', { name: 'on the critical path' })).toHaveCount(3);
});

test('the graph is whole, with text of 9 px or more, in any pane, until the user zooms @no-monaco @isolated', async ({
  page,
}) => {
  const measure = () =>
    drawing(page).evaluate((frame) => {
      const room = frame.getBoundingClientRect();
      const boxes = [...frame.querySelectorAll('[role=option] > rect')].map((box) =>
        box.getBoundingClientRect(),
      );
      const sizes = [...frame.querySelectorAll('text')].map(
        (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      );
      const [first, last] = [boxes[0], boxes.at(-1)];
      return {
        isWhole: boxes.every(
          (box) =>
            box.left >= room.left &&
            box.right <= room.right &&
            box.top >= room.top &&
            box.bottom <= room.bottom,
        ),
        isReadable: Math.min(...sizes) >= 9,
        flow: last.x - first.x > last.y - first.y ? 'across' : 'down',
      };
    });
  const expectWhole = (flow: string) =>
    expect.poll(measure).toEqual({ isWhole: true, isReadable: true, flow });

  await openExample(page, 'first-project');
  await expectWhole('down');
  await page.getByRole('button', { name: 'Enlarge the graph' }).click();
  await expectWhole('across');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('tab', { name: 'Graph' }).click();
  await expectWhole('down');

  await drawing(page).press('-');
  const getWidth = async () => (await nodes(page).first().boundingBox()).width;
  const zoomed = await getWidth();
  await page.clock.install();
  await page.setViewportSize({ width: 780, height: 400 });
  await page.clock.runFor(2000);
  expect(await getWidth()).toBeCloseTo(zoomed);
  expect((await measure()).flow).toBe('down');
});

test('a click selects the source, and marks what is upstream and downstream', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '', 'b.alp': RELEASE }, active: 'a.alp', pane: 'graph' });
  await node(page, 'build').click();
  await expect(node(page, 'plan')).toHaveAttribute('data-relation', 'upstream');
  await expect(node(page, 'ship')).toHaveAttribute('data-relation', 'downstream');
  await expect(node(page, 'docs')).toHaveAttribute('data-relation', 'apart');
  await expect(details(page).getByRole('list', { name: 'Upstream' })).toContainText('plan');
  expect(await sharedState(page)).toMatchObject({ active: 'b.alp', selection: { line: 6 } });

  await details(page).getByRole('list', { name: 'Downstream' }).getByRole('button').click();
  await expect(details(page).getByRole('list', { name: 'Held up by' })).toContainText('build must be done');
});

test('the keyboard reaches nodes, their neighbourhood and their source', async ({ page }) => {
  await openText(page, RELEASE);
  await drawing(page).focus();
  await press(page, 'End', 'ArrowUp');
  await expect(details(page).getByRole('heading', { level: 2 })).toHaveText('build');
  await press(page, 'n');
  await expect(tally(page)).toHaveText('3 of 4 tasks');
  await press(page, 'Enter');
  await expect(page.locator('.monaco-editor.focused')).toBeVisible();
  expect(await sharedState(page)).toMatchObject({ selection: { line: 6 } });
});

test('typing, spaces included, redraws the graph and shows a cycle as it closes', async ({ page }) => {
  await openText(page, RELEASE);
  await moveTo(page, 5, 16);
  await page.keyboard.type('-> ship');
  await expect(editorText(page)).toContainText('depends_on: [-> ship]');
  await expect(drawing(page).getByRole('option', { name: 'in a cycle' })).toHaveCount(3);
  await expect(drawing(page).getByRole('group', { name: 'After a cycle' })).toContainText('docs');
  await expect(legend(page).last()).toHaveText('in a cycle');
});

test('1,000 tasks stay legible through filters and neighbourhoods @slow', async ({ page }) => {
  const tasks = Array.from({ length: 1000 }, (_, at) =>
    work(`t${at}`, at < 50 ? '[x]' : '[ ]', ...(at < 50 ? [] : [`t${at - 50}`])),
  );
  await openText(page, tasks.join(''));
  await expect(tally(page)).toHaveText('100 of 1,000 tasks');
  expect((await node(page, 't0').locator('text').first().boundingBox()).height).toBeGreaterThan(11);
  await pane(page).getByRole('button', { name: 'Show more' }).click();
  await expect(nodes(page)).toHaveCount(200);

  await pane(page).getByLabel('Filter by status').selectOption('ready');
  await expect(nodes(page)).toHaveCount(50);
  await pane(page).getByLabel('Filter by id or name').fill('t777');
  await pane(page).getByRole('button', { name: 'Clear the filters' }).click();
  await pane(page).getByLabel('Filter by id or name').fill('t777');
  await node(page, 't777').click();
  await expect(editorText(page)).toContainText('@task t777');
  await details(page).getByRole('button', { name: 'Neighbourhood' }).click();
  await expect(nodes(page)).toHaveText([/^t727/, /^t777/, /^t827/]);
  await pane(page).getByLabel('Reach').selectOption('All the way');
  await expect(tally(page)).toHaveText('20 of 1,000 tasks');
  await expect(node(page, 't777')).toBeInViewport();
});

test("draws a workflow's steps and a feature's place in the lifecycle", async ({ page }) => {
  await openExample(page, 'full');
  await pane(page).getByLabel('Diagram').selectOption({ label: 'Workflow: release' });
  await expect(drawing(page).getByRole('group', { name: 'parallel: build' }).getByRole('option')).toHaveText([
    /hold-seats/,
    /sign-tickets/,
  ]);
  await node(page, 'Go live').click();
  await expect(details(page)).toContainText("project.state == 'review' is false now");
  await expect(editorText(page)).toContainText('name: "Go live"');

  await page.goto('about:blank');
  await openText(page, '@feature f\n  lifecycle_stage: verify\n');
  await expect(pane(page)).toContainText('It is at verify and may move to complete, refactor or implement.');
  await expect(node(page, 'verify')).toHaveAccessibleName(/now/);
  await expect(node(page, 'verify')).toBeInViewport();
});

test('draws the tasks of an Aegis tree @no-monaco', async ({ page }) => {
  await openExample(page, 'aegis');
  await expect(node(page, 'TASK-003')).toHaveAccessibleName(/Trail photos, \[!\] on hold, from TASK-001/);
  await node(page, 'TASK-004').click();
  await expect(details(page)).toContainText('It has to wait: TASK-002 is active.');
  await expect(editorText(page)).toContainText('id: TASK-004');
});

test('exports what is drawn as Mermaid and as an SVG that needs no stylesheet @no-monaco', async ({
  page,
}) => {
  await openText(page, RELEASE);
  await pane(page).getByLabel('Filter by status').selectOption('on the critical path');
  await expect(nodes(page)).toHaveCount(3);
  const mermaid = await downloaded(page, 'Download Mermaid');
  expect(mermaid).toMatch(/^flowchart TB\n.*"plan.*\n.*"build.*\n.*"ship.*\n {2}n0 ==> n1\n {2}n1 ==> n2\n$/);
  await pane(page).getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: 'Copy as Mermaid' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(mermaid);

  const fill = await node(page, 'plan')
    .locator('rect')
    .evaluate((box) => getComputedStyle(box).fill);
  const body = await downloaded(page, 'Download SVG');
  await page.route('**/graph.svg', (route) => route.fulfill({ body, contentType: 'image/svg+xml' }));
  await page.goto('graph.svg');
  await expect(page.locator('text', { hasText: /^(Wave 3|ship|on the critical path)$/ })).toHaveCount(3);
  await expect(page.locator('g:has(> title) > rect').first()).toHaveCSS('fill', fill);
});

test('markup in ids and names stays text, on the page and in both exports @no-monaco', async ({ page }) => {
  const [id, name] = ['<img src=x>', '</text><b>&amp;]]>\u0001\uFFFF'];
  await openText(page, `@task\n  id: "${id}"\n  name: "${name}"\n  status: [!] <i>why</i>\n`);
  await nodes(page).click();
  await expect(details(page).getByRole('heading', { level: 2 })).toHaveText(id);
  await expect(details(page)).toContainText('<i>why</i>');
  await expect(pane(page).locator('img, b, i')).toHaveCount(0);
  expect((await downloaded(page, 'Download Mermaid')).replaceAll('<br>', '')).not.toMatch(/[<>&]/);

  const svg = await page.evaluate(
    (text) => {
      const file = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        foreign: file.querySelectorAll('parsererror, img, b, i').length,
        text: file.documentElement.textContent,
      };
    },
    await downloaded(page, 'Download SVG'),
  );
  expect(svg).toEqual({ foreign: 0, text: expect.stringContaining(`${id}\n</text><b>&amp;]]>`) });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme @no-monaco${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openExample(page, 'first-project');
    await nodes(page).nth(1).click();
    await expect(details(page)).toBeVisible();
    expect(await violations(page, { within: '[aria-label=Inspector]' })).toEqual([]);
  });
}

test('an enlarged graph gives way to the editor on request, for another pane, and to show a source', async ({
  page,
}) => {
  await openText(page, RELEASE);
  const waysBack = [
    () => page.getByRole('button', { name: 'Show the editor again' }).click(),
    () => node(page, 'build').dblclick(),
    () => page.getByRole('tab', { name: 'AST' }).click(),
  ];
  for (const goBack of waysBack) {
    await page.getByRole('button', { name: 'Enlarge the graph' }).click();
    await expect(part(page, 'Editor')).toBeHidden();
    expect((await pane(page).boundingBox()).width).toBe(page.viewportSize().width);
    await goBack();
    await expect(part(page, 'Editor')).toBeVisible();
  }
});
