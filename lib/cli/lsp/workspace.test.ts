import { mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { Analyzer } from '../../analysis';
import { aegisTask, context } from '../../testing/aegis';
import { temporaryTree } from '../../testing/disk';
import { eventually, PROJECT, project, startEditor, task } from '../../testing/lsp-client';

const ROOT_FILE = '.alp/project.alp';
const A = '.alp/features/a.alp';
const B = '.alp/features/b.alp';
const DANGLING = ['dangling-reference'];
const broken = (home = '') => ({ ...project(home), [home + A]: '' });

describe('unsaved text', () => {
  test('outranks the disk until its document closes', async () => {
    const editor = await startEditor(project());
    await editor.open(A);
    await editor.replace(A, '@task a', '@task z');
    await editor.shows({ [B]: DANGLING });
    await editor.write(A, task('a', '// saved by another program\n'));
    expect(await editor.pullCodes(B)).toEqual(DANGLING);
    await editor.close(A);
    await editor.shows({});
  });

  test.each([
    [broken(), B, '.alp/features/new/n.alp', task('a'), DANGLING],
    [
      context({ 'tasks/planned/b.md': aegisTask('b', { dependencies: '[a]' }) }),
      '.context/tasks/planned/b.md',
      '.context/tasks/planned/n.md',
      aegisTask('a'),
      ['aegis-dangling-reference'],
    ],
  ])('counts for a file that is not yet on disk (%#)', async (files, user, file, text, codes) => {
    const editor = await startEditor(files);
    await editor.shows({ [user]: codes });
    await editor.open(file, text);
    await editor.shows({});
    await editor.close(file);
    await editor.shows({ [user]: codes });
  });

  test('counts for an untitled document that has the path at which it will be saved', async () => {
    const editor = await startEditor(broken());
    await editor.shows({ [B]: DANGLING });
    await editor.open(editor.uri('.alp/features/n.alp').replace('file://', 'untitled:'), task('a'));
    await editor.shows({});
  });

  test('loads what it imports, from the disk or from another unsaved file, and unloads it again', async () => {
    const editor = await startEditor({
      ...broken(),
      'shared/one.alp': task('a', '  priority: hihg\n').replace('  priority: low\n', ''),
    });
    await editor.open(ROOT_FILE);
    await editor.shows({ [B]: DANGLING });
    await editor.replace(ROOT_FILE, '@project', '!import: "../shared/one.alp"\n@project');
    await editor.shows({ 'shared/one.alp': ['invalid-enum'] });
    await editor.open('shared/two.alp', task('a'));
    await editor.replace(ROOT_FILE, 'one.alp', 'two.alp');
    await editor.shows({});
    await editor.replace(ROOT_FILE, '!import', '// import');
    await editor.shows({ [B]: DANGLING });
  });

  test("adds a workspace's member that lies outside the editor's folder", async () => {
    const file = 'all/.alp/workspace.alp';
    const files = { [file]: '@workspace all\n  name: All\n  projects: []\n', ...broken('api/') };
    const editor = await startEditor(files, { folders: ['all'] });
    await editor.open(file);
    expect(await editor.pullCodes(`api/${B}`)).toEqual([]);
    await editor.replace(file, ' []', '\n    - path: ../api');
    expect(await editor.pullCodes(`api/${B}`)).toEqual(DANGLING);
  });

  test('of an `.alpignore` hides files', async () => {
    const editor = await startEditor(project());
    await editor.open('.alpignore', '# none\n', 'ignore');
    await editor.replace('.alpignore', '# none', 'a.alp');
    await editor.shows({ [B]: DANGLING });
  });

  test('is analysed without reading the disk again, or analysing another project', async () => {
    const files = { ...project('one/'), ...project('two/'), 'one/more.alp': '' };
    const editor = await startEditor(files);
    const file = `one/${ROOT_FILE}`;
    await editor.open(file);
    await editor.pullCodes(file);
    editor.writeQuietly(`one/${A}`, 'broken');
    editor.writeQuietly('one/.alp/features/c.alp', 'broken');
    const analyze = vi.spyOn(Analyzer.prototype, 'analyze');
    for (const [old, text] of [
      ['name: P', 'name: Q'],
      ['@project', '!import: "../more.alp"\n@project'],
    ]) {
      await editor.replace(file, old, text);
      const { items } = await editor.request('workspace/diagnostic', { previousResultIds: [] });
      expect(items.flatMap((report) => report.items)).toEqual([]);
    }
    expect(analyze).toHaveBeenCalledTimes(2);
  });
});

describe.each([
  ["the client's watcher", {}, 'write'],
  ["the server's own watcher", { capabilities: {} }, 'writeQuietly'],
])('%s', (_, options, write) => {
  test('shows files that change, come and go, and whole projects that do', async () => {
    const editor = await startEditor(broken('one/'), options);
    await editor.shows({ [`one/${B}`]: DANGLING });
    await editor[write]('one/.alp/features/c.alp', task('a'));
    await editor.shows({});
    await editor[write]('one/.alp/features/c.alp', task('c'));
    await editor.shows({ [`one/${B}`]: DANGLING });
    await editor[write](`one/${B}`);
    await editor.shows({});
    for (const [file, text] of Object.entries(broken('deep/two/'))) await editor[write](file, text);
    await editor.shows({ [`deep/two/${B}`]: DANGLING });
    await editor[write]('deep');
    await editor.shows({});
  });
});

test('a client is asked to watch, and a folder that it reports as moved takes its diagnostics along', async () => {
  const editor = await startEditor(broken('one/'));
  await editor.shows({ [`one/${B}`]: DANGLING });
  expect(editor.list('client/registerCapability')).toMatchObject([
    { registrations: [{ method: 'workspace/didChangeWatchedFiles' }] },
  ]);
  renameSync(join(editor.root, 'one'), join(editor.root, 'two'));
  const changes = [
    { uri: editor.uri('one'), type: 3 },
    { uri: editor.uri('two'), type: 1 },
  ];
  await editor.notify('workspace/didChangeWatchedFiles', { changes });
  await editor.shows({ [`two/${B}`]: DANGLING });
});

test('an `.alpignore` above a project hides its files once it is written', async () => {
  const editor = await startEditor(project('one/'));
  expect(await editor.pullCodes(`one/${B}`)).toEqual([]);
  await editor.write('.alpignore', 'a.alp\n');
  await editor.shows({ [`one/${B}`]: DANGLING });
});

test('changes to other files are not acted on', async () => {
  const editor = await startEditor({ ...project(), 'build/a.o': '' });
  await editor.pullCodes(B);
  const analyze = vi.spyOn(Analyzer.prototype, 'analyze');
  await editor.write('README.md', '# A\n');
  await editor.write('node_modules/x/.alp/project.alp', '');
  await editor.write('build');
  await editor.pullCodes(B);
  expect(analyze).not.toHaveBeenCalled();
});

test("a workspace's member outside the editor's folder is watched by the server", async () => {
  const files = {
    'all/.alp/workspace.alp': '@workspace all\n  name: All\n  projects:\n    - path: ../api\n',
    ...broken('api/'),
  };
  const editor = await startEditor(files, { folders: ['all'] });
  await eventually(() => expect(editor.pushed.has(`api/${B}`)).toBe(true));
  editor.writeQuietly(`api/${A}`, task('a'));
  await eventually(() => expect(editor.pushed.has(`api/${B}`)).toBe(false));
});

describe('folders', () => {
  test('are added and removed, may overlap, and keep their ids apart', async () => {
    const editor = await startEditor(
      { ...broken('one/'), ...project('two/'), ...broken('three/') },
      { folders: ['one', 'two'] },
    );
    await editor.shows({ [`one/${B}`]: DANGLING });
    await editor.changeFolders(['three'], ['one']);
    await editor.shows({ [`three/${B}`]: DANGLING });
    await editor.changeFolders([''], ['three']);
    await editor.shows({ [`one/${B}`]: DANGLING, [`three/${B}`]: DANGLING });
    await editor.changeFolders([], ['']);
    await editor.shows({});
  });

  test.each(['.alp', '.alp/features', 'src'])(
    "%s stands for its project, as a client's only root too",
    async (folder) => {
      const root = temporaryTree({ ...broken(), 'src/a.txt': '' });
      const editor = await startEditor(
        {},
        { root, folders: [], rootUri: pathToFileURL(join(root, folder)).href },
      );
      await editor.shows({ [B]: DANGLING });
    },
  );

  test.each([[[]], [['elsewhere']]])(
    '%j do not hold a file, which brings its project while it is open',
    async (folders) => {
      const editor = await startEditor({ ...broken('one/'), 'elsewhere/a.txt': '' }, { folders });
      await editor.open(`one/${ROOT_FILE}`);
      await editor.shows({ [`one/${B}`]: DANGLING });
      editor.writeQuietly('one/.alp/features/c.alp', task('c', '  depends_on: [-> a]\n'));
      await editor.shows({ [`one/${B}`]: DANGLING, 'one/.alp/features/c.alp': DANGLING });
      await editor.close(`one/${ROOT_FILE}`);
      await editor.shows({});
    },
  );

  test.each([
    ['link', 'real'],
    ['real', 'link'],
  ])('named by the %s path hold a file that is opened by the %s one', async (folder, opened) => {
    const root = temporaryTree(broken('real/'));
    symlinkSync(join(root, 'real'), join(root, 'link'), 'dir');
    const editor = await startEditor({}, { root, folders: [folder] });
    await editor.shows({ [`${folder}/${B}`]: DANGLING });
    await editor.open(`${opened}/${B}`, broken()[B]);
    await editor.shows({ [`${opened}/${B}`]: DANGLING });
    await editor.open(`${opened}/${A}`, task('a'));
    await editor.shows({});
  });

  test('may have any name, and an open file keeps the encoding of its URI', async () => {
    const home = '100% é #1 (🌱)/%41/';
    const editor = await startEditor(broken(home), { folders: [home] });
    await editor.shows({ [home + B]: DANGLING });
    const uri = editor.uri(home + B).replace('%C3%A9', '%c3%a9');
    await editor.open(uri, broken()[B]);
    await eventually(() =>
      expect(editor.list('textDocument/publishDiagnostics').at(-1)).toMatchObject({ uri, version: 1 }),
    );
    await editor.shows({ [home + B]: DANGLING });
  });
});

describe('a file in no project', () => {
  test.each(['untitled:Untitled-1', 'file://', 'git:/x/.alp/a.alp', 'samples/lone.alp', 'notes'])(
    '%s is checked alone while it is open',
    async (file) => {
      const editor = await startEditor(project());
      await editor.open(file, task('x', '  depends_on: [-> a]\n'));
      await editor.shows({ [file]: ['lone-file-reference'] });
      await editor.replace(file, '-> a', '');
      await editor.shows({});
      await editor.replace(file, 'low', 'lwo');
      await editor.shows({ [file]: ['invalid-enum'] });
      await editor.close(file);
      await editor.shows({});
    },
  );

  test.each(['README.md', 'docs/tasks/active/a.md', 'untitled:notes.md'])('%s gets nothing', async (file) => {
    const editor = await startEditor(context());
    await editor.open(file, '---\nid: [\nstatus: \n---\n# Title\ntext\n');
    expect(await editor.pullCodes(file)).toEqual([]);
    for (const method of [
      'completion',
      'hover',
      'documentSymbol',
      'foldingRange',
      'codeAction',
      'formatting',
    ])
      expect(await editor.askAt(method, file, 'status: ‸')).toBeNull();
  });
});

test('a file that cannot be read is an error, and the rest are checked', async () => {
  const root = temporaryTree({ [ROOT_FILE]: PROJECT });
  mkdirSync(join(root, '.alp/features'));
  symlinkSync('gone.alp', join(root, A));
  const editor = await startEditor({}, { root });
  await editor.open(B, project()[B]);
  await editor.shows({ [A]: [undefined], [B]: DANGLING });
  expect(editor.pushed.get(A)[0].message).toContain('a symbolic link to a file that does not exist');
});

test('a project whose analysis throws is logged, and the others are served', async () => {
  vi.spyOn(Analyzer.prototype, 'analyze').mockImplementationOnce(() => {
    throw new Error('planted');
  });
  const editor = await startEditor({ ...broken('one/'), ...broken('two/') }, { logsErrors: true });
  await editor.shows({ [`two/${B}`]: DANGLING });
  expect(editor.list('window/logMessage')).toMatchObject([{ message: expect.stringContaining('planted') }]);
});
