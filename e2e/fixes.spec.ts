import { encodeLink } from '../lib/share/link';
import { violations } from './support/axe';
import { complete, expectSuggested, expectText, openFile, pointAt, quickFix } from './support/language';
import { PROJECT, press, task, tree } from './support/panes';
import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const A = '.alp/features/a.alp';
const treeWith = (text, more = {}) => ({
  files: { '.alp/project.alp': PROJECT, [A]: text, ...more },
  active: A,
});
const problemRows = (page) => tree(page, 'Problems').getByRole('treeitem');
const expectFiles = (page) => expect.poll(async () => (await sharedState(page)).files);

test('builds a clean three-file project from nothing, by keyboard, completion and fixes', async ({
  page,
}) => {
  await page.goto(`./${encodeLink({ files: {}, profile: 'strict' })}`);
  await page.getByRole('button', { name: 'Create a file' }).press('Enter');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'agents.alp' })).toBeVisible();
  await page.keyboard.type('.alp/features/login.alp');
  await press(page, 'Tab', 'Space', 'Shift+Tab', 'Enter');
  await expect(editorText(page)).toContainText('@feature');
  await press(page, 'ControlOrMeta+p');
  await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
  await page.keyboard.type('login.alp\n');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'ControlOrMeta+a', 'Delete');
  await complete(page, '@tas', '@task');
  for (const text of ['login', 'Log in']) {
    await page.keyboard.type(text);
    await press(page, 'Tab');
  }
  await complete(page, '', '[ ]');
  await expectSuggested(page, 'medium');
  await press(page, 'Enter');
  await complete(page, 'own', 'owner');
  await page.keyboard.type('ann');
  await expect(problemRows(page).filter({ hasText: 'ann' })).toBeVisible();
  await quickFix(page, 'Create ‘@agent ann’ in ‘agents.alp’');
  await expect(openFile(page)).toHaveText('.alp/agents.alp');

  await expect(problemRows(page)).toHaveText([/missing-project-file/]);
  await tree(page, 'Problems').press('ControlOrMeta+.');
  await expect(page.getByRole('menuitem', { name: 'Create ‘project.alp’' })).toBeFocused();
  await press(page, 'Enter');

  await expect(part(page, 'Problems')).toContainText('Every file passes the strict profile.');
  const { files } = await sharedState(page);
  expect(Object.keys(files).sort()).toEqual([
    '.alp/agents.alp',
    '.alp/features/login.alp',
    '.alp/project.alp',
  ]);
  expect(files['.alp/features/login.alp']).toBe(
    '@task\n  id: login\n  name: "Log in"\n  status: [ ]\n  priority: medium\n  owner: -> ann',
  );
});

test('the lightbulb fixes a file with CRLF and emoji, and typing goes on from there', async ({ page }) => {
  const saved = (word) => `// 🌱\n${task('a', `  difficulty: ${word}\n`)}`.replaceAll('\n', '\r\n');
  await openPlayground(page, treeWith(saved('esay')));
  const lightbulb = page.locator('.monaco-editor [class*="codicon-"][class*="light"]');
  // Monaco asks for fixes once after the cursor stops, so a bulb that does not come needs another move.
  await expect(async () => {
    await moveTo(page, 6, 16);
    await expect(lightbulb).toBeVisible({ timeout: 5_000 });
  }).toPass({ timeout: 20_000 });
  await lightbulb.click();
  const fix = page.locator('.action-widget').getByText('Change to ‘easy’');
  expect(await fix.evaluate((title) => title.scrollWidth - title.clientWidth), 'the title is whole').toBe(0);
  // Monaco ignores the pointer in this list until it has moved.
  await fix.hover({ force: true });
  await fix.click();
  await expectText(page).toBe(saved('easy'));
  await page.keyboard.type(' // b');
  await expectText(page).toBe(saved('easy // b'));
});

test('a fix that creates a file is undone from the editor', async ({ page }) => {
  const state = treeWith(task('a', '  owner: -> ann\n'));
  await openPlayground(page, state);
  await moveTo(page, 5, 14);
  await quickFix(page, 'Create ‘@agent ann’');
  await expect(editorText(page)).toContainText('id: ann');
  await press(page, 'ControlOrMeta+z');
  await expect(openFile(page)).toHaveText(A);
  await expectFiles(page).toEqual(state.files);
});

test('the Problems pane is worked by keyboard, and keeps the focus after a fix', async ({ page }) => {
  await openPlayground(page, treeWith(task('a', '  difficulty: esay\n') + task('b', '  difficulty: hrad\n')));
  await tree(page, 'Problems').press('Tab');
  await press(page, 'Enter');
  await expect(page.getByRole('menuitem', { name: 'Change to ‘easy’' })).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await press(page, 'Enter');
  await expect(problemRows(page)).toHaveText([/hrad/]);
  await expect(tree(page, 'Problems')).toBeFocused();
  await press(page, 'ControlOrMeta+.', 'Enter');
  await expectText(page).toBe(task('a', '  difficulty: easy\n') + task('b', '  difficulty: hard\n'));
});

