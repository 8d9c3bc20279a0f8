import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { outlineMarkdown, renderMarkdown } from './markdown';

const html = (source, options) =>
  renderToStaticMarkup(renderMarkdown(source, options)).replace(/ (class|tabindex)="[^"]*"/g, '');

afterEach(() => vi.unstubAllEnvs());

test('renders paragraphs, emphasis, lists and tables', () => {
  expect(html('A **b** *c* `d < e`\n\n- one\n- two\n\n| K |\n|---|\n| `a \\| b` |')).toBe(
    '<p>A <strong>b</strong> <em>c</em> <code>d &lt; e</code></p><ul><li>one</li><li>two</li></ul>' +
      '<div><table><thead><tr><th>K</th></tr></thead><tbody><tr><td><code>a | b</code></td></tr></tbody></table></div>',
  );
});

test('shows HTML as text', () => {
  expect(html('a <b>c</b> & d')).toBe('<p>a &lt;b&gt;c&lt;/b&gt; &amp; d</p>');
});

test("hides comments, and reads a section's other names from them", () => {
  const source = '## A\n<!-- search: array, key\n  value -->\n\nText<!-- note -->.';
  expect(html(source)).toBe(html('## A\n\nText.'));
  expect(outlineMarkdown(source)).toMatchObject({ aliases: ['array', 'key value'], text: 'A Text .' });
});

test('puts routes under the base path, and leaves other links alone', () => {
  vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/alp');
  expect(html('[a](/learn/) [b](#top) [c](https://example.com/)')).toBe(
    '<p><a href="/alp/learn/">a</a> <a href="#top">b</a> <a href="https://example.com/">c</a></p>',
  );
});

test('gives each heading its own anchor, the one that the outline names', () => {
  const source = '## The `!if` rule\n\n### The if rule';
  expect(html(source).match(/<h\d id="[^"]*"/g)).toEqual(['<h2 id="the-if-rule"', '<h3 id="the-if-rule-2"']);
  expect(outlineMarkdown(source).headings.map(({ id }) => id)).toEqual(['the-if-rule', 'the-if-rule-2']);
});

test('colours ALP and Markdown, and lets a page stand in for a block', () => {
  expect(html('```alp\n@task a\n```')).toContain('--syntax-marker');
  expect(html('```md\n# A\n```')).toContain('--syntax-marker');
  expect(html('```sh\n@task a\n```')).toBe('<pre><code>@task a</code></pre>');
  expect(html('```alp live\n@task a\n```', { renderFence: ({ info }) => info })).toBe('alp live');
});

test("hides an example's options and set-up", () => {
  const shown = html('```alp\n@task b\n```');
  expect(html('```alp\n// example: pane=ast\n@task b\n```')).toBe(shown);
  expect(html('```alp\n@task a\n// ---cut---\n@task b\n```')).toBe(shown);
});

test('outlines nested links and blocks', () => {
  expect(outlineMarkdown('See **[it](/a/)**.\n\n- x\n\n  ```alp complete\n  @task a\n  ```\n- y')).toEqual({
    headings: [],
    fences: [{ language: 'alp', info: 'alp complete', text: '@task a\n' }],
    links: ['/a/'],
    aliases: [],
    text: 'See it. x y',
  });
});
