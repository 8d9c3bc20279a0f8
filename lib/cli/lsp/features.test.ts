import { describe, expect, test } from 'vitest';
import { aegisTask, context } from '../../testing/aegis';
import { asSaved } from '../../testing/language';
import { CAPABLE, project, startEditor, task } from '../../testing/lsp-client';

const A = '.alp/features/a.alp';
const B = '.alp/features/b.alp';
const DIG = '.context/tasks/planned/dig.md';
const SOW = '.context/tasks/planned/sow.md';
const FILES = {
  ...project(),
  ...context({
    'tasks/planned/dig.md': aegisTask('a', {}, '# Dig\ntext\n'),
    'tasks/planned/sow.md': aegisTask('b', { dependencies: '[a]' }),
  }),
};

async function openAll(files, options, ...open) {
  const editor = await startEditor(files, options);
  for (const file of open) await editor.open(file);
  return editor;
}

describe.each([
  ['ALP', A, B, '-> ‸a', '@task a'],
  ['Aegis', DIG, SOW, '[‸a]', 'a'],
])('in %s', (_, declaring, using, cursor, symbol) => {
  test('a reference is completed, described, followed and renamed', async () => {
    const editor = await openAll(FILES, {}, using);
    const ask = (method, more) => editor.askAt(method, using, cursor, more);
    const listFiles = (places) => places.map(({ uri }) => editor.name(uri));
    expect((await ask('completion')).items.map(({ label }) => label)).toContain('a');
    expect((await ask('hover')).contents).toEqual({
      kind: 'markdown',
      value: expect.stringContaining('Work'),
    });
    expect(listFiles(await ask('definition'))).toEqual([declaring]);
    expect(listFiles(await ask('references', { context: { includeDeclaration: true } }))).toEqual([
      declaring,
      using,
    ]);
    expect(listFiles(await ask('references', { context: { includeDeclaration: false } }))).toEqual([using]);
    expect((await ask('documentHighlight')).map(({ range }) => editor.textAt(using, range))).toEqual(['a']);
    expect(await ask('prepareRename')).toMatchObject({ placeholder: 'a' });
    await expect(ask('rename', { newName: 'b' })).rejects.toMatchObject({
      code: -32803,
      message: expect.stringContaining('`b`'),
    });
    expect(editor.apply(await ask('rename', { newName: 'z' }))).toEqual({
      ...FILES,
      [declaring]: FILES[declaring].replace(/ a$/m, ' z'),
      [using]: FILES[using].replace('a]', 'z]'),
    });
  });

  test('a file has symbols and folds, and its symbols are found in the workspace', async () => {
    const editor = await openAll(FILES, {}, declaring);
    expect((await editor.ask('documentSymbol', declaring))[0]).toMatchObject({
      name: symbol,
      detail: 'Work',
    });
    const [fold] = await editor.ask('foldingRange', declaring);
    expect(fold).toEqual({ startLine: 0, endLine: declaring === A ? 3 : 11 });
    const found = await editor.request('workspace/symbol', { query: '@task a' });
    expect(found.find(({ name }) => name === symbol).location.uri).toBe(editor.uri(declaring));
  });
});

