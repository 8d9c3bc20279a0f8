// The markdown-it plugin, the grammar and embed.js on a real VitePress site.
import { decodeLink } from '../lib/share';
import { violations } from './support/axe';
import { badges, editButtons, liveExample, liveFrames, monacoText, summary } from './support/host';
import { test as base, expect } from './support/test';
import { startVitePress } from './support/vitepress';

const test = base.extend<object, { docs: string }>({
  docs: [
    async ({ siteAddress }, use) => {
      const { origin, stop } = await startVitePress({ playground: siteAddress });
      await use(origin);
      stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  hostOrigins: ({ docs }, use) => use([docs]),
});

// One worker runs them all, so that the site is built once.
test.describe.configure({ mode: 'default' });

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

  test('examples have their marks, messages, titles, highlights and links', async ({
    page,
    docs,
    baseURL,
  }) => {
    await page.goto(docs);
    const [clean, mistaken, hidden] = await page.locator('.alp-example').all();
    await expect(clean.locator('.alp-caption')).toHaveText('login.alp');
    await expect(clean.locator('.highlighted')).toHaveText([/id:/, /status:/, /priority:/]);
    await expect(clean.locator('pre')).toContainText('"Log in {{ user }} <b>now</b>"');
    await expect(clean.getByRole('listitem')).toHaveCount(0);

    await expect(mistaken.locator('mark')).toHaveText('hihg');
    await expect(mistaken.locator('.line-number')).toHaveText(['1', '2', '3', '4']);
    await expect(mistaken.getByText('Error on line 4:')).toBeVisible();
    const getAddress = (name: string) => mistaken.getByRole('link', { name }).getAttribute('href');
    expect(await getAddress('invalid-enum')).toBe(`${baseURL}reference/errors/invalid-enum/`);
    const link = await mistaken.getAttribute('data-alp-link');
    expect(await getAddress('Open in the playground')).toBe(baseURL + link);
    expect(decodeLink(link).files['example.alp']).toMatch(/id: login-form.*@feature/s);

    await expect(hidden.locator('pre')).toHaveText(/^@task/);
    await expect(hidden.getByRole('listitem')).toContainText('found {{ 1 + 1 }}');
    expect((await page.locator('body').boundingBox()).width).toBe(390);
    await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 390);

    // Shiki colours the static block, with the grammar.
    const tokens = page.locator('pre.shiki', { hasText: 'left-alone' }).locator('.line > span');
    await expect(tokens.first()).toHaveText('@task');
    await expect(tokens.first()).toHaveCSS('color', 'rgb(215, 58, 73)');
  });
});

test("VitePress's copy button, tabs and theme switch go on working @isolated", async ({ page, docs }) => {
  await page.goto(docs);
  await page.waitForFunction(() => '__vue_app__' in document.querySelector('#app'));
  const hidden = page.locator('.alp-example').nth(2);
  await hidden.getByTitle('Copy Code').click();
  const code = '@task\n  id: login-api\n  agent: -> builder\n  priority: "{{ 1 + 1 }}"';
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  await hidden.locator('pre').selectText();
  expect(await page.evaluate(() => String(getSelection()))).toBe(code);

  const group = page.locator('.vp-code-group');
  await expect(group.locator('pre:visible')).toHaveText([/id: shop/]);
  for (const [label, text, problems] of [
    ['json', /"checkout"/, 0],
    ['snippet.alp', /id: imported/, 0],
    ['Tasks', /id: checkout/, 1],
  ] as const) {
    await group.locator('label', { hasText: label }).click();
    await expect(group.locator('pre:visible')).toHaveText([text]);
    await expect(group.getByRole('listitem')).toHaveCount(problems);
  }
  await expect(group.locator('.alp-caption')).toHaveText(['tasks.alp']);

  // The site's own colours, of links and inline code, are not ours to check.
  const ours = '.alp-example :is(pre span[style^="color"], strong)';
  const marker = hidden.getByText('@task');
  await expect(marker).toHaveCSS('color', /^oklch\(0\.4/);
  expect(await violations(page, { within: ours, rules: ['color-contrast'] })).toEqual([]);
  await page.getByRole('switch').first().click();
  await expect(marker).toHaveCSS('color', /^oklch\(0\.8 /);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect(await violations(page, { within: ours, rules: ['color-contrast'] })).toEqual([]);
});

// Vue reports a hydration mismatch as a console error, which fails any test.
test('with embed.js, a rendered block gains Edit and goes live, and a static one is left alone', async ({
  page,
  docs,
}) => {
  await page.goto(docs);
  await page.waitForFunction(() => '__vue_app__' in document.querySelector('#app'));
  await expect(editButtons(page)).toHaveCount(4);
  const mistaken = page.locator('.alp-example').nth(1);
  const before = await mistaken.boundingBox();
  await editButtons(mistaken).click();
  const example = await liveExample(mistaken);
  await expect(mistaken.locator('pre')).toBeHidden();
  await expect(summary(example)).toHaveText('1 error');
  await expect(example.locator('.monaco-editor.focused')).toBeVisible({ timeout: 30_000 });
  await page.keyboard.type('low // ');
  await expect(monacoText(example)).toContainText('priority: low // hihg');
  await expect(summary(example)).toHaveText('No problems');

  await example.getByRole('button', { name: 'Close' }).click();
  await expect(liveFrames(page)).toBeHidden();
  await expect(mistaken.locator('mark')).toBeVisible();
  expect((await mistaken.boundingBox()).height).toBe(before.height);
  await expect(badges(page)).toHaveCount(0);
  await expect(page.getByTitle('ALP checker')).toHaveCount(0);
});

test('`failOn` stops the build at the line of the Markdown file', async ({ siteAddress }) => {
  await expect(startVitePress({ playground: siteAddress, plugin: { failOn: 'error' } })).rejects.toThrow(
    /have 2 problems:\n.*index\.md:24:13: error .*\n.*index\.md:53:13: error /,
  );
});
