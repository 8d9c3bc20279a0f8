import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { selectOutgoing } from './outgoing';

const PROJECT = { '.alp/project.alp': '@project p\n' };
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

async function withheld(files, included = []) {
  const outgoing = await selectOutgoing({ files }, included);
  const reasons = Object.fromEntries(outgoing.withheld.files.map(({ path, reason }) => [path, reason]));
  expect(Object.keys(outgoing.tree.files)).toEqual(Object.keys(files).filter((path) => !(path in reasons)));
  return reasons;
}

describe('files', () => {
  const DRAFT = {
    ...PROJECT,
    '.alpignore': 'old.alp',
    '.gitignore': 'local.alp\n/.context/sessions/',
    ...empty('.alp/.env', '.alp/.vault/store.jsonl', '.alp/old.alp', '.alp/local.alp', 'lone.alp'),
    ...empty('.context/.env', '.context/roadmap.md', '.context/sessions/a.md'),
  };

  test('are withheld when the engine does not read them, or Git hides them', async () => {
    expect(await withheld(DRAFT)).toEqual({
      '.alp/.env': 'it is not read with the project',
      '.alp/.vault/store.jsonl': 'it is not read with the project',
      '.alp/local.alp': '.gitignore hides it',
      '.alp/old.alp': '.alpignore hides it',
      '.context/.env': 'it is not read with the project',
      '.context/sessions/a.md': '.gitignore hides it',
    });
  });

  test('go along when they are included, and can still be taken out', async () => {
    const { tree, optional } = await selectOutgoing({ files: DRAFT }, ['.alp/old.alp', '.alp/local.alp']);
    expect(Object.keys(tree.files)).toEqual(expect.arrayContaining(['.alp/old.alp', '.alp/local.alp']));
    expect(optional).toHaveLength(6);
    expect(await withheld(DRAFT, 'all')).toEqual({});
  });

  test('are withheld with the hidden file that imports them', async () => {
    const files = {
      ...PROJECT,
      '.gitignore': 'local.alp',
      '.alp/local.alp': '!import: ".keys/a.alp"\n',
      '.alp/.keys/a.alp': '',
    };
    expect(await withheld(files)).toHaveProperty(['.alp/.keys/a.alp'], 'only files that stay behind need it');
    expect(await withheld(files, ['.alp/local.alp'])).toEqual({});
  });

  test('of JSON and YAML go along only from where Aegis keeps its own', async () => {
    const files = {
      '.gitignore': '.context/',
      ...empty('.context/ai/core.yaml', '.context/credentials.json', '.context/keys/prod.yml'),
    };
    expect(Object.keys(await withheld(files))).toEqual([
      '.context/credentials.json',
      '.context/keys/prod.yml',
    ]);
  });

  test('do not lend their name to the view', async () => {
    const selection = { line: 1, column: 1, endLine: 1, endColumn: 2 };
    const { tree } = await selectOutgoing({ files: DRAFT, active: '.alp/.env', selection }, []);
    expect([tree.active, tree.selection]).toEqual([undefined, undefined]);
  });

  test.each([
    [{ '.gitignore': '.alp/' }, []],
    [{ '.gitignore': '.alp/*' }, []],
    [{ '.gitignore': '.alp/**\n.alp\n*.alp' }, []],
    [{ '.gitignore': '*' }, []],
    [{ '.alp/.gitignore': '*' }, []],
    [{ '.gitignore': '.alp/\nlocal.alp' }, ['.alp/local.alp']],
    [{ '.gitignore': '.alp/', '.alp/.gitignore': 'local.alp' }, ['.alp/local.alp']],
    [{ '.gitignore': '.alp/*\n!.alp/project.alp' }, ['.alp/local.alp']],
    [{ '.gitignore': 'local.alp', '.alp/.gitignore': '!local.alp' }, []],
    [{ '.gitignore': 'project.alp\nlocal.alp' }, ['.alp/local.alp', '.alp/project.alp', '.gitignore']],
    [{ '.gitignore': '.alp/', '.context/roadmap.md': '' }, []],
    [{ '.gitignore': '.context/', '.context/roadmap.md': '' }, ['.context/roadmap.md']],
    [{ '.gitignore': 'x/.alp/', 'x/.alp/project.alp': '' }, ['x/.alp/project.alp']],
    [{ '.gitignore': '.alp/\nx/', 'x/.alp/project.alp': '' }, ['x/.alp/project.alp']],
    [{ '.gitignore': 'clients/', 'clients/x/.alp/project.alp': '' }, ['clients/x/.alp/project.alp']],
  ])('under %j, Git hides %j', async (more, hidden) => {
    expect(Object.keys(await withheld({ ...PROJECT, '.alp/local.alp': '', ...more }))).toEqual(hidden);
  });
});

