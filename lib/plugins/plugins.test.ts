import MarkdownIt from 'markdown-it';
import rehypeStringify from 'rehype-stringify';
import { remark } from 'remark';
import remarkHtml from 'remark-html';
import remarkRehype from 'remark-rehype';
import { describe, expect, test } from 'vitest';
import { decodeLink } from '../share';
import markdownItAlp from './markdown-it';
import remarkAlp from './remark';

const playground = 'https://example.org/play/';
const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines, '```', '\n'].join('\n');
const CLEAN = fence('alp', '@feature', '  id: login');
const WRONG = ['@task', '  priority: hihg'];
const WARNED = ['@task', '  priorty: high'];
const MESSAGE =
  'Expected `critical`, `high`, `medium` or `low` for `priority`, found `hihg`. Did you mean `high`?';

const withRemark = (options) =>
  remark()
    .use(remarkAlp, { playground, ...options })
    .use(remarkRehype)
    .use(rehypeStringify);

/** Each makes a function from a page to its HTML. */
const PLUGINS = {
  'markdown-it': (options) => {
    const md = new MarkdownIt().use(markdownItAlp, { playground, ...options });
    return (page) => md.render(page, { path: 'page.md' });
  },
  remark: (options) => {
    const processor = withRemark(options);
    return (page) => String(processor.processSync({ path: 'page.md', value: page }));
  },
};