describe('positions', () => {
  const text =
    '@task a // 🌱\n  name: "🌱"\n  status: [ ]\n  priority: low\n@task b\n  depends_on: ["🌱", -> a, -> zz]\n';
  const crlf = text.replaceAll('\n', '\r\n');

  test.each([
    ['LF', text, text],
    ['CRLF', crlf, crlf],
    ['a byte order mark that the editor hides', asSaved(text), crlf],
    ['a byte order mark that it sends', asSaved(text), asSaved(text)],
  ])('are right after emoji, with %s', async (_, saved, sent) => {
    const editor = await startEditor({ ...project(), [A]: saved, [B]: '' });
    await editor.open(A, sent);
    const { items } = await editor.ask('diagnostic', A);
    expect(editor.textAt(A, items.find(({ code }) => code === 'dangling-reference').range)).toContain('zz');
    expect(items.some(({ code }) => code === 'byte-order-mark')).toBe(saved.startsWith('\uFEFF'));
    for (const cursor of ['@task ‸a', '@task a‸', '-> a‸,']) {
      const renamed = editor.apply(await editor.askAt('rename', A, cursor, { newName: 'dig' }));
      expect(renamed[A]).toBe(sent.replace('@task a', '@task dig').replace('-> a', '-> dig'));
    }
  });

  test('a hidden byte order mark has advice and no fix, and goes once the file is saved without it', async () => {
    const editor = await startEditor({ ...project(), [A]: `\uFEFF${task('a')}` });
    await editor.open(A, task('a'));
    await editor.shows({ [A]: ['byte-order-mark'] });
    expect(editor.pushed.get(A)[0].message).toContain('Save the file as plain UTF-8.');
    const titles = (await editor.askAt('codeAction', A, '‸@task')).map(({ title }) => title.split(' ')[0]);
    expect(titles).toEqual(['Allow', 'Open']);
    editor.writeQuietly(A, task('a'));
    await editor.notify('textDocument/didSave', { textDocument: { uri: editor.uri(A) } });
    await editor.shows({});
  });
});

