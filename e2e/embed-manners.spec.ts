import { encodeLink } from '../lib/share/link';
import {
  append,
  block,
  editButtons,
  element,
  expect,
  gap,
  heightOf,
  lightText,
  liveExample,
  monacoText,
  started,
  summary,
  test,
} from './support/host';
import { manyTasks, task } from './support/panes';
import { holdMonaco } from './support/playground';

const scrolled = (page) => page.evaluate(() => scrollY);

test('starting takes no focus and does not scroll the page', async ({ page, openHost }) => {
  const selection = { line: 30, column: 1, endLine: 30, endColumn: 5 };
  const link = encodeLink({ files: { 'a.alp': manyTasks(10) }, active: 'a.alp', selection, pane: 'ast' });
  await openHost(`<input aria-label="Search" autofocus>${gap(800)}${element({}, `link="${link}"`)}`);
  await expect((await liveExample(page)).getByRole('tree', { name: 'Syntax tree' })).toBeVisible();
  await expect(page.getByLabel('Search')).toBeFocused();
  expect(await scrolled(page)).toBe(0);
});

test('Monaco, arriving after the reader has moved on, takes no focus', async ({ page, openHost }) => {
  const release = await holdMonaco(page);
  await openHost(`${started(task('a'))}${gap(2000)}<input aria-label="Search">`);
  const example = await liveExample(page);
  await lightText(example).click();
  await page.getByLabel('Search').click();
  const before = await scrolled(page);
  const box = await page.getByLabel('Search').boundingBox();
  release();
  await expect(example.locator('.monaco-editor').first()).toBeAttached({ timeout: 30_000 });
  await page.keyboard.type('query');
  await expect(page.getByLabel('Search')).toHaveValue('query');
  expect([await scrolled(page), await page.getByLabel('Search').boundingBox()]).toEqual([before, box]);
});

test('an editor that loads after the reader has moved on takes no focus @no-monaco', async ({
  page,
  openHost,
}) => {
  let release = (_?: unknown) => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/embed/?hosted', (route) => released.then(() => route.continue()));
  await openHost(`<input aria-label="Search">${block(task('a'))}`);
  await editButtons(page).click();
  await expect(page.getByRole('button')).toHaveText('Loading…');
  await page.getByLabel('Search').click();
  release();
  await liveExample(page);
  await expect(page.getByLabel('Search')).toBeFocused();
});

test('Tab passes through an example, and leaves Monaco after Escape', async ({ page, openHost }) => {
  await openHost(`<button>Before</button>${started(task('a'))}<button>After</button>`);
  const example = await liveExample(page);
  const after = page.getByRole('button', { name: 'After' });
  async function tabToTheEnd() {
    const stops = await example.locator('a, button, textarea').count();
    for (let stop = 0; stop <= stops && !(await after.evaluate((at) => at.matches(':focus'))); stop++) {
      await page.keyboard.press('Tab');
    }
    await expect(after).toBeFocused();
  }
  await page.getByRole('button', { name: 'Before' }).focus();
  await tabToTheEnd();
  await expect(lightText(example)).toHaveValue(task('a'));

  await append(page, example, '');
  await page.keyboard.press('Escape');
  await tabToTheEnd();
});

test('the wheel scrolls the page, over either editor, a list and the graph', async ({ page, openHost }) => {
  await openHost(element({ 'a.alp': task('a') }, 'pane="ast"') + gap(3000));
  const example = await liveExample(page);
  async function expectWheelPasses(target) {
    await page.evaluate(() => scrollTo(0, 0));
    await target.hover({ force: true });
    await expect(async () => {
      await page.mouse.wheel(0, 60);
      expect(await scrolled(page)).toBeGreaterThan(0);
    }).toPass({ timeout: 10_000 });
  }
  await expectWheelPasses(lightText(example));
  await expectWheelPasses(example.getByRole('tree', { name: 'Syntax tree' }));
  await example.getByRole('button', { name: 'Graph' }).click();
  await expectWheelPasses(example.getByRole('group', { name: 'Graph' }).getByText('Wave 1'));
  await append(page, example, '');
  await expectWheelPasses(monacoText(example));
});

test("an example stores nothing, so the reader's drafts are safe", async ({ page }) => {
  await page.goto(`embed/${encodeLink({ files: { 'a.alp': task('a') } })}`);
  await append(page, page, '  difficulty: extreme');
  await expect(summary(page)).toHaveText('1 error');
  await page.reload();
  await expect(lightText(page)).toHaveValue(task('a'));
  const stored = await page.evaluate(async () => ({
    databases: await indexedDB.databases(),
    keys: [...Object.keys(localStorage), ...Object.keys(sessionStorage)],
  }));
  expect(stored).toEqual({ databases: [], keys: [] });
});

test('each side hears only the other', async ({ page, openHost }) => {
  await openHost(started(task('a')) + started(task('b')));
  const [first, second] = [await liveExample(page), await liveExample(page, 1)];
  const height = await heightOf(page);

  // Each promise settles on a last message, which arrives after those before it.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('message', ({ data }) => data === 'last' && resolve(undefined));
        for (const data of [{ type: 'alp-playground:height', height: 999 }, 'last']) postMessage(data, '*');
      }),
  );
  await second.locator('body').evaluate(() => {
    parent.postMessage({ type: 'alp-playground:height', height: 333 }, '*');
  });
  await expect.poll(() => heightOf(page, 1)).toBe(333);
  expect(await heightOf(page)).toBe(height);

  await first.locator('body').evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('message', ({ data }) => data === 'last' && setTimeout(resolve));
        const example = { files: [{ text: '// other\n' }], options: {} };
        for (const data of [{ type: 'alp-playground:host', theme: 'dark', example }, 'last']) {
          postMessage(data, '*');
        }
      }),
  );
  await expect(lightText(first)).toHaveValue(task('a'));
});
