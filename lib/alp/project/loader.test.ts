import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { fixed, lines, messages, PROJECT, problems, project, run, task } from '../../testing/analysis';

const loaded = (files) =>
  run(files)
    .files.filter(({ loadOrder }) => loadOrder !== null)
    .map(({ path }) => path);
const roleOf = (files, path) => run(files).files.find((file) => file.path === path).role;
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

describe('a project', () => {
  it('loads in the standard order, alphabetically within a step', () => {
    const order = [
      'agents',
      'rules',
      'constraints',
      'goals',
      'resources',
      'workflows',
      'features/a',
      'features/b',
      'contexts/a',
      'architecture',
      'zeta',
      'decisions',
      'memory',
      'state',
      'events',
    ];
    const files = project(Object.fromEntries(order.toReversed().map((name) => [`${name}.alp`, ''])));
    expect(loaded(files)).toEqual(['project', ...order].map((name) => `.alp/${name}.alp`));
    expect(run(files).files.at(-1)).toMatchObject({
      loadOrder: 16,
      mutability: ['agent-modified', 'append-only'],
    });
  });

  it('leaves out ignored files, dot-folders and macOS twins, and says why', () => {
    const files = {
      ...project({ 'old/a.alp': '?', 'old/b.alp': '', '.tmp/c.alp': '?', '._project.alp': '?' }),
      '.alpignore': '\uFEFF.alp/old/*\r\n!b.alp\r\n',
    };
    expect(problems(files)).toEqual([]);
    expect(loaded(files)).toEqual(['.alp/project.alp', '.alp/old/b.alp']);
    expect(roleOf(files, '.alp/old/a.alp')).toBe('Not loaded: .alpignore hides it');
  });

  it('names the `.alpignore` that hides `project.alp`', () => {
    expect(messages({ ...project({}), '.alpignore': '*.alp' })).toEqual([
      '.alpignore 1:1 error missing-project-file: Expected `project.alp` or `workspace.alp` in `.alp/`, found that `.alpignore` hides it. Remove the pattern that matches it.',
    ]);
  });

  it('points at the `.gitignore` line that hides it, and lets logs be hidden', () => {
    expect(problems({ ...project({}), '.gitignore': 'dist/\n.alp/\n*.log\n' })).toEqual([
      '.gitignore 2:1 warning alp-folder-gitignored',
    ]);
    expect(problems({ ...project({ 'events.alp': '' }), '.gitignore': '.alp/events.alp\n' })).toEqual([]);
  });

  it.each([
    [{ '.gitignore': '.alp/\n', 'app/.gitignore': '!.alp/\n' }, []],
    [{ 'app/.alp/.gitignore': '# local\n*\n' }, ['app/.alp/.gitignore 2:1']],
    [{ '.gitignore': '*.alp\n!.alp/\n', 'app/.gitignore': 'a\rb\r\nproject.*\r\n' }, ['app/.gitignore 3:1']],
  ])('follows Git through the nested files %j', (ignoreFiles, places) => {
    const files = { 'app/.alp/project.alp': project({})['.alp/project.alp'], ...ignoreFiles };
    expect(problems(files)).toEqual(places.map((place) => `${place} warning alp-folder-gitignored`));
  });

  it('lets a nested `.alpignore` bring back what an outer one hides', () => {
    const files = { ...project({ 'a.alp': task('a'), 'b.alp': task('b') }), '.alpignore': '[ab].alp' };
    const nested = { ...files, '.alp/.alpignore': '!a.alp' };
    expect(roleOf(nested, '.alp/a.alp')).toBe(roleOf(project({ 'a.alp': task('a') }), '.alp/a.alp'));
    expect(roleOf(nested, '.alp/b.alp')).toBe('Not loaded: .alpignore hides it');
  });

  it('is fixed by creating `project.alp`', () => {
    expect(
      problems(fixed({ 'Seed Bank/.alp/features/a.alp': task('a') }, 'missing-project-file'), {
        profile: 'strict',
      }),
    ).toEqual([]);
  });

  it.each(['', 'my app/', './', '/home/me/app/'])('may lie at %j', (root) => {
    const files = project({
      'features/a.alp': `!import: "features/../project.alp"\n${task('a', '  depends_on: [-> demo]')}`,
    });
    expect(
      problems(Object.fromEntries(Object.entries(files).map(([path, text]) => [root + path, text]))),
    ).toEqual([]);
  });

  it('takes `constructor` for an id like any other', () => {
    const tasks = task('constructor') + task('b', '  depends_on: [-> constructor]');
    expect(problems(project({ 'features/a.alp': tasks }))).toEqual([]);
  });

  it('names both places of a repeated id', () => {
    const [{ message, related }] = run(
      project({ 'features/a.alp': task('x'), 'features/b.alp': task('x') }),
    ).diagnostics;
    expect(message).toBe(
      'Expected each `@task` to have an id of its own, found `x` again, after `a.alp`, line 1. Rename one of the two.',
    );
    expect(related).toMatchObject([{ file: '.alp/features/a.alp', line: 1, column: 7 }]);
  });

  it('suggests the nearest id however many references dangle', () => {
    const ids = Array.from(
      { length: 200 },
      (_, index) => `${sha256(String(index)).replace(/\d/g, '').slice(0, 10)}-work`,
    );
    const text = ids
      .map((id, index) =>
        task(
          `t${id}`,
          `  depends_on: [-> ${index % 2 ? 'x' : 't'}${ids.at(index - 1)}${index % 2 ? '' : 's'}]`,
        ),
      )
      .join('');
    const suggested = run(project({ 'features/a.alp': text })).diagnostics.map(
      ({ fixes }) => fixes[0].edits[0].text,
    );
    expect(suggested).toEqual(ids.map((_, index) => `t${ids.at(index - 1)}`));
  });
});

