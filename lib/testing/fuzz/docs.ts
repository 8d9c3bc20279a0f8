import assert from 'node:assert/strict';
import { analyze } from '../../analysis/analyze';
import { applyEdits, LineIndex } from '../../core';
import { checkExamples, findFences } from '../../examples';

const OPTIONS = [
  ...['', 'error=invalid-enum,duplicate-id', 'warning=dangling-reference allow=unknown-field', 'within=task'],
  ...['profile=portable complete', 'now=2030-01-01T00:00:00Z fail="npm test=2"', '{2,4} title="a b" open'],
];
const indent = (text, margin) => text.replace(/^(?=.)/gms, margin);
const fence = (info, text) => `\`\`\`${info}\n${text}\`\`\`\n`;

/** The ways to show code on a page, each with the page's extension. */
const SYNTAXES = [
  ['md', fence],
  ['md', (info, text) => `1. Step\n\n${indent(fence(info, text), '   ')}`],
  ['md', (info, text) => indent(`- A\n${indent(fence(info, text), '  ')}`, '> ')],
  ['md', (info, text) => `=== "Tab"\n\n${indent(fence(info, text), '    ')}\n<!-- A -->\n`],
  ['md', (info, text) => `~~~~{note}\n${fence(`{code-block} ${info}`, `:linenos:\n\n${text}`)}~~~~\n`],
  ['mdx', (info, text) => `{/* A */}\n<Tab>\n${indent(fence(info, text), '  ')}</Tab>\n`],
  ['rst', (info, text) => `.. note::\n\n   .. code-block:: ${info}\n\n${indent(text, '      ')}`],
  ['rst', (info, text) => `.. highlight:: ${info}\n\nSo::\n\n${indent(text, '  ')}`],
];

/** Shows a tree's ALP on a page: as a group, as separate examples, or as fragments. `variant` is any whole number. */
export function writePage(files, variant) {
  const [extension, show] = SYNTAXES[variant % SYNTAXES.length];
  const options = OPTIONS[variant % OPTIONS.length];
  const blocks = Object.entries(files)
    .filter(([path]) => path.endsWith('.alp'))
    .flatMap(([path, source]) => {
      const text = source.replace(/\n?$/, '\n');
      const parts = text.split(/^(?=@)/m).slice(0, 6);
      return [
        [show(`alp group=g file=${path} ${options}`, text)],
        parts.map((part) => show('alp', `// example: ${options}\n${part}`)),
        parts.map((part) => show(`alp ${options}`, part.replace('\n', '\n// ---cut---\n'))),
        parts.map((part) => show('alp', part.replace(/^@.*\n/, ''))),
      ][(variant >> 3) % 4];
    });
  return { [`page.${extension}`]: blocks.join('\n') };
}

function checkPage(path, page) {
  const { blocks, locate } = findFences(path, page);
  const checked = checkExamples(blocks, { analyze, locate, untagged: true });
  return { blocks, locate, problems: checked.flatMap((block) => block?.problems ?? []) };
}

export function docs(files) {
  for (const [path, page] of Object.entries(files)) {
    if (!path.startsWith('page.')) continue;
    const { blocks, locate, problems } = checkPage(path, page);
    const lines = new LineIndex(page.replace(/^\uFEFF/, '').replaceAll('\0', '\uFFFD'));
    const readFrom = (place) => lines.text.slice(lines.offset(place), lines.lineSpan(place.line).end);
    for (const [block, { text }] of blocks.entries()) {
      for (const [index, line] of text.replaceAll('\0', '\uFFFD').split('\n').entries()) {
        const at = line.search(/\S/);
        if (at < 0) continue;
        const written = readFrom(locate(block, { line: index + 1, column: at + 1 }));
        assert.equal(written, line.slice(at), 'A line of a block is not at its place in the page.');
      }
    }
    for (const { code, file, line, endLine } of problems)
      assert(
        file === path && line >= 1 && line <= endLine && endLine <= lines.lineCount,
        `${code} is off the page.`,
      );

    const brief = (list) => list.map(({ line, column, code }) => `${line}:${column} ${code}`);
    const withCrlf = checkPage(path, page.replace(/\r?\n/g, '\r\n'));
    assert.deepEqual(brief(withCrlf.problems), brief(problems), 'CRLF changes the problems of a page.');

    for (const { edits } of problems.flatMap(({ fixes = [] }) => fixes).slice(0, 4)) {
      const fixed = findFences(path, applyEdits({ [path]: page }, edits)[path]).blocks;
      const listInfos = (list) => list.map(({ info }) => info);
      assert.deepEqual(listInfos(fixed), listInfos(blocks), 'A fix changes the page around its example.');
    }
  }
}
