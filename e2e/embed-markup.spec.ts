import { encodeLink } from '../lib/share/link';
import {
  badges,
  block,
  editButtons,
  editExample,
  element,
  expect,
  lightText,
  liveFrames,
  markedTexts,
  summary,
  test,
} from './support/host';
import { task } from './support/panes';

const TEXT = '@task a\n\n  name: "<b> & c"\n  priority: hihg\n  status: [ ]\n';
const LINES = ['@task a', '', '  name: "&lt;b> &amp; c"', '  <i>priority</i>: hi<b>hg</b>', '  status: [ ]'];
const UNSELECTABLE = 'style="white-space:pre;-webkit-user-select:none;user-select:none"';
const each = (write: (line: string, number: number) => string) =>
  LINES.map((line, index) => write(line, index + 1));

/** The shapes in which renderers write the same fence. */
const RENDERED = {
  'Markdown to HTML': block(TEXT),
  'Shiki in a wrapper, with line numbers': `<div class="language-alp"><button>Copy</button><span class="lang">alp</span><pre><code>${each((line) => `<span class="line">${line}</span>`).join('\n')}</code></pre><div aria-hidden="true">1<br>2<br>3</div></div>`,
  'Prism in React': `<div class="language-alp"><div><pre class="language-alp"><code>${each((line) => `<span class="token-line"><span>${line || '\n'}</span><br></span>`).join('')}</code></pre><button>Copy</button></div></div>`,
  'a table with a gutter': `<div class="highlight-alp"><table><tr><td class="linenos"><pre>1\n2\n3</pre><td><pre>${LINES.join('\n')}</pre></table></div>`,
  'MkDocs Material, with a title, a gutter and a highlighted line': `<div class="language-alp highlight"><table><tr><th colspan="2">a.alp<tr><td class="linenos"><div><pre>1\n2\n3</pre></div><td><div><pre><span></span><nav><button></button></nav><code>${each((line, number) => `<span class="${number === 4 ? 'hll' : ''}"><a id="n${number}"></a>${line}\n</span>`).join('')}</code></pre></div></table></div>`,
  'Sphinx, with numbers and no `<code>`': `<div class="highlight-alp"><div class="highlight"><pre><span></span>${each((line, number) => `<span class="linenos">${number}</span>${line}\n`).join('')}</pre><button>Copy</button></div></div>`,
  'numbers inside the lines': `<pre><code data-lang="alp">${each((line, number) => `<span class="line"><span class="ln">${number}</span>${line}\n</span>`).join('')}</code></pre>`,
  'an element indented with its HTML': `<alp-playground>\n    <pre>\n${each((line) => `      ${line}\n`).join('')}    </pre>\n</alp-playground>`,
  'a block indented with its HTML': `\n    <pre><code class="language-alp">\n${each((line) => `      ${line}\n`).join('')}    </code></pre>`,
  'Hugo, with inline numbers and no classes': `<div class="highlight"><pre><code class="language-fallback" data-lang="fallback">${each((line, number) => `<span style="display:flex;"><span ${UNSELECTABLE}><a href="#hl-${number}">${number}</a></span><span>${line}\n</span></span>`).join('')}</code></pre></div>`,
  'Hugo, with a table and no classes': `<div class="language-alp"><div class="highlight"><table><tr><td><pre><code>${each((_, number) => `<span ${UNSELECTABLE}>${number}\n</span>`).join('')}</code></pre></td><td>\n<pre><code class="language-yaml">${each((line) => `<span style="display:flex;"><span>${line}\n</span></span>`).join('')}</code></pre></td></tr></table></div></div>`,
  'Hugo, with a table and classes': `<div class="highlight"><table class="lntable"><tr><td class="lntd"><pre><code>${each((_, number) => `<span class="lnt">${number}\n</span>`).join('')}</code></pre></td><td class="lntd">\n<pre><code class="language-fallback">${each((line) => `<span class="line"><span class="cl">${line}\n</span></span>`).join('')}</code></pre></td></tr></table></div>`,
};

test("reads the author's text from each renderer, and marks the same word in it @no-monaco", async ({
  page,
  openHost,
}) => {
  await page.addInitScript(() =>
    addEventListener('message', ({ data }) => (window.request ??= data.examples)),
  );
  const names = Object.keys(RENDERED);
  await openHost(names.map((name) => `<section aria-label="${name}">${RENDERED[name]}</section>`).join(''));
  await expect(badges(page)).toHaveText(names.map(() => '1 error'));
  expect(await markedTexts(page)).toEqual(names.map(() => 'hihg'));
  const sent = await page.frames()[1].evaluate(() => window.request);
  expect(sent.map(({ files }) => files.map(({ text }) => text))).toEqual(names.map(() => [TEXT]));

  for (const name of ['Markdown to HTML', 'Hugo, with a table and no classes']) {
    const section = page.getByRole('region', { name });
    await expect(lightText(await editExample(section))).toHaveValue(TEXT);
    await expect(liveFrames(section)).toHaveCount(1);
    await expect(section.locator('pre').filter({ visible: true })).toHaveCount(0);
  }
});

