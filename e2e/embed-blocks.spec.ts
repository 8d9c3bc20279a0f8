// What a page's own code blocks gain, and what that costs, until a reader presses Edit and after.
import { gzipSync } from 'node:zlib';
import { encodeLink } from '../lib/share/link';
import { violations } from './support/axe';
import {
  badges,
  block,
  editButtons,
  editExample,
  escaped,
  expect,
  lightText,
  liveExample,
  liveFrames,
  markedTexts,
  monacoText,
  summary,
  test,
} from './support/host';

const WRONG = '@task\n  id: a\n  priority: hihg\n';
const LONG = `  description: "${'word '.repeat(30)}"\n`;

/** A block as a docs theme has it: in a box that clips, with a label and a copy button. */
const themed = (text: string) =>
  `<div class="language-alp"><button>Copy</button><pre tabindex="0"><code>${escaped(text)}</code></pre></div>`;
const THEME = `<style>
  div.language-alp{position:relative;margin:16px 0;overflow-x:auto;background:#f6f6f7}
  div.language-alp>button{position:absolute;top:0;right:0}
  div.language-alp>pre{margin:0;padding:20px}
  pre{overflow-x:auto} pre+p{margin-top:40px} .night div.language-alp{background:#111;color:#eee}
</style>`;

const findMark = (page) =>
  page.evaluate(() => [...CSS.highlights.get('alp-error')][0].getBoundingClientRect().toJSON());

test('a page of 21 blocks keeps its height and its DOM, shifts nothing, and costs one frame and 150 kB @isolated', async ({
  page,
  context,
  baseURL,
  openHost,
}) => {
  const blocks = Array.from({ length: 21 }, (_, index) =>
    (index % 3 ? themed : block)(index % 2 ? WRONG : '@task a\n'),
  );
  await openHost(THEME + blocks.map((html) => `${html}<p>Text</p>`).join(''), { script: false });
  const measure = () =>
    page.evaluate(() => ({
      height: document.documentElement.scrollHeight,
      tops: Array.from(document.querySelectorAll('pre,p'), (at) => at.getBoundingClientRect().top + scrollY),
      html: Array.from(document.querySelectorAll('.language-alp'), (at) => at.outerHTML),
    }));
  const before = await measure();
  await page.evaluate(() => {
    window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: 'layout-shift' });
  });
  const urls: string[] = [];
  context.on('request', (request) => request.url().startsWith(baseURL) && urls.push(request.url()));
  await page.addScriptTag({ url: `${baseURL}embed.js` });
  await expect(editButtons(page)).toHaveCount(21);
  await expect(badges(page)).toHaveCount(10);
  await page.evaluate(async () => {
    for (let top = 0; top < document.documentElement.scrollHeight; top += 400) {
      scrollTo(0, top);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  });

  expect(await measure()).toEqual(before);
  expect(await page.evaluate(() => shifts.length)).toBe(0);
  expect(page.frames()).toHaveLength(2);
  const bodies = await Promise.all(urls.map(async (url) => (await page.request.get(url)).body()));
  expect(bodies.some((body) => body.includes('invalid-enum'))).toBe(true);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(150_000);
});

test('a message shows on hover and on focus, and the controls follow tabs and themes', async ({
  page,
  openHost,
}) => {
  const hidden = themed(WRONG).replace('<div', '<div hidden');
  await openHost(`${THEME}${themed(`${WRONG}  difficulty: huge\n`)}${hidden}`);
  await expect(badges(page)).toHaveText(['2 errors']);
  const tip = page.getByRole('tooltip');
  const { x, y } = await findMark(page);
  await page.mouse.move(x + 5, y + 5);
  await expect(tip).toHaveText(/^Error, line 3: .*hihg.*\[invalid-enum\]$/);
  await expect(tip).not.toContainText('huge');
  await page.mouse.move(x + 400, y - 30);
  await expect(tip).toBeHidden();

  await page.locator('pre').first().focus();
  await page.keyboard.press('Tab');
  await expect(badges(page)).toBeFocused();
  await expect(tip).toHaveText(/hihg.*huge/);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(tip).toBeHidden();
  await expect(badges(page)).toHaveAttribute('aria-describedby', 'messages');

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(WRONG);
  expect(copied).not.toMatch(/Edit|error/i);

  await page.evaluate(() => {
    document.querySelector('div[hidden]').hidden = false;
    document.body.className = 'night';
  });
  await expect(badges(page)).toHaveText(['2 errors', '1 error']);
  await expect(badges(page).last()).toHaveCSS('background-color', 'rgb(31, 34, 41)');
});

