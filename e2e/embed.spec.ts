import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readFixtureFolder } from '../app/_build/fixtures';
import { encodeLink } from '../lib/share/link';
import { slowIfDark, violations } from './support/axe';
import {
  append,
  block,
  editExample,
  element,
  expect,
  gap,
  heightOf,
  lightText,
  liveExample,
  liveFrames,
  monacoText,
  started,
  summary,
  test,
} from './support/host';
import { PROJECT, task } from './support/panes';
import { editorText, isChunkWith, part, profileSelect } from './support/playground';

const WRONG = task('a', '  difficulty: extreme\n');
const TREE = { '.alp/project.alp': PROJECT, '.alp/features/a.alp': WRONG };

test('embed.js is at most 10 kB gzipped', async ({ request }) => {
  const script = await (await request.get('embed.js')).body();
  expect(script).toEqual(readFileSync('out/embed.js'));
  expect(gzipSync(script).length).toBeLessThanOrEqual(10_000);
});

test('a block is checked as it is edited, and Reset brings it back', async ({ page, openHost }) => {
  await openHost(block(task('a')));
  const example = await editExample(page);
  await expect(page.locator('code.language-alp')).toBeHidden();
  await expect(summary(example)).toHaveText('No problems');
  await expect(example.getByRole('button', { name: 'Reset' })).toBeDisabled();

  await append(page, example, '  difficulty: extreme');
  await expect(summary(example)).toHaveText('1 error');
  await expect(example.getByRole('tree', { name: 'Problems' })).toContainText('example.alp:5:15');
  await example.getByRole('button', { name: 'Reset' }).click();
  await expect(summary(example)).toHaveText('No problems');
  await expect(monacoText(example)).not.toContainText('extreme');
});

test('"Open in playground" takes the edits along', async ({ page, context, openHost }) => {
  await openHost(element(TREE, 'file=".alp/features/a.alp" profile="strict"'));
  const example = await editExample(page);
  await append(page, example, '// from the docs');
  const opened = context.waitForEvent('page');
  await example.getByRole('link', { name: 'Open in playground' }).click();
  const playground = await opened;
  await expect(editorText(playground)).toContainText('// from the docs');
  await expect(part(playground, 'Files')).toContainText('project.alp');
  await expect(profileSelect(playground)).toHaveValue('strict');
});

test('a page of 20 examples downloads no Monaco until one is edited @isolated @slow', async ({
  page,
  context,
  openHost,
}) => {
  test.slow();
  const isMonaco = isChunkWith('monaco-editor');
  const monaco: string[] = [];
  context.on('request', (request) => isMonaco(new URL(request.url())) && monaco.push(request.url()));
  const ids = Array.from({ length: 20 }, (_, index) => `t${index}`);
  await openHost(ids.map((id) => `<section id="${id}">${started(task(id))}</section>`).join(''));
  for (const id of ids) {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    const example = await liveExample(page.locator(`#${id}`));
    await expect(example.locator('pre span', { hasText: '@task' })).toHaveCSS('font-weight', '700');
  }
  expect(monaco).toEqual([]);

  await append(page, await liveExample(page, 19), 'x');
  expect(monaco).not.toEqual([]);
  await expect(lightText(await liveExample(page, 18))).toBeVisible();
});

test('an element with a pane starts only near the viewport', async ({ page, openHost }) => {
  await openHost(started(task('near')) + gap(4000) + started(task('far')));
  await liveExample(page);
  await expect(page.locator('iframe')).toHaveCount(1);
  await page.getByText('@task far').scrollIntoViewIfNeeded();
  await expect(lightText(await liveExample(page, 1))).toHaveValue(task('far'));
});

test('options choose the file, the pane, the profile and the height', async ({ page, openHost }) => {
  const files = { '.alp/project.alp': PROJECT, '.alp/features/a.alp': task('a', '  owner: -> nobody\n') };
  await openHost(
    element(files, 'pane="problems"') +
      element(files, 'file=".alp/features/a.alp" pane="ast" profile="strict" height="400"'),
  );
  const [plain, chosen] = [await liveExample(page), await liveExample(page, 1)];
  await expect(lightText(plain)).toHaveValue(PROJECT);
  await expect(summary(plain)).toHaveText('1 warning');
  await expect(plain.getByRole('tree', { name: 'Syntax tree' })).toHaveCount(0);
  await expect(lightText(chosen)).toHaveValue(files['.alp/features/a.alp']);
  await expect(summary(chosen)).toHaveText('1 error');
  await expect(chosen.getByRole('tree', { name: 'Syntax tree' })).toContainText('priority');
  expect(await heightOf(page, 1)).toBe(400);
  await profileSelect(chosen).selectOption('default');
  await expect(summary(chosen)).toHaveText('1 warning');
});

