import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { intake, selectPaths } from './intake';

const file = (path, content = path, size = undefined) => {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { path, size: size ?? bytes.length, read: () => bytes };
};
const unread = (path, size = 1) => ({ path, size, read: () => expect.unreachable(`${path} was read`) });
const pathsOf = async (...paths) => Object.keys((await intake(paths.map((path) => file(path)))).files);

describe('selectPaths', () => {
  test('takes project folders at any depth, and the ignore files above them', () => {
    const taken = [
      '.alp/workspace.alp',
      '.alp/project.yaml',
      '.alp/.cache/projects/x/.alp/project.alp',
      '.context/tasks/a.md',
      '.alpignore',
      '.gitignore',
      'apps/.gitignore',
      'apps/web/.alp/project.alp',
    ];
    const left = [
      'README.md',
      'notes.alp',
      'src/.gitignore',
      'src/.alp',
      'my.alp/project.alp',
      '.alp/.DS_Store',
      '.alp/._project.alp',
      '.alp/.project.alp.swp',
      '.alp/.cache/repos/x/src/main.ts',
      'node_modules/x/.alp/project.alp',
      '.git/.alp/project.alp',
      '__MACOSX/.alp/project.alp',
    ];
    expect(selectPaths([...left, ...taken])).toEqual(taken);
  });
});

describe('intake', () => {
  test('drops the name of a folder that holds everything, and reads nothing else in it', async () => {
    const result = await intake([
      file('shop/.alp/project.alp', 'a'),
      unread('shop/.env'),
      unread('shop/notes.alp'),
      unread('__MACOSX/shop/._x'),
    ]);
    expect(result).toEqual({ name: 'shop', files: { '.alp/project.alp': 'a' }, refused: [] });
  });

  test('keeps the names of an .alp folder itself, of lone files and of several folders', async () => {
    expect(await pathsOf('.alp/project.alp')).toEqual(['.alp/project.alp']);
    expect(await pathsOf('b.alp', 'a.alp', 'c.txt')).toEqual(['a.alp', 'b.alp']);
    expect(await pathsOf('a/.alp/x.alp', 'b\\.alp\\x.alp')).toEqual(['a/.alp/x.alp', 'b/.alp/x.alp']);
  });

  test('keeps text byte for byte', async () => {
    const text = '\uFEFF@task a\r\n\tname: 🙂';
    expect((await intake([file('a.alp', text)])).files).toEqual({ 'a.alp': text });
  });

  test('refuses files by name and loads the rest', async () => {
    const { files, refused } = await intake([
      file('../.alp/out.alp'),
      file('.alp/good.alp', 'first'),
      file('.alp//good.alp', 'second'),
      file('.alp/latin.alp', new Uint8Array([0x63, 0xe9])),
      unread('.alp/huge.alp', LIMITS.fileSize + 1),
      file('.alp/liar.alp', new Uint8Array(LIMITS.fileSize + 1), 1),
      { path: '.alp/locked.alp', size: 1, read: () => Promise.reject(new Error('no access')) },
    ]);
    expect(files).toEqual({ '.alp/good.alp': 'first' });
    expect(refused).toEqual([
      { path: '../.alp/out.alp', reason: 'lies outside the tree' },
      { path: '.alp/good.alp', reason: 'appears twice; the first was kept' },
      { path: '.alp/huge.alp', reason: 'is 16.1 MiB, and a file may be at most 16 MiB' },
      { path: '.alp/latin.alp', reason: 'is not UTF-8 text' },
      { path: '.alp/liar.alp', reason: 'is 16.1 MiB, and a file may be at most 16 MiB' },
      { path: '.alp/locked.alp', reason: 'could not be read: no access' },
    ]);
  });

  test('stops at the number of files, with the shallowest in', async () => {
    const deep = Array.from({ length: LIMITS.treeFiles }, (_, n) => file(`.alp/features/${10000 + n}.alp`));
    const { files, refused } = await intake([...deep, file('.alp/project.alp')]);
    expect(files).toHaveProperty(['.alp/project.alp']);
    expect(refused).toEqual([
      { path: '.alp/features/19999.alp', reason: 'would take the tree past 10,000 files' },
    ]);
  });

  test('stops at the size of a tree', async () => {
    const full = new Uint8Array(LIMITS.fileSize);
    const { refused } = await intake([...'abcde'].map((name) => file(`${name}.alp`, full)));
    expect(refused).toEqual([{ path: 'e.alp', reason: 'would take the tree past 64 MiB' }]);
  });
});