describe('a client with no capabilities', () => {
  const options = { capabilities: {} };

  test('gets plain text for snippets, indented and with its line ends', async () => {
    const files = { ...FILES, [A]: '@feature f\r\n  @ta\r\n' };
    const find = async (editor) =>
      (await editor.askAt('completion', A, '@ta‸')).items.find(({ label }) => label.endsWith('task'));
    const rich = await find(await openAll(files, {}, A));
    expect(rich).toMatchObject({
      insertTextFormat: 2,
      textEdit: { newText: expect.stringContaining('${1') },
    });
    const editor = await openAll(files, options, A);
    const plain = await find(editor);
    expect(plain.insertTextFormat).toBe(1);
    expect(editor.applyTo(A, [plain.textEdit])).toMatch(
      /^@feature f\r\n {2}@task[^\n$]*(\r\n {4}\w[^\n$]*)+\r\n$/,
    );
  });

  test('gets plain text for Markdown, flat symbols, and edits by URI', async () => {
    const editor = await openAll(
      { ...FILES, [A]: task('a').replace('Work', '"**a_b** `c`"') },
      options,
      B,
      DIG,
    );
    const { contents } = await editor.askAt('hover', B, '-> ‸a');
    expect(contents).toEqual({ kind: 'plaintext', value: expect.stringContaining('**a_b** `c`') });
    expect((await editor.askAt('hover', B, 'prio‸rity')).contents.value).toMatch(
      /^[^*`\\]*Read more in the reference: http:\S+\/reference\/types\/task\/#priority$/,
    );
    expect((await editor.ask('documentSymbol', DIG))[1]).toMatchObject({ name: 'id', containerName: 'a' });
    expect(Object.keys(await editor.askAt('rename', B, '-> ‸a', { newName: 'z' }))).toEqual(['changes']);
  });
});

test('a space that indents asks for no suggestions', async () => {
  const editor = await openAll({ ...FILES, [A]: task('a', '  \n') }, {}, A);
  const ask = (context) => editor.askAt('completion', A, 'low\n  ‸', { context });
  expect(await ask({ triggerKind: 2, triggerCharacter: ' ' })).toBeNull();
  expect((await ask({ triggerKind: 1 })).items.map(({ label }) => label)).toContain('owner');
});

describe('fixes', () => {
  const moved = {
    ...FILES,
    [DIG]: aegisTask('a', { status: 'active' }),
    [SOW]: aegisTask('b', { references: '[tasks/planned/dig.md]' }),
  };

  async function applyFix(editor, file, cursor, title) {
    const action = (await editor.askAt('codeAction', file, cursor)).find((one) => title.test(one.title));
    return editor.apply((action.edit ? action : await editor.request('codeAction/resolve', action)).edit);
  }

  test.each([
    ['when it is chosen', CAPABLE],
    ['at once', { workspace: CAPABLE.workspace }],
  ])('an edit that is worked out %s changes text, moves a file or creates one', async (_, capabilities) => {
    const files = { ...moved, [A]: task('a', '  owner: -> ada\n').replace('low', 'lwo') };
    const editor = await openAll(files, { capabilities }, A, DIG);
    expect((await applyFix(editor, A, 'l‸wo', /‘low’/))[A]).toBe(task('a', '  owner: -> ada\n'));
    expect((await applyFix(editor, A, '-> a‸da', /^Create/))['.alp/agents.alp']).toMatch(
      /^@agent\s+id: ada$/m,
    );
    const after = await applyFix(editor, DIG, 'act‸ive', /^Move/);
    expect([after[DIG], after[DIG.replace('planned', 'active')]]).toEqual([undefined, files[DIG]]);
    expect(after[SOW]).toContain('[tasks/active/dig.md]');
  });

  test.each([
    ['its fix removes a byte order mark that the editor sends', /^Remove/, `\uFEFF${task('a')}`],
    ['so does fix-all', /^Fix all/, `\uFEFF${task('a')}`],
    ['fix-all fixes the rest if the editor hides the mark', /^Fix all/, task('a').replaceAll('  ', '\t')],
  ])('%s', async (_, title, sent) => {
    const editor = await startEditor({ ...FILES, [A]: sent.replace(/^\uFEFF?/, '\uFEFF') });
    await editor.open(A, sent);
    expect((await applyFix(editor, A, '‸@task', title))[A]).toBe(task('a'));
  });

  test('edits wait until they are chosen in a client that cannot delete files, since no fix does', async () => {
    const workspace = { workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] } };
    const editor = await openAll(moved, { capabilities: { ...CAPABLE, workspace } }, DIG);
    const move = (await editor.askAt('codeAction', DIG, 'act‸ive')).find(({ title }) => /^Move/.test(title));
    expect(move).not.toHaveProperty('edit');
    expect(editor.apply((await editor.request('codeAction/resolve', move)).edit)).not.toHaveProperty([DIG]);
  });

  test('a client that cannot move files is offered only the other fixes', async () => {
    const editor = await openAll(moved, { capabilities: { textDocument: CAPABLE.textDocument } }, DIG);
    const actions = await editor.askAt('codeAction', DIG, 'act‸ive');
    expect(actions.filter(({ title }) => /^(Move|Change)/.test(title))).toMatchObject([
      {
        title: 'Change the status to ‘planned’',
        diagnostics: [{ code: 'aegis-status-folder' }],
        edit: { changes: {} },
      },
    ]);
  });

  test('no fix creates a file over one that is on disk and not loaded', async () => {
    const files = {
      ...FILES,
      [A]: task('a', '  owner: -> ada\n'),
      '.alp/agents.alp': '// mine\n',
      '.alpignore': 'agents.alp\n',
    };
    const editor = await openAll(files, {}, A);
    await expect(applyFix(editor, A, '-> a‸da', /^Create/)).rejects.toThrow('.alp/agents.alp exists already');
  });

  test('a fix whose problem has gone is refused', async () => {
    const editor = await openAll({ ...FILES, [A]: task('a').replace('low', 'lwo') }, {}, A);
    const [action] = await editor.askAt('codeAction', A, 'l‸wo');
    await editor.replace(A, 'lwo', 'high');
    await expect(editor.request('codeAction/resolve', action)).rejects.toMatchObject({ code: -32801 });
  });

  test('`source.fixAll` fixes the one file, and is offered only where it can', async () => {
    const tabbed = (text) => text.replaceAll('\n  ', '\n\t');
    const files = { ...FILES, [A]: tabbed(FILES[A]), [B]: tabbed(FILES[B]) };
    const editor = await openAll(files, {}, A, DIG);
    const context = { diagnostics: [], only: ['source.fixAll'] };
    const actions = await editor.askAt('codeAction', A, '‸@task', { context });
    expect(actions).toMatchObject([{ kind: 'source.fixAll' }]);
    expect(editor.apply((await editor.request('codeAction/resolve', actions[0])).edit)).toEqual({
      ...files,
      [A]: FILES[A],
    });
    expect(await editor.askAt('codeAction', DIG, '‸id', { context })).toEqual([]);
  });
});
