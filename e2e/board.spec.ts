import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readFixtureFolder } from '../app/_build/fixtures';
import { analyze } from '../lib/analysis/analyze';
import { aegisTask, context, NOW } from '../lib/testing/aegis';
import { slowIfDark, violations } from './support/axe';
import { card, column, dialog, expectColumns, openBoard } from './support/board';
import { fileRow, press } from './support/panes';
import { editorText, isChunkWith, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const EXAMPLE = readFixtureFolder('examples', 'aegis');
const refusal = (page) => part(page, 'Inspector').getByRole('alert');
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('from a plan to tasks, through active and hold to completed, and on to ALP @no-monaco', async ({
  page,
}) => {
  const plan =
    '## Implementation\n### Phase 1: Dig\n- Lift the turf\n### Phase 2: Plant\n- Set out onions\n## Risks\n- Phase 2: Crows\n';
  await openBoard(page, { ...context(), 'planning_document.md': plan });
  await expect(part(page, 'Inspector')).toContainText('Documented edition');

  await button(page, 'Plan to tasks').click();
  await expect(dialog(page)).toContainText('TASK-002 · low priority · after TASK-001');
  await expect(dialog(page)).toContainText('Lift the turf');
  await expect(dialog(page)).toContainText('Line 7 is not taken for a phase. It stands under “Risks”.');
  await button(page, 'Create 2 tasks').click();
  await expectColumns(page, { Planned: ['Dig', 'Plant'] });

  await card(page, 'Plant').dragTo(column(page, 'Active'));
  await expect(refusal(page)).toHaveText(
    'TASK-002 cannot start until its dependencies are completed: TASK-001 is planned.',
  );
  await card(page, 'Dig').dragTo(column(page, 'Active'));
  await expectColumns(page, { Planned: ['Plant'], Active: ['Dig'] });
  await expect(refusal(page)).toBeEmpty();

  await card(page, 'Dig').dragTo(column(page, 'Hold'));
  await button(page, 'Put on hold').click();
  await expect(dialog(page)).toContainText('needs a reason');
  await page.getByLabel('What does it wait for?').fill('Frost');
  await press(page, 'Enter');
  await expect(column(page, 'Hold')).toContainText('Frost');
  await card(page, 'Dig').dragTo(column(page, 'Active'));
  await expectColumns(page, { Planned: ['Plant'], Active: ['Dig'] });
  await card(page, 'Dig').dragTo(column(page, 'Completed'));
  await expectColumns(page, { Planned: ['Plant'], Completed: ['Dig'] });

  await button(page, 'Plan to tasks').click();
  await expect(dialog(page)).toContainText('nothing to add');
  await press(page, 'Escape');

  const before = (await sharedState(page)).files;
  expect(before['.context/tasks/completed/01_dig.md']).toContain('status: completed\n');
  await button(page, 'Convert to ALP').click();
  await expect(page.getByRole('region', { name: 'What is kept as a comment' })).toContainText('memory_types');
  await expect(page.getByRole('region', { name: 'What it costs in portability' })).toContainText(
    'official tools',
  );
  await expect(page.getByRole('region', { name: 'Warnings in the result' })).toContainText('open-acceptance');
  await page.getByLabel('Project name').fill('Garden');
  await button(page, 'Convert').click();
  await expect(editorText(page)).toContainText('@task');
  const { files } = await sharedState(page);
  expect(files).toMatchObject(before);
  const { diagnostics, objects } = analyze({ files });
  // The task was completed with its step unticked, which ALP points out.
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'open-acceptance' }]);
  expect(objects.filter(({ _type }) => _type === 'project' || _type === 'task')).toMatchObject([
    { name: 'Garden' },
    { name: 'Dig', status: '[x]' },
    { name: 'Plant', status: '[ ]', depends_on: ['-> task-001'] },
  ]);

  await button(page, 'Undo').click();
  expect((await sharedState(page)).files).toEqual(before);
});

test('the keyboard moves a task, focus follows it, and each move is one undo', async ({ page }) => {
  await openBoard(page, EXAMPLE);
  await column(page, 'Planned').focus();
  await press(page, 'ArrowDown', '4');
  await expect(refusal(page)).toContainText('cannot go from planned to completed');

  await press(page, 'ArrowRight');
  await expect(editorText(page)).toContainText('title: Offline maps');
  await press(page, 'Space');
  await expect(page.getByRole('menuitem')).toHaveText([/Planned.*Not allowed/, /^Hold3$/, /^Completed4$/]);
  await press(page, 'ArrowDown', 'Enter');
  await page.keyboard.type('No phone to test on\n');
  await expect(column(page, 'Hold')).toContainText('No phone to test on');
  await expect(column(page, 'Hold')).toBeFocused();
  await press(page, '2');
  await expect(column(page, 'Active')).toContainText('Offline maps');
  await press(page, '4');
  await expect(column(page, 'Completed')).toContainText('Offline maps');
  await expect(column(page, 'Completed')).toBeFocused();
  await expect(editorText(page)).toContainText(`updated: ${NOW}`);

  await press(page, 'ControlOrMeta+z');
  await expect(column(page, 'Active')).toBeFocused();
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  expect((await sharedState(page)).files).toEqual(EXAMPLE);
});