test('wrong indentation is kept, and `link` gives exact files @no-monaco', async ({ page, openHost }) => {
  const link = encodeLink({ files: { 'exact.alp': '@task\r\n\tid: a\r\n' } });
  await openHost(element({ 'a.alp': '  @task a\n' }) + element({ 'a.alp': 'shown' }, `link="${link}"`));
  await expect(lightText(await editExample(page))).toHaveValue('  @task a\n');
  await expect(lightText(await editExample(page, 1))).toHaveValue('@task\n\tid: a\n');
});

test('other languages and blocks marked static are left alone', async ({ page, openHost }) => {
  const others = [
    '<pre><code class="language-alpine">apk add</code></pre>',
    '<pre><code class="language-fallback">@media print {}</code></pre>',
    `<div data-alp-static>${block(TEXT)}</div>`,
    block(`// example: static\n${TEXT}`),
    block(TEXT).replace('<code', '<code data-meta="static"'),
    block(TEXT).replace('<code', '<code data-static="data-static"'),
  ];
  await openHost(`${others.join('')}<article>${block(task('live'))}</article>`);
  await expect(editButtons(page.locator('article'))).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(1);
});

test('an element with a wrong option or path stays a code block, and says why', async ({
  page,
  openHost,
}) => {
  const wrong = [
    [element({ 'a.alp': TEXT }, 'pane="tree"'), 'The option `pane` is `tree`'],
    [element({ 'a.alp': TEXT }, 'file="b.alp"'), '`b.alp`, which is not among the files'],
    [element({ 'a.alp': TEXT }, 'height="50%"'), 'The option `height` is `50%`'],
    [element({ '../a.alp': TEXT }), '`../a.alp` is not a path inside the tree'],
    [element({ 'a.alp': TEXT, './a.alp': TEXT }), 'Two files are named `a.alp`'],
  ];
  let warnings = '';
  page.on('console', (message) => (warnings += message.text()));
  await openHost(wrong.map(([html]) => html).join(''));
  await expect(page.getByRole('button')).toHaveText(
    wrong.map(() => '1 wrong option'),
    { timeout: 30_000 },
  );
  for (const [index, [, reason]] of wrong.entries()) {
    expect(warnings).toContain(reason);
    await badges(page).nth(index).focus();
    await expect(page.getByRole('tooltip')).toContainText(reason.replaceAll('`', ''));
  }
  await expect(page.locator('pre').filter({ visible: true })).toHaveCount(6);
  await expect(liveFrames(page)).toHaveCount(0);
});

test('the code still reads when the playground cannot be reached @isolated', async ({ page, openHost }) => {
  await page.clock.install();
  await page.route('**/embed/?hosted', (route) => route.fulfill({ body: 'Gone' }));
  await openHost(block(TEXT));
  await editButtons(page).click();
  await expect(liveFrames(page).contentFrame().locator('body')).toHaveText('Gone');
  await expect(page.locator('pre')).toBeVisible();
  await expect(liveFrames(page)).toBeHidden();
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('tooltip')).toContainText('The editor could not be loaded');
  await expect(editButtons(page)).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the code still reads', async ({ page, openHost }) => {
    await openHost(block(TEXT) + element({ 'a.alp': TEXT }));
    for (const index of [0, 1]) await expect(page.locator('pre').nth(index)).toBeVisible();
    await expect(page.locator('pre')).toHaveText([TEXT, TEXT]);
  });
});

test('follows a router that replaces blocks or reuses them @no-monaco', async ({ page, openHost }) => {
  await openHost(`<article>${block(task('first'))}</article>`);
  await editExample(page);
  await page.locator('pre code').evaluate((code, text) => code.replaceChildren(text), task('reused'));
  await expect(lightText(await editExample(page))).toHaveValue(task('reused'));

  await page.locator('pre').evaluate((pre) => pre.remove());
  await expect(page.locator('article > *')).toHaveCount(0);
  await expect(liveFrames(page)).toHaveCount(0);
  await page
    .locator('article')
    .evaluate((article, html) => article.insertAdjacentHTML('beforeend', html), block(TEXT));
  await expect.poll(() => markedTexts(page)).toEqual(['hihg']);
  // A highlighter that runs late replaces the nodes, and keeps the text.
  await page.locator('pre code').evaluate((code) => code.replaceChildren(...code.textContent));
  await expect.poll(() => markedTexts(page)).toEqual(['hihg']);
  await page.locator('pre').evaluate((pre) => pre.remove());
  await expect.poll(() => markedTexts(page)).toEqual([]);
});

test('a script that is loaded twice makes each example once', async ({ page, baseURL, openHost }) => {
  await openHost(`${block(task('a'))}<script src="${baseURL}embed.js"></script>`);
  await expect(editButtons(page)).toHaveCount(1);
  await expect(page.locator('iframe')).toHaveCount(1);
});

test("needs only `script-src` and `frame-src` in the page's policy @no-monaco", async ({
  page,
  baseURL,
  openHost,
}) => {
  const policy = `default-src 'none'; script-src ${baseURL}embed.js; frame-src ${baseURL}embed/`;
  await openHost(block(TEXT), { headers: { 'Content-Security-Policy': policy } });
  await expect(badges(page)).toHaveCSS('height', '18px');
  expect(await markedTexts(page)).toEqual(['hihg']);
  await expect(summary(await editExample(page))).toHaveText('1 error');
  await expect(page.locator('pre')).toBeHidden();
});