const decode = (html) =>
  html.replace(/&#x(\w+);/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16)));
const getText = (html) => decode(html.replace(/<(?:"[^"]*"|[^>])*>/g, ''));
const findAll = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const findTexts = (html, tag, attribute = '') =>
  findAll(html, new RegExp(`<${tag}\\b${attribute}(?:"[^"]*"|[^>])*>(.*?)</${tag}>`, 'gs')).map(getText);
const findLinks = (html) => findAll(html, /data-alp-link="(.*?)"/g).map(decodeLink);
const findCaptions = (html) => findTexts(html, 'div', ' class="alp-caption"');
const findHighlights = (html) => findAll(html, /(<span class="line highlighted".*)/g).map(getText);

describe.each(Object.entries(PLUGINS))('%s', (name, create) => {
  const render = (page, options) => create(options)(page);

  test('an example has colours, marks, messages and a link, and needs no script or style sheet', () => {
    const html = render(fence('alp allow=unknown-field pane=ast', ...WRONG));
    expect(html).toMatch(/^<div class="alp-example" data-alp-link="#v1\//);
    expect(html).toMatch(/<span style="color:[^"]+">@task<\/span>/);
    expect(html).not.toMatch(/<script|<style/);
    expect(findTexts(html, 'pre')).toEqual([WRONG.join('\n')]);
    expect(findTexts(html, 'mark')).toEqual(['hihg']);
    expect(findTexts(html, 'li')).toEqual([`Error on line 2: ${MESSAGE.replaceAll('`', '')} invalid-enum`]);
    const [link] = findAll(html, /data-alp-link="(.*?)"/g);
    expect(findAll(html, /href="(.*?)"/g)).toEqual([
      `${playground}reference/errors/invalid-enum/`,
      playground + link,
    ]);
    expect(decodeLink(link)).toEqual({
      files: { 'example.alp': `${WRONG.join('\n')}\n` },
      active: 'example.alp',
      pane: 'ast',
    });
    const [filter] = findAll(html, /data-alp-filter="(.*?)"/g);
    expect(JSON.parse(decode(filter))).toEqual({ allow: ['unknown-field'], show: [], isFragment: false });
  });

  test('the options and the set-up are hidden, and their problems are not', () => {
    const html = render(fence('alp', '// example: nonsense', ...WRONG, '// ---cut---', ...WARNED));
    expect(findTexts(html, 'pre')).toEqual([WARNED.join('\n')]);
    expect(findTexts(html, 'mark')).toEqual(['priorty']);
    expect(findTexts(html, 'strong')).toEqual([
      'Error in the options:',
      'Error in the set-up:',
      'Warning on line 2:',
    ]);
    expect(html).not.toContain('errors/invalid-example-option');
    expect(findLinks(html)[0].files['example.alp']).toContain('hihg');
  });

  test('a repeated message is shown once, and overlapping marks repeat no text', () => {
    const html = render(fence('alp', '# a', '@task', '# b', '  priorty: a', '  priorty: b'));
    expect(findTexts(html, 'strong')[0]).toBe('Error on lines 1, 3:');
    expect(findTexts(html, 'mark')).toEqual(['#', '#', 'priorty', 'priorty']);
  });

  test('static fences, other languages and indented code are left to the generator', () => {
    const page = `${fence('alp static', ...WRONG)}${fence('js', 'a < b')}${fence('', 'text')}    @task\n      id: a\n`;
    const plain =
      name === 'remark'
        ? remark().use(remarkRehype).use(rehypeStringify).processSync(page)
        : new MarkdownIt().render(page);
    // Only the static fence has the mark that keeps embed.js away.
    const mark = name === 'remark' ? '<div data-alp-static=""><pre>$1</div>' : '<pre data-alp-static="">$1';
    expect(render(page, { untagged: true })).toBe(String(plain).replace(/<pre>(.*?<\/pre>)/s, mark));
  });

  test('a page is checked together, and nothing is left for the next', () => {
    const renderPage = create();
    const user = fence('alp', '@task', '  feature: -> login');
    const alone = renderPage(user);
    expect(findLinks(renderPage(CLEAN + user))[1].files['example.alp']).toContain('@feature');
    expect(findLinks(alone)[0].files['example.alp']).not.toContain('@feature');
    expect(renderPage(user)).toBe(alone);
  });

  test("a group's blocks show their files, and each opens its own unless one is `open`", () => {
    const page = (words) =>
      fence('alp group=g', '@task') +
      fence(`alp group=g file=b.alp ${words}`, '@agent') +
      fence('js group=g file=c.js', 'c');
    const html = render(page('title="B"'));
    expect(findCaptions(html)).toEqual(['example.alp', 'B · b.alp', 'c.js']);
    expect(html).toContain('<code class="language-js">');
    expect(findLinks(html).map(({ active }) => active)).toEqual(['example.alp', 'b.alp', 'c.js']);
    expect(findLinks(render(page('open'))).map(({ active }) => active)).toEqual(['b.alp', 'b.alp', 'b.alp']);
  });

  test.each([
    ['alp{2,4-5}', [], ['// 2', '// 4', '// 5']],
    ['alp title="a [b] {1}" {2, 5-99999999999}', ['a [b] {1}'], ['// 2', '// 5', '// 6']],
    ["alp title='a'", ['a'], []],
    ['alp [a {1}.alp] {3}', ['a {1}.alp'], ['// 3']],
  ])('titles and highlights are kept: %s', (info, captions, highlights) => {
    const html = render(fence(info, '// 1', '// 2', '// 3', '// 4', '// 5', '// 6'));
    expect(findCaptions(html)).toEqual(captions);
    expect(findHighlights(html).map((line) => line.slice(0, 4))).toEqual(highlights);
  });

  test('highlights count the lines as written, and problems count them as shown', () => {
    const lines = [
      '// example: pane=ast',
      '@task',
      '  // highlight-next-line',
      '  id: a',
      '  name: b // [!code highlight]',
      '  priority: hihg',
      '  status: [ ]',
    ];
    const html = render(fence('alp {2} showLineNumbers=10', ...lines));
    expect(findTexts(html, 'pre')).toEqual(['@task\n  id: a\n  name: b\n  priority: hihg\n  status: [ ]']);
    expect(findAll(html, /class="line( highlighted|)"/g).map(Boolean)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(findTexts(html, 'mark')).toEqual(['hihg']);
    expect(findTexts(html, 'strong')).toEqual(['Error on line 13:']);
  });

  test("users' text stays text", () => {
    const text = `</code><img src=x>{{a}}&amp;$&`;
    const html = render(fence('alp title="<img>" group=g file=<img>.alp', '@task', `  priority: a${text}`), {
      playground: 'https://example.org/"><img>',
    });
    expect(html.replace(/="[^"]*"/g, '')).not.toContain('<img');
    expect(findTexts(html, 'pre')).toEqual([`@task\n  priority: a${text}`]);
    expect(findTexts(html, 'li')[0]).toContain(text);
    expect(findCaptions(html)).toEqual(['<img> · <img>.alp']);
  });

  test('an empty example is rendered, and so is one that no link can hold', () => {
    expect(findTexts(render(fence('alp')), 'pre')).toEqual(['']);
    const html = render(
      fence('alp group=g file=a.alp', '@task') + fence('alp group=g file=a.alp/b.alp', '@agent'),
    );
    expect(findLinks(html)).toEqual([]);
    expect(getText(html)).toContain('is both a file and a folder');
  });

  test('`failOn` names the place in the Markdown file, for the problems that no option asks for', () => {
    const quoted = fence('alp', '// example: pane=ast', ...WRONG).replace(/^(?=.)/gm, '> ');
    const page = `# Title\n\n${quoted}${fence('alp error=invalid-enum', ...WRONG)}`.replaceAll('\n', '\r\n');
    const failure = new Error(
      `The page's ALP examples have 1 problem:\npage.md:6:15: error ValidationError: ${MESSAGE} [invalid-enum]`,
    );
    expect(() => render(page, { failOn: 'error' })).toThrow(failure);
    expect(() => render(page, { failOn: 'warning' })).toThrow(failure);
    expect(findTexts(render(page, { failOn: 'never' }), 'mark')).toEqual(['hihg', 'hihg']);
    expect(findTexts(render(fence('alp', ...WARNED), { failOn: 'error' }), 'mark')).toEqual(['priorty']);
    expect(() => render(fence('alp', ...WARNED), { failOn: 'warning' })).toThrow('page.md:3:3: warning');
    expect(() => render(fence('alp  error=invalid-enum', '@task'), { failOn: 'error' })).toThrow(
      /page\.md:1:15: .*unmet-expectation/,
    );
  });

  test('`profile`, `untagged` and `complete` hold for the page', () => {
    expect(findLinks(render(CLEAN, { profile: 'strict' }))[0].profile).toBe('strict');
    expect(findLinks(render(fence('', ...WRONG)))).toEqual([]);
    expect(findTexts(render(fence('', ...WRONG), { untagged: true }), 'mark')).toEqual(['hihg']);
    expect(render(CLEAN)).not.toContain('missing-fields');
    expect(render(CLEAN, { complete: true })).toContain('missing-fields');
  });

  test.each([new URL(playground), 'https://example.org/play', `${playground}index.html#v1/a`])(
    'the address may be %s',
    (address) => expect(render(CLEAN, { playground: address })).toBe(render(CLEAN)),
  );

  test.each([
    [{ playground: undefined }, 'address for `playground`, found nothing'],
    [{ playground: 'example.org' }, 'address for `playground`, found `"example.org"`'],
    [{ playground: 'javascript:void 0' }, 'Expected an http or https address'],
    [{ playground: null }, 'address for `playground`, found `null`'],
    [{ failOn: true }, 'Expected `error`, `warning` or `never` for `failOn`, found `true`.'],
    [{ profile: 'lax' }, 'for `profile`, found `"lax"`'],
    [{ failon: 'error' }, 'Did you mean `failOn`?'],
  ])('%j is refused', (options, message) => expect(() => render('', options)).toThrow(message));
});

test('markdown-it counts the front matter that a generator strips, and keeps what it puts around code', () => {
  const md = new MarkdownIt();
  const { render } = md;
  const { fence: renderFence } = md.renderer.rules;
  md.render = (page, env) => render.call(md, page.replace(/^---.*?---\r?\n/s, ''), env);
  md.renderer.rules.fence = (...args) => `<figure>${renderFence(...args)}</figure>`;
  md.use(markdownItAlp, { playground, failOn: 'error' });
  expect(() => md.render(`---\r\na: 1\r\n---\r\n${fence('alp', ...WRONG)}`)).toThrow(
    '<markdown>:6:13: error',
  );
  expect(() => md.render(fence('alp', ...WRONG))).toThrow('<markdown>:3:13: error');
  expect(md.render(CLEAN)).toMatch(/ v-pre><figure><pre.*<\/pre>\s*<\/figure><div class="alp-footer"/s);
});

test("remark reports problems as the file's messages, with the Markdown's line numbers in their text", () => {
  const value = `# Title\n\n${fence('alp', '@task', '  id: a', '@task', '  id: a')}`;
  const file = withRemark().processSync(value);
  expect(file.messages).toMatchObject([
    { line: 7, column: 7, source: 'alp-playground', ruleId: 'duplicate-id', fatal: false },
  ]);
  expect(file.messages[0].reason).toContain('line 5');
  expect(findTexts(String(file), 'li')[0]).toContain('line 2');
});

test('remark-html gives the same HTML, and keeps the code, messages and links when it sanitises', () => {
  const page = fence('alp', ...WRONG);
  const render = (options) =>
    String(remark().use(remarkAlp, { playground }).use(remarkHtml, options).processSync(page));
  expect(render({ sanitize: false }).trim()).toBe(PLUGINS.remark()(page));
  expect(getText(render()).trim()).toBe(getText(PLUGINS.remark()(page)));
  expect(render()).toContain(`href="${playground}#v1/`);
});