test('a new tree and each kind of record is one undoable step', async ({ page }) => {
  const mine = { 'a.alp': '// mine\n' };
  await openPlayground(page, { files: mine, pane: 'board' });
  await button(page, 'Start a tree').click();
  await button(page, 'Create').click();
  await expect(editorText(page)).toContainText('Phase 1: Groundwork');
  for (const kind of ['task', 'session', 'decision']) {
    await part(page, 'Inspector').getByRole('button', { name: 'New' }).click();
    await page.getByRole('menuitem', { name: `New ${kind}` }).click();
    await expect(dialog(page)).toContainText(`.context/${kind}s/TEMPLATE.md`);
    await page.keyboard.type(`My ${kind}\n`);
    await expect(editorText(page)).toContainText(`id: ${kind.toUpperCase()}-001`);
  }
  await expectColumns(page, { Planned: ['My task'] });
  const { files } = await sharedState(page);
  expect(analyze({ files, profile: 'strict' }).diagnostics.filter(({ file }) => file !== 'a.alp')).toEqual(
    [],
  );

  await column(page, 'Planned').focus();
  await press(page, ...Array(4).fill('ControlOrMeta+z'));
  await expect(part(page, 'Inspector')).toContainText('No Aegis tree');
  expect((await sharedState(page)).files).toEqual(mine);
});

test('when the templates cannot be downloaded, the dialog says so and keeps what was typed @no-monaco', async ({
  page,
  faults,
}) => {
  await openBoard(page, context());
  await page.route('**/aegis.json', (route) => route.abort(), { times: 1 });
  await part(page, 'Inspector').getByRole('button', { name: 'New' }).click();
  await page.getByRole('menuitem', { name: 'New task' }).click();
  await page.keyboard.type('Dig\n');
  await expect(dialog(page)).toContainText('could not be downloaded');
  await press(page, 'Enter');
  await expectColumns(page, { Planned: ['Dig'] });
  expect(faults.splice(0)).toEqual(['console error: Failed to load resource: net::ERR_FAILED']);
});

test("a new task goes into the chosen feature, after a preview of the template's changes @no-monaco", async ({
  page,
}) => {
  await openBoard(
    page,
    context({
      'features/oven/README.md': '',
      'templates/task.md': '---\nrelates_to: [TASK-000]\n---\n# Task: [Title]\n',
    }),
  );
  await part(page, 'Inspector').getByRole('button', { name: 'New' }).click();
  await page.getByRole('menuitem', { name: 'New task' }).click();
  await page.keyboard.type('Rye');
  await expect(dialog(page)).toContainText('relates_to: [TASK-000] becomes relates_to: []');
  await dialog(page).getByLabel('In the folder').selectOption('features/oven/');
  await button(page, 'Create').click();
  await expect(page.getByRole('option', { name: /Rye OVEN-TASK-001 in oven/ })).toBeVisible();
});

test('a list of phases is chosen, and a later run mends the chain in one step @no-monaco', async ({
  page,
}) => {
  const plan =
    '## Phase 1: Dig\n## Phase 2: Rake\n## Phase 3: Sow\n## Dates\n- Week 1: Plan\n- Week 2: Buy\n';
  const files = context({
    'planning_document.md': plan,
    'tasks/planned/01_dig.md': aegisTask('A', { title: 'Dig', phase: '"Phase 1: Dig"' }),
    'tasks/planned/02_sow.md': aegisTask('B', { title: 'Sow', phase: '"Phase 2: Sow"', dependencies: '[A]' }),
  });
  await openBoard(page, files);
  await button(page, 'Plan to tasks').click();
  await dialog(page).getByRole('combobox').selectOption({ index: 1 });
  await expect(button(page, 'Create 2 tasks')).toBeVisible();
  await dialog(page).getByRole('combobox').selectOption({ index: 0 });
  await expect(dialog(page)).toContainText('It now waits for TASK-001, in place of A.');
  await button(page, 'Create 1 task and update 1').click();
  await expectColumns(page, { Planned: ['Rake', 'Dig', 'Sow'] });
  await button(page, 'Undo').click();
  await expectColumns(page, { Planned: ['Dig', 'Sow'] });
  expect((await sharedState(page)).files).toEqual(files);
});

