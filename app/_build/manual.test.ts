import { readdirSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { lessonRoute } from '../_learn/lesson';
import { ManualPage } from '../_manual/manual-page';
import { imageRoute } from '../_manual/routes';
import { listPageSections } from '../_reference/sections';
import { listLessons } from './lessons';
import { buildManual, listManualImages, listManualPages } from './manual';
import { listPages } from './reference/pages';

const render = (page, pages) => renderToStaticMarkup(ManualPage({ page, pages }));
const listAll = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);

/** The body of a page `a.md`, in a manual that also has `b.md`. */
function renderBody(body) {
  const docs = { 'a.md': `# A\n\n${body}`, 'b.md': "# B\n\n## A parser's CI\n", 'testing.md': '# Testing\n' };
  const pages = buildManual(docs, '');
  return /<\/h1><div.*?<\/div>(.*)<\/div><nav/s.exec(render(pages[1], pages))[1];
}

test('every file of docs/ is a page, except those for contributors', () => {
  const routes = listManualPages().map(({ route }) => route);
  const absent = readdirSync('docs').filter(
    (file) => file.endsWith('.md') && !routes.includes(`/manual/${file.slice(0, -3)}/`),
  );
  expect(absent).toEqual(['architecture.md', 'search.md', 'testing.md']);
});

test("the README's table orders and sums up the pages, and a page that it omits comes last", () => {
  const docs = { 'a.md': '# `A`\n\n## One\n\n## Two\n', 'b.md': '\uFEFF# B\r\n\r\nText.\r\n' };
  const readme = '| Page | Covers |\r\n|---|---|\r\n| [Bee](docs/b.md)  | The `b` command  |\r\n';
  expect(buildManual(docs, readme).slice(1)).toMatchObject([
    { route: '/manual/b/', title: 'B', summary: 'The `b` command' },
    { route: '/manual/a/', title: 'A', summary: 'One, Two' },
  ]);
});

test('every link and image of the manual leads to a page, a heading or a file of the site', () => {
  const pages = listManualPages();
  const targets = new Set([
    ...['/learn/', '/compliance/', ...listManualImages().map(imageRoute)],
    ...listLessons().map(({ slug }) => lessonRoute(slug)),
    ...[...pages, ...listPages()].flatMap(listPageSections).map(({ route }) => route),
    ...listPages().flatMap(({ route, parts }) =>
      parts.flatMap(({ terms = [] }) => terms.map(({ id }) => `${route}#${id}`)),
    ),
  ]);
  for (const page of pages) {
    const html = render(page, pages);
    const links = listAll(html, /<(?:a|img) (?:href|src)="([^"?]*)/g).filter((link) => !URL.canParse(link));
    expect(links).toContain('/manual/');
    const broken = links.filter((link) => !targets.has(link.startsWith('#') ? page.route + link : link));
    expect(broken, page.route).toEqual([]);
    const anchors = listAll(html, /<h\d id="([^"]*)"/g);
    expect(anchors, page.route).toEqual([...new Set(anchors)]);
  }
});

test.each([
  ['[x](b.md)', '<a href="/alp/manual/b/">x</a>'],
  ['[x](./b.md#a-parsers-ci)', '<a href="/alp/manual/b/#a-parser-s-ci">x</a>'],
  ['[x](#a)', '<a href="/alp/manual/a/">x</a>'],
  ['[x](https://example.org/b.md)', '<a href="https://example.org/b.md">x</a>'],
  ['[x](testing.md#fuzzing)', 'x (<code>docs/testing.md</code> in the repository)'],
  ['[x](../LICENSE)', 'x (<code>LICENSE</code> in the repository)'],
  ['`/reference/#profiles`', '<a href="/alp/reference/#profiles"><code>/reference/#profiles</code></a>'],
  ['[`/learn/`](b.md)', '<a href="/alp/manual/b/"><code>/learn/</code></a>'],
  ['`/learn/NAME/`', '<code>/learn/NAME/</code>'],
  ['![x](shots/a.png)', '<img src="/alp/manual/images/shots/a.png" alt="x"/>'],
  ['![x](https://example.org/a.png)', 'x'],
])('under a base path, %s becomes %s', (markdown, html) => {
  vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/alp');
  expect(renderBody(markdown)).toBe(`<p>${html}</p>`);
});

test('a link to a heading that does not exist, or a page without a title, stops the build', () => {
  expect(() => renderBody('[x](b.md#gone)')).toThrow('/manual/a/ links to `b.md#gone`');
  expect(() => buildManual({ 'a.md': 'Text.' }, '')).toThrow('docs/a.md must start with a `# Title`.');
});

test.each([
  ['sh', 'npm test # all'],
  ['js', 'run(); // all'],
  ['html', '<script></script> <!-- all -->'],
  ['alp', '// all'],
])('a block of %s is coloured, and stays text', (language, code) => {
  const html = renderBody(`~~~${language}\n${code}\n~~~`);
  expect(html).toContain('var(--syntax-comment)');
  expect(html.replace(/<[^>]*>/g, '')).toBe(`${renderToStaticMarkup(code)}\n`);
});
