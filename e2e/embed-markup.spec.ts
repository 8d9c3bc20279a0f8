import { encodeLink } from '../lib/share/link';
import { block, element, expect, lightText, liveExample, summary, test } from './support/host';
import { task } from './support/panes';

const TEXT = '@task a\n\n  name: "<b> & c"\n';
const LINES = ['@task a', '', '  name: "&lt;b> &amp; c"'];
const each = (write: (line: string, number: number) => string) =>
  LINES.map((line, index) => write(line, index + 1));

/** The shapes in which renderers write the same fence. */
const RENDERED = {
  'Markdown to HTML': block(TEXT),
  'Shiki in a wrapper, with line numbers': `<div class="language-alp"><button>Copy</button><span class="lang">alp</span><pre><code>${each((line) => `<span class="line">${line}</span>`).join('\n')}</code></pre><div aria-hidden="true">1<br>2<br>3</div></div>`,
  'Prism in React': `<div class="language-alp"><div><pre class="language-alp"><code>${each((line) => `<span class="token-line"><span>${line || '\n'}</span><br></span>`).join('')}</code></pre><button>Copy</button></div></div>`,
  'a table with a gutter': `<div class="highlight-alp"><table><tr><td class="linenos"><pre>1\n2\n3</pre><td><pre>${LINES.join('\n')}</pre></table></div>`,
  'numbers inside the lines': `<pre><code data-lang="alp">${each((line, number) => `<span class="line"><span class="ln">${number}</span>${line}\n</span>`).join('')}</code></pre>`,
  'an element indented with its HTML': `<alp-playground>\n    <pre>\n${each((line) => `      ${line}\n`).join('')}    </pre>\n</alp-playground>`,
};

for (const [renderer, html] of Object.entries(RENDERED)) {
  test(`reads the author's text from ${renderer}`, async ({ page, openHost }) => {
    await openHost(html);
    await expect(lightText(await liveExample(page))).toHaveValue(TEXT);
    await expect(page.locator('iframe')).toHaveCount(1);
    await expect(page.locator('pre').last()).toBeHidden();
  });
}

test('wrong indentation is kept, and `link` gives exact files', async ({ page, openHost }) => {
  const link = encodeLink({ files: { 'exact.alp': '@task\r\n\tid: a\r\n' } });
  await openHost(element({ 'a.alp': '  @task a\n' }) + element({ 'a.alp': 'shown' }, `link="${link}"`));
  await expect(lightText(await liveExample(page))).toHaveValue('  @task a\n');
  await expect(lightText(await liveExample(page, 1))).toHaveValue('@task\n\tid: a\n');
});

test('other languages and blocks marked static are left alone', async ({ page, openHost }) => {
  const other = '<pre><code class="language-alpine">apk add</code></pre>';
  await openHost(`${other}<div data-alp-static>${block(task('still'))}</div>${block(task('live'))}`);
  await expect(lightText(await liveExample(page))).toHaveValue(task('live'));
  await expect(page.locator('iframe')).toHaveCount(1);
});

for (const [html, reason] of [
  [element({ 'a.alp': TEXT }, 'pane="tree"'), 'The option `pane` is `tree`'],
  [element({ 'a.alp': TEXT }, 'file="b.alp"'), '`b.alp`, which is not among the files'],
  [element({ 'a.alp': TEXT }, 'height="50%"'), 'The option `height` is `50%`'],
  [element({ '../a.alp': TEXT }), '`../a.alp` is not a path inside the tree'],
  [element({ 'a.alp': TEXT, './a.alp': TEXT }), 'Two files are named `a.alp`'],
]) {
  test(`stays a code block, and warns: ${reason}`, async ({ page, openHost }) => {
    const warned = page.waitForEvent('console', (message) => message.text().startsWith('ALP Playground:'));
    await openHost(html);
    expect((await warned).text()).toContain(reason);
    await expect(page.locator('pre').first()).toBeVisible();
    await expect(page.locator('iframe')).toBeHidden();
  });
}

test('the code still reads when the playground cannot be reached', async ({ page, openHost }) => {
  await page.route('**/embed/?hosted', (route) => route.fulfill({ body: 'Gone' }));
  await openHost(block(TEXT));
  await expect(page.frameLocator('iframe').locator('body')).toHaveText('Gone');
  await expect(page.locator('pre')).toBeVisible();
  await expect(page.locator('iframe')).toBeHidden();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the code still reads', async ({ page, openHost }) => {
    await openHost(block(TEXT) + element({ 'a.alp': TEXT }));
    for (const index of [0, 1]) await expect(page.locator('pre').nth(index)).toBeVisible();
    await expect(page.locator('pre')).toHaveText([TEXT, TEXT]);
  });
});

test('follows a router that replaces blocks or reuses them', async ({ page, openHost }) => {
  await openHost(`<article>${block(task('first'))}</article>`);
  await liveExample(page);
  await page.locator('code').evaluate((code, text) => code.replaceChildren(text), task('reused'));
  await expect(lightText(await liveExample(page))).toHaveValue(task('reused'));

  await page.locator('pre').evaluate((pre) => pre.remove());
  await expect(page.locator('article')).toBeEmpty();
  await expect(page.locator('iframe')).toHaveCount(0);
  await page
    .locator('article')
    .evaluate((article, html) => article.insertAdjacentHTML('beforeend', html), block(task('next')));
  await expect(lightText(await liveExample(page))).toHaveValue(task('next'));
});

test('a script that is loaded twice makes each example once', async ({ page, baseURL, openHost }) => {
  await openHost(`${block(task('a'))}<script src="${baseURL}embed.js"></script>`);
  await liveExample(page);
  await expect(page.locator('iframe')).toHaveCount(1);
});

test("needs only `script-src` and `frame-src` in the page's policy", async ({ page, baseURL, openHost }) => {
  const policy = `default-src 'none'; script-src ${baseURL}embed.js; frame-src ${baseURL}embed/`;
  await openHost(block(task('a')), { headers: { 'Content-Security-Policy': policy } });
  await expect(summary(await liveExample(page))).toHaveText('No problems');
  await expect(page.locator('pre')).toBeHidden();
});
