import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../share/link';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';

const { playground, parse } = useCommands();
const FIELDS = '  name: P\n  version: 1.0.0\n  state: planning\n';
const ACCEPTED = `@project\n  id: p\n${FIELDS}`;
const REJECTED = `@project p\n${FIELDS}`;
const MISREAD = ACCEPTED.replace('name: P', 'name: P // a note');
const ADVICE = 'To see why, run with --profile portable.';
const check = (input: string, ...args: string[]) => playground('.', ['check', '-', ...args], { input });

describe('the verdict', () => {
  test.each([
    [ACCEPTED, 'ALP’s official tools accept this file.'],
    [MISREAD, `Valid, but ALP’s official tools misread this file. ${ADVICE}`],
    [REJECTED, `Valid, but ALP’s official tools reject this file. ${ADVICE}`],
  ])('on %j follows the summary, and changes no count or status', (input, line) => {
    for (const args of [[], ['--strict']])
      expect(check(input, ...args)).toEqual({
        status: 0,
        stdout: `Checked 1 file: no problems.\n${line}\n`,
        stderr: '',
      });
  });

  test('names no flag under the portable profile, where only a rejection fails', () => {
    const [rejected, misread] = [REJECTED, MISREAD].map((input) => check(input, '--profile=portable'));
    expect(rejected.stdout).toMatch(
      /\nChecked 1 file: 1 error\.\nALP’s official tools reject this file\.\n$/,
    );
    expect(misread.stdout).toMatch(/: 1 warning\.\nValid, but ALP’s official tools misread this file\.\n$/);
    expect([rejected.status, misread.status]).toEqual([1, 0]);
  });

  test('sums the files of several trees, and counts only those that were asked about', () => {
    const root = temporaryTree({
      'a/.alp/project.alp': REJECTED,
      'a/.alp/notes.alp': '// Nothing yet.\n',
      'b.alp': MISREAD,
    });
    expect(playground(root, ['check', 'a', 'b.alp']).stdout).toContain('reject 1 of 3 files, and misread 1.');
    expect(playground(root, ['check', 'a/.alp/notes.alp']).stdout).toContain('accept this file.');
  });

  test('does not count a file that could not be read as accepted', () => {
    const root = temporaryTree({ '.alp/project.alp': REJECTED });
    symlinkSync('absent.alp', join(root, '.alp/gone.alp'));
    expect(playground(root, ['check']).stdout).toContain('\nALP’s official tools reject this file.');
  });

  test('is absent for a tree without ALP files', () => {
    const root = temporaryTree({ '.context/tasks/planned/a.md': '# A\n' });
    expect(playground(root, ['check']).stdout).toMatch(/(^|\n)Checked 1 file: .*\n$/);
    expect(JSON.parse(playground(root, ['check', '--format=json']).stdout).portability).toBeNull();
  });

  test('is a key of its own in JSON', () => {
    expect(JSON.parse(check(REJECTED, '--format=json').stdout)).toEqual({
      diagnostics: [],
      portability: {
        verdict: 'rejects',
        files: 1,
        rejected: 1,
        misread: 0,
        unknown: 0,
        officialVersion: '80.0.0',
      },
    });
  });

  test('is a notice on GitHub, when it is bad news', () => {
    expect(check(REJECTED, '--format=github')).toMatchObject({
      status: 0,
      stdout: `::notice title=Portability::Valid, but ALP’s official tools reject this file. ${ADVICE}\n`,
    });
    expect(check(ACCEPTED, '--format=github').stdout).toBe('');
  });
});

describe('--profile', () => {
  test.each(['check', 'export', 'graph', 'link', 'alp-parse'])('is read by %s', (name) => {
    const root = temporaryTree({ 'a.alp': REJECTED });
    const run = (...args: string[]) =>
      name === 'alp-parse' ? parse(root, ['a.alp', ...args]) : playground(root, [name, 'a.alp', ...args]);
    expect(run('--strict', '--profile=strict').status).toBe(0);
    expect(run('--profile=portable').status).toBe(name === 'link' ? 0 : 1);
    expect(run('--strict', '--profile=portable')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--strict contradicts --profile portable'),
    });
  });

  test('takes strict as --strict does, and no unknown name', () => {
    const statuses = ['default', 'strict', 'lax'].map(
      (name) => check(`\uFEFF${ACCEPTED}`, '--profile', name).status,
    );
    expect(statuses).toEqual([0, 1, 2]);
  });

  test('goes into a link, and unpack names it', () => {
    const root = temporaryTree({ 'a.alp': REJECTED });
    const { stdout } = playground(root, ['link', 'a.alp', '--profile=portable']);
    expect(decodeLink(stdout).profile).toBe('portable');
    expect(playground(root, ['unpack', stdout, 'copy']).stderr).toBe(
      'The link also sets the portable profile.\n',
    );
  });
});

describe('--profile portable --fix', () => {
  const [A, B] = ['.alp/features/a.alp', '.alp/features/b.alp'];
  const FILES = {
    '.alp/project.alp': REJECTED,
    [A]: '@task log_in\n  name: Log in // first\n',
    [B]: '@task pay\n  name: Pay\n  depends_on: [-> log_in]\n',
  };
  const fix = (root: string, ...paths: string[]) =>
    playground(root, ['check', '--profile=portable', '--fix', ...paths]);

  test('converts a project, renaming an id in every file', () => {
    const root = temporaryTree(FILES);
    const { status, stdout } = fix(root);
    expect(readFolder(root)).toEqual({
      '.alp/project.alp': ACCEPTED,
      [A]: '@task\n  id: log-in\n  // first\n  name: Log in\n',
      [B]: '@task\n  id: pay\n  name: Pay\n  depends_on:\n    - -> log-in\n',
    });
    expect(stdout).toMatch(/\nALP’s official tools accept all 3 files\.\n$/);
    expect(status).toBe(0);
    expect(fix(root).stderr.split('\n')[0]).toBe('Fixed 0 problems in 0 files.');
  });

  test('changes only the file that is named, and so leaves a rename that reaches another', () => {
    const root = temporaryTree(FILES);
    const { status, stderr } = fix(root, A);
    expect(readFolder(root)).toEqual({ ...FILES, [A]: '@task\n  id: log_in\n  // first\n  name: Log in\n' });
    expect(stderr).toContain('Left 1 problem whose fix changes a file outside the paths given.');
    expect(status).toBe(1);
  });

  test('keeps the reference of a file that is named without the one that has the id', () => {
    const root = temporaryTree(FILES);
    const { status, stderr } = fix(root, B);
    const text = '@task\n  id: pay\n  name: Pay\n  depends_on:\n    - -> log_in\n';
    expect(readFolder(root)).toEqual({ ...FILES, [B]: text });
    expect([status, stderr.split('\n')[0]]).toEqual([0, 'Fixed 2 problems in 1 file.']);
    expect(stderr).not.toContain('outside the paths given');
  });
});
