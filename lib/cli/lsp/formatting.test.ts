import { expect, test, vi } from 'vitest';
import { project, startEditor, task } from '../../testing/lsp-client';
import { Workspace } from './workspace';

const A = '.alp/features/a.alp';
const DIG = '.context/tasks/planned/dig.md';

async function openText(file, text) {
  const editor = await startEditor({ ...project(), [file]: text });
  await editor.open(file);
  return editor;
}

test.each([
  [
    'ALP, with its line ends',
    A,
    '@task a\r\n  name:   "🌱"  \r\n@task b',
    '@task a\r\n  name: "🌱"\r\n@task b\r\n',
  ],
  ['no file with a syntax error', A, '@task a\n  name:   "x\n', '@task a\n  name:   "x\n'],
  ['no record', DIG, '---\nid:   a\n---\nbreak  \n', '---\nid:   a\n---\nbreak  \n'],
])('tidies %s', async (_, file, text, expected) => {
  const editor = await openText(file, text);
  expect(editor.applyTo(file, await editor.ask('formatting', file))).toBe(expected);
});

test.each([
  ['\n', '@task a\r\n‸', '@task a\r\n  '],
  [':', '@task a\n  tags:\n    - x\n    owner:‸\n', '@task a\n  tags:\n    - x\n  owner:\n'],
  [' ', '@task a\n  name: A\n\n  @agent ‸\n', '@task a\n  name: A\n\n@agent \n'],
  ['t', '@task a\r\n  name: A\r\n  @t‸\r\n', '@task a\r\n  name: A\r\n@t\r\n'],
  ['c', '@task a\n  name: A\n  @acc‸\n', '@task a\n  name: A\n  @acc\n'],
  ['m', '@task a\n  name: A\n  !im‸\n', '@task a\n  name: A\n!im\n'],
  ['t', '@task a\n  description: |\n    @t‸\n', '@task a\n  description: |\n    @t\n'],
  ['o', '@task a\n  name: A\n    o‸\n', '@task a\n  name: A\n    o\n'],
  ['\n', '@task a\n  prio\n  ‸', '@task a\n  prio\n  '],
])('after the key %j only indents %j', async (ch, marked, expected) => {
  const editor = await openText(A, marked.replace('‸', ''));
  expect(editor.applyTo(A, await editor.askAt('onTypeFormatting', A, marked, { ch }))).toBe(expected);
});

test('a marker that is typed on an indented line reaches the margin, with no analysis', async () => {
  const editor = await openText(A, task('a', '  \n'));
  await editor.pullCodes(A);
  vi.spyOn(Workspace.prototype, 'read').mockReturnValue(new Promise(() => {}));
  await editor.replace(A, 'low\n  ', 'low\n  @t');
  const edits = await editor.askAt('onTypeFormatting', A, '  @t‸', { ch: 't' });
  expect(editor.applyTo(A, edits)).toBe(task('a', '@t\n'));
  expect(editor.capabilities.documentOnTypeFormattingProvider.moreTriggerCharacter).toEqual(
    expect.arrayContaining([...'@task!import']),
  );
});