describe('bytes', () => {
  it('in Latin-1 are an error at the first bad one, and the objects are kept', () => {
    const files = project({
      'features/a.alp': Buffer.from(task('a', '  description: café'), 'latin1'),
      'features/b.alp': task('b', '  depends_on: [-> a]'),
    });
    expect(problems(files)).toEqual(['.alp/features/a.alp 5:19 error invalid-utf8']);
  });

  it('in UTF-16 are one error, and nothing dangles for it', () => {
    const files = project({
      'project.alp': Buffer.from(`\uFEFF${PROJECT}`, 'utf16le'),
      'features/b.alp': task('b', '  depends_on: [-> demo]'),
    });
    expect(problems(files)).toEqual(['.alp/project.alp 1:1 error invalid-utf8']);
  });
});

describe('imports', () => {
  const url = (name) => `https://plugins.test/${name}.alp`;
  const cached = (name) => `.cache/remote/${sha256(url(name))}/plugin.alp`;
  const importing = (target, files = {}) =>
    project({ 'project.alp': `!import: ${target}\n${PROJECT}`, ...files });

  it('say where an uncached URL belongs, and make unknown types a warning', () => {
    const files = importing(`"${url('a')}"`, { 'epics.alp': '@epic e\n' });
    expect(problems(files)).toEqual([
      '.alp/project.alp 1:10 warning import-not-cached',
      '.alp/epics.alp 1:1 warning unloaded-type',
    ]);
    expect(messages(files)[0]).toContain(`.alp/${cached('a')}`);
  });

  it('resolve against the URL of a remote file, at most five deep', () => {
    const chain = (length) =>
      Object.fromEntries(
        Array.from({ length }, (_, n) => [
          cached(`p${n}`),
          n < length - 1 ? `!import: "p${n + 1}.alp"\n` : '',
        ]),
      );
    expect(problems(importing(`"${url('p0')}"`, chain(5)))).toEqual([]);
    expect(problems(importing(`"${url('p0')}"`, chain(6)))).toEqual([
      `.alp/${cached('p4')} 1:10 error invalid-import`,
    ]);
  });

  it('check `!integrity` against the bytes of the file', () => {
    const files = (text) =>
      importing(`"${url('a')}" !integrity: sha256:${sha256('// é\n')}`, { [cached('a')]: text });
    expect(problems(files('// é\n'))).toEqual([]);
    expect(problems(files('// é\r\n'))).toEqual(['.alp/project.alp 1:51 error integrity-mismatch']);
  });

  it('find a registry plugin in the cache or by its id, at a version in range', () => {
    const plugin = (id) => lines(`@plugin ${id}`, '  name: P', '  version: 1.2.0');
    expect(problems(importing('"@acme/scrum@^1.0.0"', { 'plugins/p.alp': plugin('plugin-scrum') }))).toEqual(
      [],
    );
    expect(
      problems(importing('"@acme/scrum@latest"', { '.cache/registry/acme/scrum/plugin.alp': plugin('p') })),
    ).toEqual([]);
    expect(problems(importing('"@acme/scrum@^2.0.0"', { 'plugins/p.alp': plugin('scrum') }))).toEqual([
      '.alp/project.alp 1:10 error plugin-version-mismatch',
    ]);
  });

  it('report a long cycle once', () => {
    const files = Object.fromEntries(
      Array.from({ length: 5000 }, (_, n) => [`f${n}.alp`, `!import: "f${(n + 1) % 5000}.alp"\n`]),
    );
    expect(run(project(files)).diagnostics.map(({ code }) => code)).toEqual(['import-cycle']);
  });
});

