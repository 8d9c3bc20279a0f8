import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { files } from '../package.json';
import { filesUnder } from '../scripts/files.mjs';

/** npm packs these whatever `files` lists. */
const ALWAYS_PACKED = ['README.md', 'LICENSE', 'package.json'];
const packed = [...ALWAYS_PACKED, ...files].flatMap((path) => filesUnder('.', path));

/** A page's relative links and images, and the anchors that GitHub and npm give its headings. */
function readPage(path) {
  const page = { links: [], anchors: [] };
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), ({ type, href, text }) => {
    if ((type === 'link' || type === 'image') && !URL.canParse(href)) page.links.push(href);
    if (type === 'heading')
      page.anchors.push(
        text
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-'),
      );
  });
  return page;
}

test('every relative link in a packed page leads to a packed file, and to a heading that it has', () => {
  const pages = new Map(packed.filter((path) => path.endsWith('.md')).map((path) => [path, readPage(path)]));
  const broken = [...pages].flatMap(([path, { links }]) =>
    links
      .filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? posix.join(posix.dirname(path), file) : path;
        return !packed.includes(target) || (anchor && !pages.get(target)?.anchors.includes(anchor));
      })
      .map((link) => `${path}: ${link}`),
  );
  expect(pages.get('README.md').links).toContain('docs/architecture.md');
  expect(broken).toEqual([]);
});