test('Fix all fixes ALP and Aegis files in one step, and leaves guesses', async ({ page }) => {
  const TEAM = '.context/plan/team.json';
  const state = treeWith(`# 🌱\n${task('a', '\tdifficulty: esay\n')}`, { [TEAM]: '{ "a": [1,] }\n' });
  await openPlayground(page, state);
  const fixAll = page.getByRole('button', { name: 'Fix all' });
  await fixAll.click();
  await expect(part(page, 'Notices')).toContainText('Fixed 3 problems in 2 files');
  await expectFiles(page).toMatchObject({
    [A]: `// 🌱\n${task('a', '  difficulty: esay\n')}`,
    [TEAM]: '{ "a": [1] }\n',
  });
  await expect(fixAll).toBeDisabled();
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expectFiles(page).toEqual(state.files);
});

test('a problem links to its page, in the pane and in the hover', async ({ page }) => {
  await openPlayground(page, treeWith(task('a', '  owner: -> nobody\n')));
  const route = /\/reference\/errors\/dangling-reference\/$/;
  await expect(problemRows(page).getByRole('link', { name: 'dangling-reference' })).toHaveAttribute(
    'href',
    route,
  );
  await pointAt(page, '-> nobody');
  await expect(page.locator('.monaco-hover a.code-link')).toHaveAttribute('href', route);
  await expect(page.locator('.monaco-hover .marker')).toContainText('‘nobody’');
  await expect(page.locator('.monaco-hover .marker')).not.toContainText('`');
  const opened = page.waitForEvent('popup');
  await problemRows(page).getByRole('link').click();
  await expect((await opened).getByRole('heading', { level: 1 })).toContainText('dangling-reference');
});

test('the editor’s list of fixes has room for a whole label, in a narrow window too', async ({ page }) => {
  await page.setViewportSize({ width: 520, height: 700 });
  const id = 'pay-the-monthly-invoices-of-every-supplier-on-time';
  await openPlayground(page, treeWith(task('a', `  depends_on: [-> ${id}]\n`)));
  await moveTo(page, 5, 20);
  await press(page, 'ControlOrMeta+.');
  const label = page.locator('.action-widget .title', { hasText: id });
  const spare = await label.evaluate((element) => {
    const text = new Range();
    text.selectNodeContents(element);
    return element.getBoundingClientRect().width - text.getBoundingClientRect().width;
  });
  expect(spare).toBeGreaterThan(1);
  await expect(label).toBeInViewport({ ratio: 1 });
});

test('formats by button and by key, and keeps the cursor with its text', async ({ page }) => {
  const untidy = '@task a  \r\n\r\n\r\n  name:    "🌱"';
  await openPlayground(page, treeWith(untidy));
  await page.getByRole('button', { name: 'Format' }).click();
  await expectText(page).toBe('@task a\r\n\r\n  name: "🌱"\r\n');
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expectText(page).toBe(untidy);

  await moveTo(page, 4, 13);
  await press(page, 'Shift+Alt+F');
  await expect(part(page, 'Editor')).toContainText('Ln 3, Col 10');
  await press(page, 'x');
  await expectText(page).toBe('@task a\r\n\r\n  name: "x🌱"\r\n');
  await press(page, 'Shift+Alt+F');
  await expect(part(page, 'Notices')).toContainText('a.alp is already formatted.');
});

test('leaves a file with a syntax error unformatted, and says why', async ({ page }) => {
  const broken = '@task a  \n  name: "Sow';
  await openPlayground(page, treeWith(broken));
  await moveTo(page, 1);
  await press(page, 'Shift+Alt+F');
  const notices = part(page, 'Notices');
  await expect(notices.getByRole('status')).toHaveText([
    /a\.alp was left alone: with 1 syntax error.*Line 2: /,
  ]);
  await notices.getByRole('button', { name: 'Show' }).click();
  await expect(part(page, 'Editor')).toContainText('Ln 2');
  await expectText(page).toBe(broken);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test('taps fix an ALP problem and an Aegis one, and format', async ({ page }) => {
    await page.goto(
      `./${encodeLink(treeWith(task('a', '  difficulty:   esay\n'), { '.context/roadmap.md': '# Roadmap\n' }))}`,
    );
    async function tapFix(problem, fix) {
      await page.getByRole('tab', { name: /Problems/ }).tap();
      await problemRows(page).filter({ hasText: problem }).getByRole('button', { name: 'Fix' }).tap();
      await page.getByRole('menuitem', { name: fix }).tap();
    }
    await tapFix('esay', 'Change to ‘easy’');
    await page.getByRole('tab', { name: 'Editor' }).tap();
    await page.getByRole('button', { name: 'Format' }).tap();
    await expect(page.getByRole('textbox')).toHaveValue(task('a', '  difficulty: easy\n'));
    await tapFix('current_state.md', 'Create');
    await expectFiles(page).toHaveProperty(['.context/current_state.md']);
  });
});