test('the script sets defaults, such as read-only, which an element overrides @no-monaco', async ({
  page,
  openHost,
}) => {
  await openHost(block(WRONG) + element(TREE, 'readonly="false"'), {
    script: 'data-readonly data-pane="objects"',
  });
  await expect(page.getByRole('button')).toHaveText(['1 error', 'Inspect', '1 error', 'Edit']);
  await expect(liveFrames(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Inspect' }).click();
  const fixed = await liveExample(page);
  await expect(fixed.getByRole('group', { name: 'Objects' })).toBeVisible();
  await lightText(fixed).click();
  await page.keyboard.type('x');
  await expect(lightText(fixed)).toHaveValue(WRONG);
  await expect(fixed.getByText('Read-only')).toBeVisible();
  await expect(lightText(await editExample(page, 1))).toBeEditable();
});

test('a problem in another file leads to that file', async ({ page, openHost }) => {
  await openHost(element(TREE, 'pane="problems"'));
  const example = await liveExample(page);
  await example.getByRole('treeitem').click();
  await expect(example.getByRole('tab', { selected: true })).toContainText('a.alp');
  await expect(lightText(example)).toHaveValue(WRONG);
});

test('an Aegis tree is checked as it is edited @no-monaco', async ({ page, openHost }) => {
  const [code, state] = ['aegis-dangling-reference', '.context/current_state.md'];
  const read = (folder: string) => readFixtureFolder('diagnostics', code, folder);
  await openHost(element(read('failing'), `file="${state}"`));
  await page.getByRole('button', { name: /^1 / }).focus();
  await expect(page.getByRole('tooltip')).toContainText(code);
  const example = await editExample(page);
  await expect(example.getByRole('tree', { name: 'Problems' })).toContainText(code);
  await lightText(example).fill(read('fixed')[state]);
  await expect(summary(example)).toHaveText('No problems');
});

test('the height fits the text and the results, as they grow and shrink', async ({ page, openHost }) => {
  await openHost(started(task('a') + task('b')));
  const example = await liveExample(page);
  const before = await heightOf(page);
  await append(page, example, '\n\n\n');
  await expect.poll(() => heightOf(page)).toBe(before + 3 * 20);
  await example.getByRole('button', { name: 'AST' }).click();
  await expect(example.getByRole('tree', { name: 'Syntax tree' })).toBeInViewport({ ratio: 0.99 });
  await example.getByRole('button', { name: 'AST' }).click();
  await example.getByRole('button', { name: 'Reset' }).click();
  await example.getByRole('button', { name: 'Dismiss' }).click();
  await expect.poll(() => heightOf(page)).toBe(before);
});

test("it follows the page's theme and keeps its edits, unless it has a theme of its own", async ({
  page,
  openHost,
}) => {
  await openHost(
    `<style>.night{background:#111}</style>${block(WRONG)}${element(TREE, 'theme="light" pane="problems"')}`,
  );
  const [following, fixed] = [await editExample(page), await liveExample(page, 1)];
  await append(page, following, '// kept');
  const editor = following.locator('.monaco-editor').first();
  await expect(editor).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.evaluate(() => document.documentElement.classList.add('night'));
  await expect(editor).toHaveCSS('background-color', 'rgb(22, 24, 29)');
  await expect(monacoText(following)).toContainText('// kept');
  await expect(fixed.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test.describe('a plain iframe', () => {
  const iframe = (address: string) =>
    `<iframe title="Example" src="${address}" width="700" height="500"></iframe>`;

  test('takes its example and options from its address', async ({ page, baseURL, openHost }) => {
    const link = encodeLink({ files: TREE, active: '.alp/features/a.alp' });
    await openHost(iframe(`${baseURL}embed/?theme=dark&pane=objects${link}`), { script: false });
    const example = await liveExample(page);
    await expect(lightText(example)).toHaveValue(WRONG);
    await expect(summary(example)).toHaveText('1 error');
    await expect(example.getByRole('group', { name: 'Objects' })).toContainText('"extreme"');
    await expect(example.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)');
  });

  test('fits its content once the page has embed.js', async ({ page, baseURL, openHost }) => {
    await openHost(
      iframe(`${baseURL}embed/${encodeLink({ files: { 'a.alp': task('a') } })}`) + started(task('a')),
    );
    await liveExample(page, 1);
    const inside = (index: number) =>
      page
        .locator('iframe')
        .nth(index)
        .evaluate((frame) => frame.clientHeight);
    await expect.poll(() => inside(0)).toBe(await inside(1));
  });

  test('names the fault of a cut link', async ({ page, baseURL, openHost }) => {
    await openHost(iframe(`${baseURL}embed/${encodeLink({ files: TREE }).slice(0, -12)}`), { script: false });
    await expect(page.frameLocator('iframe').locator('body')).toContainText('cut short');
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme}, and nothing overflows at 320 px${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 500 });
    await page.goto(`embed/?pane=ast${encodeLink({ files: TREE })}`);
    await expect(page.getByRole('tree', { name: 'Syntax tree' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Open in playground' })).toBeInViewport({ ratio: 1 });
    expect(await violations(page)).toEqual([]);
  });
}
