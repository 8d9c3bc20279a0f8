import { expect, test } from 'vitest';
import { eventually, project, startEditor, task } from '../../testing/lsp-client';

const SETTINGS = 'alp-playground.json';
const B = '.alp/features/b.alp';
const FILES = { ...project(), '.alp/features/a.alp': '' };
const expectSeverity = (editor, file, severity) =>
  eventually(() => expect(editor.pushed.get(file)?.[0].severity).toBe(severity));

test.each([
  ['on disk', { [SETTINGS]: '{}' }],
  ['not yet on disk', {}],
])("unsaved text of settings that are %s changes the other files' diagnostics", async (_, saved) => {
  const editor = await startEditor({ ...FILES, ...saved });
  await editor.open(SETTINGS, '{ "profile": "strict" }', 'json');
  await expectSeverity(editor, B, 1);
  await editor.replace(SETTINGS, '"profile": "strict"', '"rules": { "dangling-reference": "off" }');
  await editor.shows({});
  await editor.replace(SETTINGS, '"off"', '"of"');
  await editor.shows({ [SETTINGS]: ['invalid-settings'], [B]: ['dangling-reference'] });
  expect(editor.textAt(SETTINGS, editor.pushed.get(SETTINGS)[0].range)).toBe('"of"');
  expect((await editor.askAt('completion', SETTINGS, '"of‸"')).items.map(({ label }) => label)).toContain(
    'off',
  );
  await editor.close(SETTINGS);
  await editor.shows({ [B]: ['dangling-reference'] });
});

test("the editor's profile outranks the project's", async () => {
  const editor = await startEditor({ ...FILES, [SETTINGS]: '{ "profile": "strict" }' });
  await expectSeverity(editor, B, 1);
  await editor.notify('workspace/didChangeConfiguration', { settings: { alp: { profile: 'default' } } });
  await expectSeverity(editor, B, 2);
});

test("a lone file has the settings beside it, saved or not, even outside the editor's folders", async () => {
  const editor = await startEditor({}, { folders: [] });
  await editor.open('a.alp', task('a', '  depends_on: [-> b]\n'));
  await expectSeverity(editor, 'a.alp', 3);
  const text = '{ "rules": { "lone-file-reference": "error" } }';
  editor.writeQuietly(SETTINGS, text);
  await expectSeverity(editor, 'a.alp', 1);
  await editor.open(SETTINGS, text, 'json');
  await editor.replace(SETTINGS, 'error', 'warning');
  await expectSeverity(editor, 'a.alp', 2);
});

test('the last quick fix allows the problem', async () => {
  const editor = await startEditor(FILES);
  await editor.open(B);
  const action = (await editor.askAt('codeAction', B, '-> ‸a')).findLast(({ kind }) => kind === 'quickfix');
  const { edit } = await editor.request('codeAction/resolve', action);
  expect(editor.apply(edit)[B]).toBe(task('b', '  // allow: dangling-reference\n  depends_on: [-> a]\n'));
});
