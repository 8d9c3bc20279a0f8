import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../share/link';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const FILES = {
  '.alp/project.alp': '\uFEFF@project p\r\n\tname: 😀',
  '.alp/a b/é.alp': '!assert: env.A\n',
  '.alpignore': 'x\n',
};

test('a folder goes to a link and back byte for byte, without what tools keep in it', () => {
  const root = temporaryTree({ ...FILES, '.env': 'secret', '.alp/.vault/store.json': 'secret' });
  const args = ['link', '.alp/project.alp', '--strict', '--env=A=1', '--base=https://example.org/play/'];
  const { stdout } = playground(root, args);
  expect(stdout).toMatch(/^https:\/\/example\.org\/play\/#v1\/\S+\n$/);
  expect(decodeLink(stdout)).toEqual({
    files: FILES,
    active: '.alp/project.alp',
    profile: 'strict',
    env: { A: '1' },
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
  });

  expect(playground(root, ['unpack', '-', 'new/copy'], { input: stdout })).toEqual({
    status: 0,
    stdout: 'Wrote 3 files to new/copy\n',
    stderr: 'The link also sets the strict profile, env.A = "1".\n',
  });
  for (const [file, text] of Object.entries(FILES))
    expect(readFileSync(join(root, 'new/copy', file), 'utf8')).toBe(text);
});

describe('link leaves behind what is not needed', () => {
  const PROJECT = { '.alp/project.alp': '@project p\n  name: ${env.NAME}\n' };
  const linkOf = (cwd, ...args) => {
    const { status, stdout, stderr } = playground(cwd, ['link', ...args]);
    const { files, env } = decodeLink(stdout);
    return { status, paths: Object.keys(files), env, notes: stderr.split('\n').slice(0, -1) };
  };

  function planted() {
    const outer = temporaryTree({
      'elsewhere/key.alp': 'SECRET',
      'repo/.git/HEAD': '',
      'repo/.gitignore': '*.local.alp\n',
      ...Object.fromEntries(
        Object.entries({
          ...PROJECT,
          '.alpignore': 'old.alp\n',
          '.gitignore': 'private/\n',
          '.env': 'SECRET',
          'private/plan.alp': 'SECRET',
          '.alp/.env': 'SECRET',
          '.alp/.vault/a/store.jsonl': 'SECRET',
          '.alp/.vault/b.key': 'SECRET',
          '.alp/me.local.alp': 'SECRET',
          '.alp/old.alp': 'SECRET',
          '.context/.env': 'SECRET',
        }).map(([path, text]) => [`repo/app/${path}`, text]),
      ),
    });
    const root = join(outer, 'repo/app');
    symlinkSync(join(outer, 'elsewhere/key.alp'), join(root, '.alp/out.alp'));
    symlinkSync(join(outer, 'elsewhere'), join(root, '.alp/shared'));
    symlinkSync('../.env', join(root, '.alp/disguised.alp'));
    symlinkSync('../private/plan.alp', join(root, '.alp/plan.alp'));
    return root;
  }

  test('and names it', () => {
    expect(linkOf(planted(), '--env=NAME=Shop', '--env=TOKEN=SECRET')).toEqual({
      status: 0,
      paths: ['.alp/project.alp', '.alpignore', '.gitignore'],
      env: { NAME: 'Shop' },
      notes: [
        '.alp/me.local.alp stays behind: ../.gitignore hides it.',
        '.alp/out.alp stays behind: a symbolic link leads to it, outside the project.',
        '.alp/plan.alp stays behind: .gitignore hides it.',
        '.alp/shared/key.alp stays behind: a symbolic link leads to it, outside the project.',
        '.alp/old.alp stays behind: .alpignore hides it.',
        "private/plan.alp stays behind: it lies outside the project's .alp/ folder, and nothing imports it.",
        '.alp/disguised.alp stays behind: it is a symbolic link to another kind of file.',
        '.alp/.env stays behind: it is not read with the project.',
        '.alp/.vault stays behind: it is not read with the project.',
        '.context/.env stays behind: it is not read with the project.',
        'env.TOKEN stays behind: no file in the link reads it.',
        'Passed over 1 other file.',
        'To add a file on purpose, use --include PATH.',
      ],
    });
  });

  test.each([
    [
      ['--include', '.alp/old.alp', '--include', '.alp/.env'],
      ['.alp/.env', '.alp/old.alp'],
    ],
    [['--include', '.alp/shared'], ['.alp/shared/key.alp']],
    [['--include', '.alp/.vault'], []],
    [
      ['--include', '.alp'],
      ['.alp/me.local.alp', '.alp/old.alp', '.alp/out.alp', '.alp/plan.alp', '.alp/shared/key.alp'],
    ],
    [['.alp/me.local.alp'], ['.alp/me.local.alp']],
    [['.alp/.env'], []],
  ])('unless it is asked for: %j adds %j', (args, added) => {
    expect(linkOf(planted(), ...args).paths).toEqual(
      [...added, '.alp/project.alp', '.alpignore', '.gitignore'].sort(),
    );
  });

  test('such as the projects that a workspace does not list, and what Git excludes', () => {
    const root = temporaryTree({
      '.git/info/exclude': 'mine.alp\n',
      '.alp/workspace.alp': '@workspace w\n  projects:\n    - { glob: "apps/*" }\n',
      'apps/a/.alp/project.alp': '@project a\n',
      'apps/a/.alp/mine.alp': 'SECRET',
      'apps/b/.alp/project.alp': '@project b\n',
      'other/.alp/project.alp': 'SECRET',
      'other/.context/roadmap.md': 'SECRET',
    });
    const { paths, notes } = linkOf(join(root, 'apps/a'));
    expect(paths).toEqual(['.alp/workspace.alp', 'apps/a/.alp/project.alp', 'apps/b/.alp/project.alp']);
    expect(notes).toContain(
      '../../other/.alp/project.alp stays behind: the workspace does not list its project.',
    );
  });

  test('and makes no link of nothing', () => {
    const root = temporaryTree({ 'app/README.md': '', 'elsewhere/project.alp': 'SECRET' });
    symlinkSync('../elsewhere', join(root, 'app/.alp'));
    expect(playground(root, ['link', 'app'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('No file is left'),
    });
  });

  test('but not a project that Git ignores whole', () => {
    const root = temporaryTree({
      '.git/HEAD': '',
      '.gitignore': 'tmp/\n',
      'tmp/.alp/project.alp': '',
      'tmp/.alpignore': '',
    });
    expect(linkOf(root, 'tmp').paths).toEqual(['.alp/project.alp', '.alpignore']);
  });

  test.each([
    ['absent.alp', 'no such file'],
    ['..', 'lies outside'],
  ])('and refuses to include %s', (path, message) => {
    const result = playground(temporaryTree(PROJECT), ['link', '--include', path]);
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('link names a file that is not text', () => {
  const { status, stdout, stderr } = playground(
    temporaryTree({ ...FILES, '.alp/b.alp': Uint8Array.of(255) }),
    ['link'],
  );
  expect([status, decodeLink(stdout).files]).toEqual([1, FILES]);
  expect(stderr).toContain('.alp/b.alp stays behind: it is not UTF-8');
});

test.each([
  ['kept.alp', 'already exists'],
  ['kept.alp/a', 'already exists'],
  ['exit/a.alp', 'symbolic link'],
  ['dangling.alp', 'symbolic link'],
  ['sub/.GIT/config', "git's own data"],
  [`new/${'x'.repeat(300)}`, 'name too long'],
])('unpack writes nothing when the link holds %s', (path, message) => {
  const root = temporaryTree({ 'in/kept.alp': 'mine', 'outside/.keep': '' });
  symlinkSync('../outside', join(root, 'in/exit'));
  symlinkSync('../outside/new.alp', join(root, 'in/dangling.alp'));
  const before = readdirSync(root, { recursive: true });
  const link = encodeLink({ files: { 'first/a.alp': '', [path]: 'theirs' } });
  expect(playground(root, ['unpack', link, 'in'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(root, { recursive: true })).toEqual(before);
  expect(readFileSync(join(root, 'in/kept.alp'), 'utf8')).toBe('mine');
});

test('unpack names the cause of a bad link', () => {
  const cut = encodeLink({ files: FILES }).slice(0, -20);
  expect(playground(temporaryTree(), ['unpack', cut, 'x'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut short'),
  });
});
