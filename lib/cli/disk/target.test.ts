import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/limits';
import { aegisTask, context } from '../../testing/aegis';
import { temporaryTree } from '../../testing/disk';
import { analyzeTarget } from '../analyze-target';
import { discoverTarget, discoverTargets, isolatedTarget } from './target';

const PROJECT = { '.alp/project.alp': '@project p\n', '.alp/features/a.alp': '@task a\n' };
const member = (folder, id, more = '') => ({ [`${folder}/.alp/project.alp`]: `@project ${id}\n${more}` });
const workspace = (entries) =>
  `@workspace w\n  projects:\n${entries.map((entry) => `    - { ${entry} }\n`).join('')}`;
const filesOf = async (root, path = '') => Object.keys((await discoverTarget(join(root, path))).files);

async function errorsAt(root, path = '', open = discoverTarget) {
  const { diagnostics } = analyzeTarget(await open(join(root, path)), {});
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ file, code }) => `${file} ${code}`);
}

describe('a project', () => {
  test.each(['', 'src/deep', '.alp', '.alp/features', '.alp/features/a.alp'])(
    'is found from %j',
    async (path) => {
      const root = temporaryTree({
        ...PROJECT,
        '.alpignore': '',
        '.alp/.cache/repos/r/.alp/project.alp': '',
        '.alp/.cache/repos/r/main.c': '',
        '.context/roadmap.md': '',
        '.git/.alp/project.alp': '',
        'node_modules/x/.alp/project.alp': '',
        'src/deep/.gitignore': '',
        'src/deep/main.c': '',
      });
      expect(await filesOf(root, path)).toEqual([
        '.alp/features/a.alp',
        '.alp/project.alp',
        '.alpignore',
        '.context/roadmap.md',
      ]);
    },
  );

  test('is read once through links that loop, repeat or dangle', async () => {
    const root = temporaryTree({ ...PROJECT, 'shared/b.alp': '' });
    const links = {
      '.alp/self': '.',
      '.alp/up': '..',
      '.alp/again': 'features',
      '.alp/loop': 'loop',
      loop: '.',
    };
    const more = { '.alp/gone.alp': 'absent', '.alp/shared': '../shared', 'shared/back': '../.alp' };
    for (const [path, to] of Object.entries({ ...links, ...more })) symlinkSync(to, join(root, path));
    expect(await filesOf(root)).toEqual(['.alp/features/a.alp', '.alp/project.alp', '.alp/shared/b.alp']);
  });

  test('is read once for all the files that are named in it', async () => {
    const root = temporaryTree({ ...PROJECT, '.alp/b.alp': '' });
    const targets = [];
    for await (const target of discoverTargets(Object.keys(PROJECT).map((file) => join(root, file))))
      targets.push(target);
    expect(targets.map(({ files, covers }) => Object.keys(files).filter(covers))).toEqual([
      Object.keys(PROJECT).sort(),
    ]);
  });

  test('has what it imports from outside .alp/, when only a file is named', async () => {
    const root = temporaryTree({
      '.alp/project.alp': '!import: "../lib/a.alp"\n@project p\n',
      'lib/a.alp': '',
      'lib/b.alp': '',
    });
    expect(await filesOf(root, '.alp/project.alp')).toEqual(['.alp/project.alp', 'lib/a.alp']);
  });

  test('is judged by the names of files that are not read', async () => {
    const root = temporaryTree({
      ...PROJECT,
      ...context(),
      '.alp/agents.yaml': 'SECRET',
      '.context/tasks/planned/a.md': aegisTask('A', { references: '[plan.png, absent.png]' }),
      '.context/plan.png': 'SECRET',
    });
    const target = await discoverTarget(root);
    expect(Object.values(target.files).join()).not.toContain('SECRET');
    const found = analyzeTarget(target, {}).diagnostics.filter(({ code }) => /extension|dangling/.test(code));
    expect(found.map(({ message }) => message)).toEqual([
      expect.stringContaining('agents.yaml'),
      expect.stringContaining('absent.png'),
    ]);
  });

  test('does not take in a lone file or an isolated folder', async () => {
    const root = temporaryTree({
      ...PROJECT,
      'docs/x.txt': '',
      'case/sub/b.alp': '',
      'bare/.alp/agents.alp': '',
    });
    expect(await filesOf(root, 'docs/x.txt')).toEqual(['x.txt.alp']);
    expect(Object.keys((await isolatedTarget(join(root, 'case'))).files)).toEqual(['sub/b.alp']);
    expect(await errorsAt(root, 'bare')).toEqual(['.alp/agents.alp missing-project-file']);
  });

  test("reports one file's findings for that file", async () => {
    const root = temporaryTree({
      ...PROJECT,
      '.alp/features/b.alp': '@task a\n',
      '.alp/rules.alp': '@rule\n',
    });
    expect(await errorsAt(root, '.alp/features/b.alp')).toEqual(['.alp/features/b.alp duplicate-id']);
  });
});