test('Edit starts on the first problem and hides what the page hid, and Close keeps the edits', async ({
  page,
  openHost,
}) => {
  const text = `// example: allow=duplicate-key\n@feature f\n// ---cut---\n${WRONG}  owner: -> nobody\n`;
  await openHost(THEME + themed(text));
  await expect(badges(page)).toHaveText('1 error');
  const height = () => page.evaluate(() => document.body.offsetHeight);
  const before = await height();
  await editButtons(page).press('Enter');
  const example = await liveExample(page);
  await expect(summary(example)).toHaveText('1 error');
  await expect(monacoText(example)).toContainText('@feature', { timeout: 30_000 });
  await expect(monacoText(example)).not.toContainText('example:');
  await expect(example.locator('.monaco-editor.focused')).toBeVisible();
  await page.keyboard.type('low // ');
  await expect(summary(example)).toHaveText('No problems');

  await example.getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('pre')).toHaveText(text);
  await expect(liveFrames(page)).toBeHidden();
  await expect(page.getByRole('button', { name: 'Resume editing' })).toBeFocused();
  expect(await height()).toBe(before);
  await page.keyboard.press('Enter');
  await expect(example.locator('.monaco-editor.focused')).toBeVisible();
  await page.keyboard.type('!');
  await expect(monacoText(example)).toContainText('priority: low // !hihg');
});

test('options in the markup count, and a group opens as one tree @no-monaco', async ({ page, openHost }) => {
  const withAttributes = (attributes: string, text: string) =>
    block(text).replace('<code', `<code ${attributes}`);
  await openHost(
    withAttributes('metastring="allow=invalid-enum"', WRONG) +
      withAttributes('data-error="invalid-enum"', '@task b\n') +
      withAttributes('data-meta="group=g file=a.alp"', '@task c\n') +
      '<pre><code class="language-md" data-meta="group=g file=notes.md">Notes</code></pre>',
  );
  await expect(page.getByRole('button')).toHaveText(['Edit', '1 wrong option', 'Edit', 'Edit', 'Edit']);
  await editButtons(page).last().click();
  const example = await liveExample(page);
  await expect(example.getByRole('tab')).toHaveText(['a.alp', 'notes.md']);
  await expect(lightText(example)).toHaveValue('Notes\n');
  await example.getByRole('button', { name: 'Close' }).click();
  await expect(liveFrames(page)).toHaveCount(0);
  await expect(editButtons(page).last()).toBeFocused();
});

test('a block that was rendered at build time gets only Edit, and is not checked again @no-monaco', async ({
  page,
  openHost,
}) => {
  const link = encodeLink({ files: { 'a.alp': `@feature f\n// ---cut---\n${WRONG}` } });
  const filter = JSON.stringify({ allow: ['invalid-enum'], show: [] });
  await openHost(
    `<div class="alp-example" data-alp-link="${link}" data-alp-filter='${filter}'>${themed(WRONG)}</div>`,
  );
  await expect(page.getByRole('button')).toHaveText(['Copy', 'Edit']);
  const example = await editExample(page);
  await expect(summary(example)).toHaveText('No problems');
  await expect(lightText(example)).toBeFocused();
  await expect(lightText(example)).toHaveJSProperty('selectionStart', '@feature f\n// ---cut---\n'.length);
  await expect(page.locator('iframe')).toHaveCount(1);
});

test.describe('at 390 px, by touch', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test('nothing covers the code, a tap shows a message, and the bars are whole @no-monaco', async ({
    page,
    openHost,
  }) => {
    await openHost(`${THEME}${themed(WRONG + LONG)}${block(WRONG + LONG)}${block(`@task b\n${LONG}`)}`);
    await expect(editButtons(page)).toHaveCount(3);
    const covered = await page.getByRole('group', { name: 'ALP example' }).evaluateAll((bars) => {
      const boxes = [...document.querySelectorAll('code,button')].flatMap((at) => [...at.getClientRects()]);
      return bars
        .map((bar) => bar.getBoundingClientRect())
        .filter(
          (a) =>
            a.right > innerWidth ||
            boxes.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
        );
    });
    expect(covered).toEqual([]);

    await page
      .locator('pre')
      .first()
      .evaluate((pre) => pre.scrollTo(60, 0));
    const { x, y } = await findMark(page);
    await page.touchscreen.tap(x + 5, y + 5);
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    expect(await markedTexts(page)).toEqual(['hihg', 'hihg']);
    await page.getByRole('heading').tap();
    await expect(page.getByRole('tooltip')).toBeHidden();

    const example = await editExample(page);
    await lightText(example).fill('@task a\n');
    await example.getByRole('button', { name: 'Reset' }).tap();
    const notice = example.getByRole('group', { name: 'Notices' });
    await expect(notice).toBeInViewport({ ratio: 1 });
    await expect(summary(example)).toHaveText('1 error');
    const faults = await notice.evaluate((stack) =>
      [...document.querySelectorAll('h2,a,button,select')]
        .filter((at) => !stack.contains(at))
        .filter((at) => {
          const { right, bottom } = at.getBoundingClientRect();
          return (
            right > innerWidth ||
            at.scrollWidth > at.clientWidth + 1 ||
            bottom > stack.getBoundingClientRect().top
          );
        })
        .map((at) => at.outerHTML),
    );
    expect(faults).toEqual([]);
  });
});
