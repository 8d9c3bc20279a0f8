import { expect, test } from 'vitest';
import { lines } from '../testing/analysis';
import { findFences } from './markdown';

const CODE = ['@task a', '', '  priority: hihg'];
const indent = (width, ...text) => text.map((line) => line && ' '.repeat(width) + line);
const fence = (marks, info, ...body) => [marks + info, ...body, marks];
const directive = (...options) => ['.. code-block:: alp', ...indent(3, ...options, '', ...CODE)];

/** The text of each ALP block, and what the page has at the place of that block's last word. */
function read(file, page, lineEnd = '\n') {
  const { blocks, locate } = findFences(file, page.join(lineEnd));
  return blocks.flatMap(({ info, text }, index) => {
    const { line, column } = locate(index, { line: 3, column: 13 });
    return info === 'alp' ? [[text, page[line - 1].slice(column - 1)]] : [];
  });
}

test.each([
  ['a.rst', 'a directive', [...directive(), '', 'Text.']],
  ['a.rst', 'a directive with options', directive(':linenos:', ':caption: A: b')],
  ['a.rst', 'a note', ['.. note::', '', ...indent(3, ...directive(), '', 'Text.')]],
  ['a.rst', 'a list', ['1. .. code:: alp', '', ...indent(6, ...CODE), '', '   Text.']],
  ['a.rst', 'a literal block', ['.. highlight:: alp', '', 'Thus::', '', ...indent(2, ...CODE)]],
  ['a.md', 'a directive', fence('```', '{code-block} alp', ...CODE)],
  ['a.md', 'a directive with options', fence('```', '{code} alp', ':linenos:', '', ...CODE)],
  ['a.md', 'a directive with YAML', fence('```', '{code-block} alp', '---', 'caption: A', '---', ...CODE)],
  [
    'a.md',
    'a note in a list',
    ['- A', ...indent(2, ...fence('````', '{note}', ...fence('```', 'alp', ...CODE)))],
  ],
  ['a.md', 'reStructuredText', ['Text.', ...fence('```', '{eval-rst}', ...directive())]],
])('%s: finds the code of %s, at its own place', (file, _, page) => {
  for (const lineEnd of ['\n', '\r\n']) expect(read(file, page, lineEnd)).toEqual([[lines(...CODE), 'hihg']]);
});

test.each([
  ['a.rst', 'a comment', ['.. Not yet', '', ...indent(3, ...directive())]],
  ['a.rst', 'a literal block', ['Write::', '', ...indent(3, ...directive())]],
  ['a.rst', 'other code', ['.. code-block:: rst', '', ...indent(3, ...directive())]],
  ['a.md', 'other code', fence('````', '{code-block} md', ...fence('```', 'alp', ...CODE))],
])('%s: skips what stands in %s', (file, _, page) => {
  expect(read(file, page)).toEqual([]);
});

test('directives that are never closed do not overflow the stack', () => {
  expect(findFences('a.md', '```{note}\n'.repeat(2000)).blocks).toHaveLength(9);
});
