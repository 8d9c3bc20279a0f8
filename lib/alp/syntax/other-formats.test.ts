import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { analyze, createAnalyzer } from '../../analysis/analyze';
import { tryFormat } from '../format/format';
import { parse } from './parse';

const TASK = '@task a\n  name: A  \n  status: [ ]\n  priority: low\n';
const PROJECT = '@project p\n  name: P\n  version: 0.1.0\n  state: planning\n';

const utf8 = (text: string) => Buffer.from(text);
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const utf32 = (text: string) => Buffer.from(Uint32Array.from(text, (one) => one.charCodeAt(0)).buffer);

describe.each([
  ['XML, probably an AnyLogic model', utf8('<?xml version="1.0"?>\r\n<AnyLogicWorkspace>\r\n@Override\r\n')],
  ['XML,', utf8('\uFEFF<?xml version="1.0"?>\n<a>\n@param b\n</a>')],
  ['XML,', latin1('<?xml version="1.0" encoding="ISO-8859-1"?>\n<a>café</a>')],
  ['XML or HTML', utf8('<svg>\n\t<g/>\n</svg>\n')],
  ['HTML', utf8('\n<!DOCTYPE html>\n<style>\n@media print {}\n</style>')],
  ['JSON', utf8('{\n  "id": "a"\n}\n')],
  ['JSON', utf8('[\n  { "_type": "task" },\n')],
  ['JSON', utf8('[]\n')],
  ['rich text', utf8('{\\rtf1\\ansi\n@task a\\\n}')],
])('%s', (name, bytes) => testRefusal('wrong-file-format', name, bytes));

describe.each([
  ['what looks like UTF-16', utf16(TASK)],
  ['what looks like UTF-16', utf16(TASK).swap16()],
  ['what looks like UTF-16', utf16(`\uFEFF${TASK}`)],
  ['what looks like UTF-16', utf16(`\uFEFF// 日本語\n${TASK}`).swap16()],
  ['what looks like UTF-16', utf16(`// café\n${TASK}`)],
  ['what looks like UTF-16', utf16('\uFEFF')],
  ['what looks like UTF-32', utf32(`\uFEFF${TASK}`)],
  ['what looks like UTF-32', utf32(TASK).swap32()],
  ['a zip archive', utf8(`PK\x03\x04\n\0${TASK}`)],
  ['gzip data', gzipSync(TASK)],
  ['a PDF document', utf8('%PDF-1.4\n1 0 obj\n')],
  ['binary data', Buffer.alloc(4096)],
  ['binary data', utf8('data\0more')],
  ['binary data', utf8('@\x01\x02\n\x03\x04')],
  ['binary data', latin1('\xff\xd8\xff\xe0\0\x10JFIF\0')],
])('%s', (name, bytes) => testRefusal('invalid-utf8', name, bytes));

function testRefusal(code: string, name: string, bytes: Buffer): void {
  const text = bytes.toString();
  const summarize = (found: ReturnType<typeof parse>['diagnostics']) =>
    found.map(({ code, message, fixes }) => [code, message, fixes ?? []]);
  const expected = [[code, expect.stringContaining(`found ${name}`), []]];

  test('is one error from the parser and the formatter, which leaves it alone', () => {
    const { errors, ...result } = tryFormat(text);
    expect([summarize(parse(text).diagnostics), summarize(errors)]).toEqual([expected, expected]);
    expect(result).toEqual({ text, edits: [] });
  });

  test.each(['a.alp', '.alp/project.alp', '.alp/workspace.alp'])('is one error as %s', (path) => {
    for (const content of [bytes, text]) {
      const { diagnostics } = analyze({ files: { [path]: content }, profile: 'strict' });
      expect(summarize(diagnostics)).toEqual(expected);
    }
  });
}

test.each([
  `<!-- a note -->\n${TASK}<!-- another -->`,
  `<<<<<<< HEAD\n${TASK}`,
  `{ "a": 1 }\n${TASK}`,
  `// a\0b\n${TASK}`,
  `${TASK}  description: a\0b\n`,
  `${TASK}  description: |\n    <?xml version="1.0"?>\n    <a/>`,
])('%j is still read as ALP', (text) => {
  expect(parse(text).tree.children).toMatchObject([{ kind: 'Block', type: 'task' }]);
});

const WORKSPACE = '@workspace w\n  name: W\n  version: 0.1.0\n  projects:\n    - { glob: "*" }\n';
const FILES: Record<string, string> = {
  '.alp/workspace.alp': WORKSPACE,
  'p/.alp/project.alp': PROJECT,
  'p/.alp/features/a.alp': TASK,
  'q/.alp/project.alp': PROJECT.replace(' p\n', ' q\n'),
  'q/.alp/features/a.alp': `${TASK}  depends_on: [-> p::a]\n`,
};

test.each(Object.keys(FILES))('no reference dangles while %s is unread', (path) => {
  const analyzer = createAnalyzer();
  const unread = { ...FILES, [path]: utf16(FILES[path] ?? '') };
  expect(analyzer.analyze({ files: FILES }).diagnostics).toEqual([]);
  expect(analyzer.analyze({ files: unread }).diagnostics).toMatchObject([
    { file: path, code: 'invalid-utf8' },
  ]);
  expect(analyzer.analyze({ files: FILES }).diagnostics).toEqual([]);
});

test('a type that an unread file may declare is no further error', () => {
  const files = {
    '.alp/plugins/a.alp': utf16('@type t\n  type_name: bed\n'),
    '.alp/project.alp': `!import: "plugins/a.alp"\n${PROJECT}@bed b\n  size: 2\n`,
  };
  const errors = analyze({ files }).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ code: 'invalid-utf8' }]);
});