describe('a workspace', () => {
  const needsApi = '@task t\n  depends_on:\n    - -> api::schema\n';
  const members = {
    ...member('w/apps/web', 'web', needsApi),
    ...member('w/unlisted', 'unlisted', needsApi),
    ...member('api', 'api', '@task schema\n  priority: extreme\n'),
  };

  test.each(['glob: "apps/*"', 'path: "./apps/web", id: web'])(
    'is found above a member: %s',
    async (entry) => {
      const root = temporaryTree({
        ...members,
        'w/.alp/workspace.alp': workspace([entry, 'path: "../api", id: api']),
      });
      expect(await errorsAt(root, 'w/apps/web')).toEqual([]);
      expect(await errorsAt(root, 'w/apps/web/.alp/project.alp')).toEqual([]);
      expect(await errorsAt(root, 'w')).toContainEqual(expect.stringMatching(/^api\/.alp\/project.alp /));
      expect(await errorsAt(root, 'w/unlisted')).toEqual(['.alp/project.alp unknown-project']);
      expect(await errorsAt(root, 'w/apps/web', isolatedTarget)).toEqual([
        '.alp/project.alp unknown-project',
      ]);
    },
  );
});

test('a member that a glob matches may be a symbolic link', async () => {
  const root = temporaryTree({
    'w/.alp/workspace.alp': workspace(['glob: "apps/*"']),
    'w/apps/README.md': '',
    ...member('ext', 'ext'),
  });
  symlinkSync('../../ext', join(root, 'w/apps/ext'));
  expect(await filesOf(root, 'w')).toEqual(['.alp/workspace.alp', 'apps/ext/.alp/project.alp']);
});

describe('limits are checked before reading', () => {
  function withSizes(sizes) {
    const root = temporaryTree({
      ...PROJECT,
      ...Object.fromEntries(Object.keys(sizes).map((path) => [path, ''])),
    });
    for (const [path, size] of Object.entries(sizes)) truncateSync(join(root, path), size);
    return root;
  }

  test('a file too large for any buffer is named, unless it is never loaded', async () => {
    const root = withSizes({
      '.alp/project.alp': 2 ** 33,
      '.alp/.runtime/log.jsonl': 2 ** 33,
      'a.alp': 2 ** 33,
    });
    expect(await errorsAt(root)).toEqual(['.alp/project.alp file-too-large']);
    expect(await errorsAt(root, 'a.alp')).toEqual(['a.alp file-too-large']);
  });

  test('files that are not loaded do not count', async () => {
    const logs = [1, 2, 3, 4, 5].map((n) => [`.alp/logs/${n}.log`, LIMITS.fileSize]);
    const many = Array.from({ length: LIMITS.treeFiles + 1 }, (_, n) => [`.context/.state/${n}.json`, 0]);
    expect(await errorsAt(withSizes(Object.fromEntries([...logs, ...many])))).toEqual([]);
  });

  test('nothing is read of a tree that is too large', async () => {
    const root = withSizes(Object.fromEntries([1, 2, 3, 4].map((n) => [`.alp/${n}.alp`, LIMITS.fileSize])));
    expect(await filesOf(root)).toEqual([]);
    expect(await errorsAt(root, '.alp/project.alp')).toEqual(['.alp/project.alp tree-too-large']);
  });
});