describe('a workspace', () => {
  const workspace = (...entries) =>
    lines('@workspace w', '  name: W', '  projects:', ...entries.map((entry) => `    - ${entry}`));
  const member = (root, id, text = '') => ({
    [`${root}/.alp/project.alp`]: PROJECT.replace('demo', id),
    [`${root}/.alp/features/a.alp`]: text,
  });

  it('loads itself, its members as declared, its shared files, then other projects', () => {
    const files = {
      '.alp/workspace.alp': workspace('{ path: z, id: z }', '{ glob: "apps/*" }'),
      '.alp/rules.alp': '',
      ...member('z', 'z'),
      ...member('apps/b', 'b'),
      ...member('a', 'a'),
    };
    expect(problems(files)).toEqual([]);
    expect(loaded(files).filter((path) => !path.includes('features'))).toEqual([
      '.alp/workspace.alp',
      'z/.alp/project.alp',
      'apps/b/.alp/project.alp',
      '.alp/rules.alp',
      'a/.alp/project.alp',
    ]);
  });

  it('reads a remote member from the cache, and without it reports only that', () => {
    const files = {
      '.alp/workspace.alp': workspace('{ path: a, id: a }', '{ url: "https://git.test/b", id: b }'),
      ...member('a', 'a', task('x', '  depends_on: [-> b::y]')),
    };
    expect(problems(files)).toEqual(['.alp/workspace.alp 5:14 warning uncached-project']);
    expect(problems({ ...files, ...member('.alp/.cache/projects/b', 'b', task('y')) })).toEqual([]);
    expect(problems({ ...files, ...member('.alp/.cache/projects/b', 'b') })).toEqual([
      'a/.alp/features/a.alp 5:16 warning dangling-reference',
    ]);
  });

  it('reaches into a listed workspace beside it', () => {
    const files = {
      'one/.alp/workspace.alp': `${workspace('{ path: a, id: a }')}  workspaces:\n    - { path: ../two, id: two }\n`,
      'two/.alp/workspace.alp': workspace('{ path: b, id: b }'),
      ...member('one/a', 'a', task('x', '  depends_on: [-> two::b::y, -> two::c::y, -> three::b::y]')),
      ...member('two/b', 'b', task('y')),
    };
    expect(problems(files)).toEqual([
      'one/a/.alp/features/a.alp 5:30 error unknown-project',
      'one/a/.alp/features/a.alp 5:44 error unknown-workspace',
    ]);
  });

  it('shares its custom types with its members', () => {
    const type = lines(
      '@type t',
      '  type_name: epic',
      '  properties:',
      '    - { name: size, type: Number, required: true }',
    );
    const files = {
      '.alp/workspace.alp': workspace('{ path: a, id: a }'),
      '.alp/types.alp': type,
      ...member('a', 'a', '@epic e\n'),
    };
    expect(problems(files)).toEqual(['a/.alp/features/a.alp 1:1 error missing-custom-field']);
  });
});