describe('env', () => {
  const env = { A: 'a', B: 'b', TOKEN: 'secret' };

  test.each([
    ['  name: ${env.A}', ['A']],
    ['  name: "${ env[\'A\'] } ${env . B}"', ['A', 'B']],
    ['  description: |\n    one\n    ${env.A}', ['A']],
    ["  !if: env.A == 'x' && env.B", ['A', 'B']],
    ['  !assert: "\'A\' in env"', ['A']],
    ["  !assert: env contains 'B'", ['B']],
    ['  tags: [a, "${env.A}"]', ['A']],
    ['  verify:\n    - [ "${env.A}" = b ]', ['A']],
    ["@workflow w\n  steps:\n    - name: s\n      condition: env.B == 'b'", ['B']],
    [
      '@macro m\n  iterate_over: "[env.A]"\n  template:\n    @task t-${item}\n      name: ${env.B}',
      ['A', 'B'],
    ],
    ['  // ${env.TOKEN}\n  name: set env.TOKEN in .env\n  description: \\${env.TOKEN} ${TOKEN}', []],
    ['  name: ${task.env.TOKEN}', []],
    ['  name: ${env[toUpper(id)]}', ['A', 'B', 'TOKEN']],
    ['  name: ${env}', ['A', 'B', 'TOKEN']],
    ['  name: ${env.size()}', ['A', 'B', 'TOKEN']],
  ])('of %j keeps %j, which gives the same result', async (lines, names) => {
    const files = { 'a.alp': `@task a\n${lines}\n` };
    const { tree, withheld } = await selectOutgoing({ files, env }, 'all');
    expect(Object.keys(tree.env ?? {})).toEqual(names);
    expect(withheld.env).toEqual(Object.keys(env).filter((name) => !names.includes(name)));
    expect(analyze(tree)).toEqual(analyze({ files, env }));
  });

  test('that only a hidden file reads is withheld', async () => {
    const files = {
      ...PROJECT,
      '.gitignore': 'local.alp',
      '.alp/local.alp': '@task a\n  name: ${env.TOKEN}\n',
    };
    expect((await selectOutgoing({ files, env }, [])).tree.env).toBeUndefined();
  });
});

describe('the output of other parsers', () => {
  const output = (name, stdout = '[]') => ({ name, status: 0, stdout, stderr: '' });
  const WITH_SECRET = { ...PROJECT, '.alp/.env': 'KEY=secret' };
  const echo = { name: 'live', run: async (files) => output('live', JSON.stringify(files)) };

  test('goes along with the files that it describes, and once', async () => {
    const recordings = ['a', 'b'].map((name) => ({ ...output(name), files: { ...PROJECT } }));
    const outgoing = await selectOutgoing({ files: PROJECT, observed: [output('a')], recordings }, []);
    expect(outgoing.tree).toEqual({ files: PROJECT, observed: [output('a'), output('b')] });
    expect(outgoing.output.leftOut).toEqual([]);
  });

  test.each([
    ['not the files', { files: PROJECT, recordings: [{ ...output('a', 'secret'), files: WITH_SECRET }] }, {}],
    ['may quote a file', { files: WITH_SECRET, observed: [output('a', 'secret')] }, {}],
    ['you chose', { files: PROJECT, observed: [output('a', 'secret')] }, { withholdsOutput: true }],
    [
      'could not start',
      { files: PROJECT },
      { live: [{ name: 'a', run: () => Promise.reject(new Error()) }] },
    ],
  ])('stays behind with the reason "%s"', async (reason, tree, options) => {
    const outgoing = await selectOutgoing(tree, [], new Map(), options);
    expect(outgoing.tree).toEqual({ files: PROJECT });
    expect(outgoing.output).toEqual({
      quotable: [],
      live: [],
      leftOut: [{ name: 'a', reason: expect.stringContaining(reason) }],
    });
  });

  test('is made by a live parser from the shared files alone', async () => {
    const { tree } = await selectOutgoing({ files: WITH_SECRET }, [], new Map(), { live: [echo] });
    expect(tree.observed).toEqual([output('live', JSON.stringify(PROJECT))]);
  });

  test('stays out of a link that has no room for it, and can still be quoted', async () => {
    const observed = [
      output('large', 'x'.repeat(2 ** 20)),
      ...Array.from({ length: 21 }, (_, n) => output(`p${n}`)),
    ];
    const outgoing = await selectOutgoing({ files: PROJECT, observed }, []);
    expect(outgoing.tree.observed).toEqual(observed.slice(1, 21));
    expect(outgoing.output.leftOut.map(({ name }) => name)).toEqual(['large', 'p20']);
    expect(outgoing.output.quotable).toHaveLength(22);

    // As JSON, these files leave a link less than 10,000 characters.
    const files = { 'a.txt': '\u0001'.repeat(3 * 2 ** 20 - 1_000) };
    const full = await selectOutgoing({ files, observed: [output('a', 'x'.repeat(10_000))] }, 'all');
    expect(full.tree.observed).toBeUndefined();
  });
});
