import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeLink } from '../../share';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { eventually, PROJECT, project, startEditor, task } from '../../testing/lsp-client';

const { playground } = useCommands();
const A = '.alp/features/a.alp';
const SITE = 'https://example.test/base/';
const read = (link) => decodeLink(link.trim().slice(link.indexOf('#')));
const listMessages = (editor) => editor.list('window/showMessage').map(({ message }) => message);
const share = (editor, file) =>
  editor.request('workspace/executeCommand', {
    command: 'alp.openInPlayground',
    arguments: [editor.uri(file)],
  });

function writePrivateTree() {
  const top = temporaryTree({
    '.git/info/exclude': 'excluded.alp\n',
    '.gitignore': '*.local.alp\n',
    'key.pem': 'secret',
    'outside.alp': '// secret',
    ...project('app/'),
    'app/.alp/me.local.alp': '// secret',
    'app/.alp/excluded.alp': '// secret',
    'app/.alp/.env': 'secret',
    'app/.context/keys.json': '"secret"',
  });
  symlinkSync(join(top, 'key.pem'), join(top, 'app/.alp/key.alp'));
  symlinkSync(join(top, 'outside.alp'), join(top, 'app/.alp/outside.alp'));
  return join(top, 'app');
}

test('the action opens the link that `link` prints, and says what stays behind', async () => {
  const root = writePrivateTree();
  const editor = await startEditor({}, { root, initializationOptions: { site: SITE, profile: 'strict' } });
  await editor.open(A, task('a'));
  const context = { diagnostics: [], only: ['source'] };
  const [{ kind, command }] = await editor.askAt('codeAction', A, '‸@task', { context });
  expect(kind).toBe('source');
  const link = await editor.request('workspace/executeCommand', command);

  const { stdout, stderr } = playground(root, ['link', '--strict']);
  expect(link.startsWith(`${SITE}#`)).toBe(true);
  expect(read(link)).toEqual({ ...read(stdout), active: A });
  expect(read(link).files).toEqual(project());
  await eventually(() =>
    expect(editor.list('window/showDocument')).toMatchObject([{ uri: link, external: true }]),
  );
  const stayed = stderr.split('\n').filter((line) => line.includes('stays behind'));
  expect(stayed).toHaveLength(6);
  expect(editor.list('window/logMessage')).toMatchObject([
    { message: expect.stringContaining(stayed.join('\n')) },
  ]);
  expect(listMessages(editor)).toEqual([expect.stringContaining(stayed.slice(0, 4).join('\n'))]);
});

test('the notice starts with private files and stays short, and placeholders are only counted', async () => {
  const editor = await startEditor({
    ...project(),
    ...Object.fromEntries([...'abcdefgh'].map((name) => [`.context/${name}.json`, '{}'])),
    '.gitignore': 'z.md\n',
    '.context/z.md': 'secret',
    '.alp/latin.alp': Buffer.from('// caf\xE9\n', 'latin1'),
    '.alp/plugins/.keep': '',
    '.context/tasks/hold/.gitkeep': '',
  });
  await share(editor, A);
  expect(listMessages(editor)[0].split('\n')).toEqual([
    'The link holds the full text of 4 files.',
    '.context/z.md stays behind: .gitignore hides it.',
    ...Array(3).fill(expect.stringContaining('stays behind')),
    "The server's log has 8 more lines.",
  ]);
  for (const told of [
    editor.list('window/logMessage')[0].message,
    playground(editor.root, ['link']).stderr,
  ]) {
    expect(told).toContain('Passed over 2 other files.');
    expect(told).not.toContain('keep');
  }
});

test('the command says what to do when it is given no document', async () => {
  const editor = await startEditor(project());
  for (const given of [undefined, null, [], [null], [7], [{ path: A }], [''], [A], ['a b:c'], ['file:////a']])
    await expect(
      editor.request('workspace/executeCommand', { command: 'alp.openInPlayground', arguments: given }),
    ).rejects.toThrow(/^No file was given\. In an \.alp file/);
});

test('unsaved text goes, but not that of a private file, even the one that the action is run on', async () => {
  const editor = await startEditor({}, { root: writePrivateTree() });
  const unsaved = {
    [A]: task('z'),
    '.alp/project.alp': `!import: "../new/more.alp"\n${PROJECT}`,
    'new/more.alp': task('more'),
    '.alp/features/new.alp': task('new'),
  };
  for (const [file, text] of Object.entries(unsaved)) await editor.open(file, text);
  for (const name of ['me.local', 'new/new.local', 'key', 'outside', '.hidden/x'])
    await editor.open(`.alp/${name}.alp`, '// secret');
  const { files, active } = read(await share(editor, '.alp/me.local.alp'));
  expect({ files, active }).toEqual({ files: { ...project(), ...unsaved }, active: undefined });
});

test('an untitled document goes alone, and a client that cannot open a link is shown it', async () => {
  const editor = await startEditor(project(), { capabilities: {} });
  await editor.open('untitled:1', task('x'));
  const link = await share(editor, 'untitled:1');
  expect(Object.values(read(link).files)).toEqual([task('x')]);
  await eventually(() => expect(listMessages(editor)).toContain(link));
  expect(editor.list('window/showDocument')).toEqual([]);
});

test('a file in no project is refused', async () => {
  const editor = await startEditor({ ...project(), 'README.md': '# Secret\n' });
  await expect(share(editor, 'README.md')).rejects.toThrow('This file is in no ALP or Aegis project.');
});
