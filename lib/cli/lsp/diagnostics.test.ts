import { describe, expect, test } from 'vitest';
import { aegisTask, context } from '../../testing/aegis';
import { useCommands } from '../../testing/commands';
import { asSaved, workspace } from '../../testing/language';
import { CAPABLE, eventually, PROJECT, project, startEditor, task } from '../../testing/lsp-client';

const { playground } = useCommands();
const A = '.alp/features/a.alp';
const B = '.alp/features/b.alp';
const DANGLING = ['dangling-reference'];
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));

const MIXED = {
  ...project(),
  '.alp/project.alp': `!import: "../shared/more.alp"\n${PROJECT}`,
  'shared/more.alp': '@task more\n',
  '.alp/features/Saved.alp': asSaved('@task a\n  name: "🌱" x\n'),
  '.alp/features/latin.alp': Buffer.from('@task caf\xE9\n', 'latin1'),
  '.alp/agents.yaml': 'a: b\n',
  '.alp/drafts/x.alp': 'broken',
  '.alpignore': 'drafts/\n',
  'samples/lone.alp': 'broken',
  'alp-playground.json': '{ "rules": { "missing-fields": "info", "nope": "off" } }',
  'README.md': '---\nid: [\n---\n',
  ...context({ 'tasks/active/dig.md': aegisTask('dig', { references: '[gone]' }), 'ai/a.json': '{' }),
};

test.each([
  ['a project of both languages', MIXED],
  ['a project with another inside it', { ...MIXED, ...under('inner/', MIXED) }],
  ['a workspace', workspace({ 'unlisted/.alp/project.alp': '@project u\n' })],
  [
    'a folder of projects, a workspace with a member outside it, and lone files',
    {
      ...under('one/', MIXED),
      ...under('hidden/', MIXED),
      '.alpignore': 'hidden/.alp/\nhidden/shared/\nhidden/samples/\nskipped.alp\n',
      'all/.alp/workspace.alp': '@workspace all\n  projects:\n    - path: ../api\n      id: api\n',
      'all/.alp/agents.alp': '@agent shared\n',
      'api/.alp/project.alp': '@project api\n@task t\n  owner: -> shared\n',
      'far/.alp/project.alp': '!import: "../../one/shared/more.alp"\n@project far\n',
      'lone.alp': task('x', '  owner: -> nobody\n'),
      'alp-playground.json': '{ "rules": { "lone-file-reference": "error" } }',
      'all/.alp/alp-playground.json': '{}',
      'nested/alp-playground.json': '{}',
      'nested/two/.alp/project.alp': PROJECT,
      'skipped.alp': 'broken',
      'node_modules/x/.alp/project.alp': 'broken',
    },
  ],
])('%s has the diagnostics that `check` gives', async (_, files) => {
  const editor = await startEditor(files, { initializationOptions: { profile: 'strict' } });
  const { stdout } = playground(editor.root, ['check', '--strict', '--format', 'json']);
  const expected = JSON.parse(stdout).diagnostics.map(
    (one) =>
      `${one.file} ${one.line}:${one.column}-${one.endLine}:${one.endColumn} ${one.severity} ${one.code} ${one.message}`,
  );
  expect(expected.length).toBeGreaterThan(5);
  const list = (reports) =>
    reports.flatMap(([file, all]) =>
      all.map(({ range: { start, end }, severity, code, message }) => {
        const place = `${start.line + 1}:${start.character + 1}-${end.line + 1}:${end.character + 1}`;
        return `${file} ${place} ${['error', 'warning', 'info'][severity - 1]} ${code} ${message}`;
      }),
    );
  const { items } = await editor.request('workspace/diagnostic', { previousResultIds: [] });
  expect(list(items.map((report) => [editor.name(report.uri), report.items])).sort()).toEqual(
    expected.sort(),
  );
  await eventually(() => expect(list([...editor.pushed]).sort()).toEqual(expected));
});

test('a diagnostic links to the reference and to related places', async () => {
  const site = 'https://example.test/base/';
  const editor = await startEditor({ ...project(), [B]: task('a') }, { initializationOptions: { site } });
  expect((await editor.ask('diagnostic', B)).items).toMatchObject([
    {
      source: 'alp',
      codeDescription: { href: `${site}reference/errors/duplicate-id/` },
      relatedInformation: [{ location: { uri: editor.uri(A), range: { start: { line: 0, character: 6 } } } }],
    },
  ]);
  await editor.notify('workspace/didChangeConfiguration', {
    settings: { alp: { site: 'https://other.test' } },
  });
  const [{ codeDescription }] = (await editor.ask('diagnostic', B)).items;
  expect(codeDescription.href).toBe('https://other.test/reference/errors/duplicate-id/');
});

test('the diagnostics of a document that closes are pushed again, since the client may drop them', async () => {
  const editor = await startEditor({ ...project(), [A]: '' });
  await editor.open(B);
  await editor.shows({ [B]: DANGLING });
  editor.pushed.clear();
  await editor.close(B);
  await editor.shows({ [B]: DANGLING });
});

