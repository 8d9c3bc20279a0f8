import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { openFiles } from './open';

const file = (path, content = path, size = undefined) => {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { path, size: () => size ?? bytes.length, read: () => bytes };
};
const unread = (path, size = 1) => ({
  path,
  size: () => size,
  read: () => expect.unreachable(`${path} was read`),
});
const pathsOf = async (...paths) => Object.keys((await openFiles(paths.map((path) => file(path)))).files);

describe('openFiles', () => {
  test('drops the name of a folder that holds everything, and reads nothing else in it', async () => {
    const result = await openFiles([
      file('shop/.alp/project.alp', 'a'),
      unread('shop/.env'),
      unread('shop/notes.alp'),
      unread('__MACOSX/shop/._x'),
    ]);
    expect(result).toEqual({
      name: 'shop',
      files: { '.alp/project.alp': 'a' },
      failures: [],
      skipped: [{ path: 'notes.alp', reason: expect.stringContaining('outside') }],
      others: 1,
    });
  });

  test('keeps the names of an .alp folder itself, of lone files and of several folders', async () => {
    expect(await pathsOf('.alp/project.alp')).toEqual(['.alp/project.alp']);
    expect(await pathsOf('b.alp', 'a.alp', 'c.txt')).toEqual(['a.alp', 'b.alp']);
    expect(await pathsOf('a/.alp/x.alp', 'b\\.alp\\x.alp')).toEqual(['a/.alp/x.alp', 'b/.alp/x.alp']);
  });

  test('keeps text byte for byte', async () => {
    const text = '\uFEFF@task a\r\n\tname: 🙂';
    expect((await openFiles([file('a.alp', text)])).files).toEqual({ 'a.alp': text });
  });

  test('refuses files by name and loads the rest', async () => {
    const { files, failures } = await openFiles([
      file('../.alp/out.alp'),
      file('.alp/good.alp', 'first'),
      file('.alp//good.alp', 'second'),
      file('.alp/latin.alp', new Uint8Array([0x63, 0xe9])),
      unread('.alp/huge.alp', LIMITS.fileSize + 1),
      file('.alp/liar.alp', new Uint8Array(LIMITS.fileSize + 1), 1),
      { path: '.alp/locked.alp', size: () => 1, read: () => Promise.reject(new Error('no access')) },
    ]);
    expect(files).toEqual({ '.alp/good.alp': 'first' });
    expect(failures).toEqual([
      { path: '../.alp/out.alp', reason: 'it lies outside the tree' },
      { path: '.alp/good.alp', reason: 'it appears twice, and the first was kept' },
      { path: '.alp/huge.alp', reason: 'it is 16.1 MiB, and a file may be at most 16 MiB' },
      { path: '.alp/liar.alp', reason: 'it is 16.1 MiB, and a file may be at most 16 MiB' },
      { path: '.alp/locked.alp', reason: 'no access' },
      { path: '.alp/latin.alp', reason: 'it is not UTF-8 text' },
    ]);
  });

  test('stops at the number of files, with the shallowest in', async () => {
    const deep = Array.from({ length: LIMITS.treeFiles }, (_, n) => file(`.alp/features/${10000 + n}.alp`));
    const { files, failures } = await openFiles([...deep, file('.alp/project.alp')]);
    expect(files).toHaveProperty(['.alp/project.alp']);
    expect(failures).toEqual([
      { path: '.alp/features/19999.alp', reason: 'it would take the tree past 10,000 files' },
    ]);
  });

  test('stops at the size of a tree', async () => {
    const full = new Uint8Array(LIMITS.fileSize);
    const { failures } = await openFiles([...'abcde'].map((name) => file(`${name}.alp`, full)));
    expect(failures).toEqual([{ path: 'e.alp', reason: 'it would take the tree past 64 MiB' }]);
  });

  test('counts no file against a limit that it does not load', async () => {
    const logs = Array.from({ length: LIMITS.treeFiles + 1 }, (_, n) =>
      unread(`.alp/.runtime/${n}.alp`, LIMITS.fileSize),
    );
    const { files, failures } = await openFiles([...logs, file('.alp/project.alp')]);
    expect([Object.keys(files), failures]).toEqual([['.alp/project.alp'], []]);
  });

  test('reads a file on purpose', async () => {
    const candidates = [file('.alp/project.alp'), file('.alpignore', 'old.alp'), file('.alp/old.alp')];
    expect(await openFiles(candidates, ['.alp/old.alp'])).toMatchObject({
      files: { '.alp/old.alp': '.alp/old.alp' },
      skipped: [],
    });
  });

  test('keeps the patterns of a .gitignore in another encoding', async () => {
    const { files } = await openFiles([
      file('.alp/a.alp'),
      file('.gitignore', Buffer.from('# é\na.alp', 'latin1')),
    ]);
    expect(files['.gitignore']).toBe('# \uFFFD\na.alp');
  });
});