test('opening a folder also reads the plan at its root @no-monaco', async ({ page }, info) => {
  const plan = '## Implementation\n### Phase 1: Dig\n';
  const taken = { ...context(), 'planning_document.md': plan };
  for (const [path, text] of Object.entries({ ...taken, 'docs/planning_document.md': plan })) {
    mkdirSync(dirname(info.outputPath('garden', path)), { recursive: true });
    writeFileSync(info.outputPath('garden', path), text);
  }
  await openBoard(page, EXAMPLE);
  await page.locator('input[webkitdirectory]').setInputFiles(info.outputPath('garden'));
  await expectColumns(page, {});
  expect((await sharedState(page)).files).toEqual(taken);
  await button(page, 'Plan to tasks').click();
  await expect(button(page, 'Create 1 task')).toBeVisible();
});

test('the memory view groups files, and opens them @no-monaco', async ({ page }) => {
  await openBoard(page, EXAMPLE);
  await page.getByRole('tab', { name: 'Memory' }).click();
  const memory = page.getByRole('tree', { name: 'Memory' });
  await expect(memory.getByRole('treeitem', { level: 1 })).toHaveText([
    /^semantic \(4\)/,
    /^procedural \(4\)/,
    /^working \(2\)/,
    /^episodic \(2\)/,
  ]);
  await memory.focus();
  await press(page, 'End');
  await expect(editorText(page)).toContainText('id: SESSION-001');
  await expect(part(page, 'Files')).toContainText('6 of 10');
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await expect(memory).not.toContainText('First tiles');
});

test('the board follows the open file to its tree, and names the edition @no-monaco', async ({ page }) => {
  const later = 'web/.context/tasks/planned/a.md';
  await openBoard(page, { ...context(), [later]: aegisTask('A', { type: 'task', title: 'Site' }) });
  await fileRow(page, later).click();
  await expectColumns(page, { Planned: ['Site'] });
  await expect(part(page, 'Inspector')).toContainText('Later edition');
  await part(page, 'Inspector').getByRole('button', { name: 'web/.context/' }).click();
  await page.getByRole('menuitemradio', { name: '.context/', exact: true }).click();
  await expect(part(page, 'Inspector')).toContainText('Documented edition');
});

test('Markdown and HTML from a file stay text @no-monaco', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)> **bold**';
  const files = context({
    'tasks/hold/a.md': aegisTask('A', {
      title: markup,
      status: 'hold',
      hold_reason: markup,
      priority: markup,
    }),
    'planning_document.md': `## Implementation\n### Phase 1: <i>x</i>\n- ${markup}\n`,
  });
  await openBoard(page, files);
  await expect(column(page, 'Hold')).toContainText(markup);
  for (const name of ['Plan to tasks', 'Convert to ALP']) {
    await button(page, name).click();
    await expect(dialog(page)).toContainText(markup);
    await expect(part(page, 'Inspector').locator('img, i, b')).toHaveCount(0);
    await press(page, 'Escape');
  }
});

test('a long column draws only the cards on screen @no-monaco', async ({ page }) => {
  const tasks = Array.from({ length: 1000 }, (_, at) => [
    `tasks/planned/${1000 + at}.md`,
    aegisTask(`T${at}`),
  ]);
  await openBoard(page, context(Object.fromEntries(tasks)));
  await column(page, 'Planned').focus();
  await press(page, 'End');
  await expect(card(page, 'T999')).toBeInViewport();
  expect(await column(page, 'Planned').getByRole('option').count()).toBeLessThan(30);
});

test('YAML is downloaded only when a tree needs it @isolated', async ({ page, context: browser }) => {
  const holdsYaml = isChunkWith('TAB_AS_INDENT');
  const downloads: string[] = [];
  browser.on('request', (request) => holdsYaml(new URL(request.url())) && downloads.push(request.url()));
  await openPlayground(page, { files: { 'a.alp': '// ALP alone\n' }, pane: 'board' });
  await expect(part(page, 'Inspector')).toContainText('No Aegis tree');
  expect(downloads).toEqual([]);
  await button(page, 'Examples').click();
  await page.getByRole('menuitem', { name: 'Aegis project memory' }).click();
  await expect(card(page, 'Offline maps')).toBeVisible();
  expect(downloads).not.toEqual([]);
});

for (const [colorScheme, width] of [
  ['light', 1360],
  ['dark', 390],
] as const) {
  test(`axe finds nothing on the board or in its dialogs, ${colorScheme} and ${width} wide${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openBoard(page, EXAMPLE);
    await page.setViewportSize({ width, height: 820 });
    await page.getByRole('tab', { name: 'Board' }).click();
    await card(page, 'Route finder').click();
    await button(page, 'Move to').click();
    await page.getByRole('menuitem', { name: 'Active' }).click();
    await expect(refusal(page)).toContainText('TASK-002 is active');
    expect(await violations(page)).toEqual([]);
    for (const name of ['Plan to tasks', 'Convert to ALP']) {
      await button(page, name).click();
      await expect(dialog(page).getByRole('list').first()).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await press(page, 'Escape');
    }
    await page.getByRole('tab', { name: 'Memory' }).click();
    await expect(page.getByRole('treeitem', { name: 'First tiles' })).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}
