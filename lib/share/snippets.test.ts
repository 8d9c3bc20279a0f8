import { expect, test } from 'vitest';
import { htmlSnippet, markdownSnippet, mdxSnippet } from './snippets';

const files = { 'a.alp': '@task a\n' };

test('only an element that starts by itself reserves room, and MDX gives its style as an object', () => {
  expect(markdownSnippet({ files })).toMatch(/^<div>\n<alp-playground>.*<\/alp-playground>\n<\/div>$/s);
  expect(markdownSnippet({ files, pane: 'ast' })).toMatch(/height="(\d+)" style="display:block;height:\1px;/);
  const [, height, style] = /height="(\d+)" style=\{(.*)\}>/.exec(mdxSnippet({ files, pane: 'ast' }));
  expect(JSON.parse(style)).toMatchObject({ display: 'block', height: `${height}px` });
});

test("a file that starts like an example's options goes in a link, which keeps that line", () => {
  expect(htmlSnippet({ files: { 'a.alp': '// example: one\n' } }, '/')).toContain(' link="#v1/');
});

test('inputs go in a link, since markup has no place for them', () => {
  expect(htmlSnippet({ files, inputs: { 'try.expression': 'id' } }, '/')).toContain(' link="#v1/');
});
