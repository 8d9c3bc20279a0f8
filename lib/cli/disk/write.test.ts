import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, chownSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { encodeLink } from '../../share/link';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';
import { replaceFile, writeNewFiles } from './write';

const { playground, pathOf, root: commands } = useCommands();

const tasks = (amount, line) =>
  Array.from({ length: amount }, (_, at) => `@task t${at}\n${line}\n`).join('\n');
const [UNTIDY, TIDY, TABBED] = ['  status:   [ ]', '  status: [ ]', '\tstatus: [ ]'];
const IS_ROOT = process.getuid() === 0;

describe('a replaced file', () => {
  test('keeps its mode and the symbolic link to it, and parts from its hard links', async () => {
    const root = temporaryTree({ 'real/a': 'old' });
    chmodSync(join(root, 'real/a'), 0o662);
    symlinkSync('real/a', join(root, 'soft'));
    linkSync(join(root, 'real/a'), join(root, 'hard'));
    await replaceFile(join(root, 'soft'), 'né');
    expect(readFolder(root)).toEqual({ 'real/a': 'né', soft: 'né', hard: 'old' });
    expect(lstatSync(join(root, 'soft')).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, 'real/a')).mode).toBe(0o100662);
  });

  test.runIf(IS_ROOT)('keeps its owner and group', async () => {
    const path = join(temporaryTree({ a: 'old' }), 'a');
    chownSync(path, 1234, 5678);
    await replaceFile(path, 'new');
    expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678 });
  });

  test('is never a read-only file or a pipe', async () => {
    const root = temporaryTree({ a: 'old' });
    chmodSync(join(root, 'a'), 0o444);
    await expect(replaceFile(join(root, 'a'), 'new')).rejects.toThrow(
      'a: read-only file. It was not changed.',
    );
    expect(readFolder(root)).toEqual({ a: 'old' });
    execFileSync('mkfifo', [join(root, 'pipe')]);
    await expect(replaceFile(join(root, 'pipe'), 'new')).rejects.toThrow('pipe: not a regular file');
  });

  test.runIf(IS_ROOT).each([
    ['file', 0o644, 0o777],
    ['folder', 0o666, 0o755],
  ])("is named and left alone when the %s is another user's", (_, fileMode, folderMode) => {
    const files = { 'a.alp': tasks(1, UNTIDY) };
    const root = temporaryTree(files);
    chmodSync(join(root, 'a.alp'), fileMode);
    chmodSync(root, folderMode);
    chmodSync(commands, 0o755);
    // The user changes once Node has started, since it may be installed where only root can reach.
    const env = { NODE_OPTIONS: '--import=data:text/javascript,process.setuid(1234)' };
    expect(playground(root, ['fmt', 'a.alp'], { env })).toMatchObject({
      status: 2,
      stderr: 'alp-playground: a.alp: permission denied. It was not changed.\n',
    });
    expect(readFolder(root)).toEqual(files);
  });
});

test('new folders go again when a deeper one cannot be made', async () => {
  const root = temporaryTree();
  await expect(writeNewFiles(join(root, 'out'), { [`a/${'b'.repeat(300)}/c`]: '' })).rejects.toThrow(
    '/c: name too long. Nothing was written.',
  );
  expect(readdirSync(root)).toEqual([]);
});

describe('when only part of a file fits', () => {
  const limited = (cwd, name, ...args) =>
    spawnSync('sh', ['-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, pathOf(name), ...args], {
      cwd,
      encoding: 'utf8',
    });

  test.each([
    [['fmt'], UNTIDY, /^alp-playground: \.alp\/b\.alp: file too large\. It was not changed\.\n$/],
    [
      ['check', '--fix'],
      TABBED,
      /^error: \.alp\/b\.alp could not be written: file too large\.\nFixed 1 problem in 1 file\.\n/,
    ],
  ])('%j names it and leaves it whole', (args, line, message) => {
    const root = temporaryTree({ '.alp/a.alp': `@task a\n${line}\n`, '.alp/b.alp': tasks(400, line) });
    expect(limited(root, 'alp-playground', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readFolder(root)).toEqual({ '.alp/a.alp': `@task a\n${TIDY}\n`, '.alp/b.alp': tasks(400, line) });
  });

  test('unpack and --copy-suite leave nothing', () => {
    const root = temporaryTree();
    const link = encodeLink({ files: { 'a/a.alp': '', 'b.alp': tasks(400, TIDY) } });
    expect(limited(root, 'alp-playground', 'unpack', link, '.')).toMatchObject({
      status: 2,
      stderr: 'alp-playground: b.alp: file too large. Nothing was written.\n',
    });
    expect(limited(root, 'alp-test-harness', '--copy-suite', 'suite')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/ suite\/.*: file too large. Nothing was written.\n$/),
    });
    expect(readdirSync(root)).toEqual([]);
  });
});

describe.each(['SIGINT', 'SIGTERM'])('%s in the middle of a write', (signal) => {
  /** Runs a command that gets the signal when its first file is open and still empty. */
  function interrupted(cwd, ...args) {
    const hook = `
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { writeFileSync } = fs;
      fs.writeFileSync = (file, content) => {
        writeFileSync(file, '');
        process.kill(process.pid, '${signal}');
        writeFileSync(file, content);
      };
      syncBuiltinESMExports();`;
    const preload = pathToFileURL(join(temporaryTree({ 'hook.mjs': hook }), 'hook.mjs')).href;
    return spawnSync(process.execPath, ['--import', preload, pathOf('alp-playground'), ...args], { cwd })
      .signal;
  }

  test('stops fmt after that file, and leaves no other behind', () => {
    const root = temporaryTree({ '.alp/a.alp': tasks(1, UNTIDY), '.alp/b.alp': tasks(1, UNTIDY) });
    expect(interrupted(root, 'fmt')).toBe(signal);
    expect(readFolder(root)).toEqual({ '.alp/a.alp': tasks(1, TIDY), '.alp/b.alp': tasks(1, UNTIDY) });
  });

  test('stops unpack after the last file', () => {
    const root = temporaryTree();
    const files = { 'a.alp': 'a', 'b/b.alp': 'b' };
    expect(interrupted(root, 'unpack', encodeLink({ files }), '.')).toBe(signal);
    expect(readFolder(root)).toEqual(files);
  });
});