test('settings come from the configuration, over the options, and a wrong one is named', async () => {
  let section = { profile: 'strict' };
  const editor = await startEditor(
    { ...project(), [A]: '' },
    {
      capabilities: { workspace: { configuration: true } },
      initializationOptions: { profile: 'portable' },
      configuration: () => section,
    },
  );
  const expectSeverities = (severities) =>
    eventually(() => expect(editor.pushed.get(B)?.map(({ severity }) => severity)).toEqual(severities));
  await expectSeverities([1]);
  section = { profile: 'strikt', site: 'localhost' };
  await editor.notify('workspace/didChangeConfiguration', { settings: null });
  await expectSeverities([2]);
  expect(editor.list('window/showMessage').map(({ message }) => message)).toEqual([
    expect.stringMatching(/alp\.profile is ignored.*"strikt"/),
    expect.stringMatching(/alp\.site is ignored.*"localhost"/),
  ]);
  await editor.notify('workspace/didChangeConfiguration', { settings: { alp: { profile: 'strict' } } });
  await expectSeverities([1]);
});

test('a wrong initialization option is named only after `initialize` is answered', async () => {
  const editor = await startEditor(project(), { initializationOptions: { profile: '[a](command:b)' } });
  await eventually(() => expect(editor.list('window/showMessage')).toHaveLength(1));
  expect(editor.receivedEarly).toEqual([]);
});

test.each([
  ['declares nothing, and pulls', {}, true],
  ['declares that it pulls, and never does', { textDocument: { diagnostic: {} } }, false],
])('a client that %s, gets every push', async (_, capabilities, pulls) => {
  const editor = await startEditor({ ...project(), [A]: '' }, { capabilities });
  await editor.open(B);
  await editor.shows({ [B]: DANGLING });
  if (pulls) {
    expect(await editor.pullCodes(B)).toEqual(DANGLING);
    const { items } = await editor.request('workspace/diagnostic', { previousResultIds: [] });
    expect(items).toMatchObject([{ uri: editor.uri(B), items: [{ code: DANGLING[0] }] }]);
  }
  await editor.replace(B, 'low', 'lwo');
  await editor.shows({ [B]: ['invalid-enum', ...DANGLING] });
});

describe('a client that shows pulled diagnostics', () => {
  const capabilities = {
    workspace: { ...CAPABLE.workspace, diagnostics: { refreshSupport: true } },
    textDocument: { diagnostic: {} },
  };
  const files = { ...project(), [A]: '', '.alp/features/c.alp': task('c', '  depends_on: [-> a]\n') };
  const C = '.alp/features/c.alp';

  test('gets no push for a document from its first pull until it closes, and is asked to pull again', async () => {
    const editor = await startEditor(files, { capabilities });
    expect(editor.capabilities.diagnosticProvider).toMatchObject({ workspaceDiagnostics: true });
    await editor.open(B);
    await editor.shows({ [B]: DANGLING, [C]: DANGLING });
    const { resultId } = await editor.ask('diagnostic', B);
    await editor.shows({ [C]: DANGLING });
    expect(await editor.ask('diagnostic', B, { previousResultId: resultId })).toEqual({
      kind: 'unchanged',
      resultId,
    });
    expect(editor.list('workspace/diagnostic/refresh')).toEqual([]);

    await editor.open(A, task('a'));
    await eventually(() => expect(editor.list('workspace/diagnostic/refresh')).toHaveLength(1));
    expect(await editor.ask('diagnostic', B, { previousResultId: resultId })).toMatchObject({
      kind: 'full',
      items: [],
    });
    await editor.close(A);
    await editor.close(B);
    await editor.shows({ [B]: DANGLING, [C]: DANGLING });
  });

  test('gets no push at all once it pulls the workspace, and an empty report for a file that has gone', async () => {
    const editor = await startEditor(files, { capabilities });
    await editor.shows({ [B]: DANGLING, [C]: DANGLING });
    const { items } = await editor.request('workspace/diagnostic', { previousResultIds: [] });
    await editor.shows({});
    await editor.write(C);
    await eventually(() => expect(editor.list('workspace/diagnostic/refresh')).toHaveLength(1));
    const previousResultIds = [{ uri: items[0].uri, value: items[0].resultId }];
    expect((await editor.request('workspace/diagnostic', { previousResultIds })).items).toMatchObject([
      { uri: editor.uri(B), kind: 'unchanged' },
      { uri: editor.uri(C), kind: 'full', items: [] },
    ]);
  });

  test('is not invited to pull if it is Neovim, and goes on getting pushes', async () => {
    const editor = await startEditor(files, { capabilities, clientInfo: { name: 'Neovim' } });
    expect(editor.capabilities.diagnosticProvider).toBeUndefined();
    await editor.open(B);
    expect(await editor.pullCodes(B)).toEqual(DANGLING);
    await editor.write(C);
    await editor.shows({ [B]: DANGLING });
  });
});
