import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryTree } from '../../testing/disk';
import { treePath } from './walk';
import { watchFiles } from './watch';

function startWatching(files: Record<string, string>, paths = ['app'], prepare = (_root: string) => {}) {
  const root = temporaryTree(files);
  prepare(root);
  const at = (path: string) => join(root, path);
  const batches: string[][] = [];
  const watcher = watchFiles(
    paths.map(at),
    (changed) => batches.push(changed.map((path) => treePath(root, path))),
    (error) => expect.unreachable(String(error)),
  );
  onTestFinished(watcher.close);
  const write = (path: string) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), 'new');
  };
  /** Waits for a report of this path, and gives the reports since the last wait. */
  const waitFor = async (path: string) => {
    await vi.waitFor(() => expect(batches.flat()).toContain(path), { timeout: 20_000, interval: 10 });
    return batches.splice(0);
  };
  return { at, write, waitFor };
}

test('reports a burst once, without the files that no project reads', async () => {
  const unread = ['app/node_modules/p/a.alp', 'app/.git/a.alp', 'app/a.log', 'app/.alp/.a.alp.swp', 'b.alp'];
  const read = ['.alp/a.alp', '.context/b.md', 'lib/c.alp', '.alpignore', 'alp-playground.json'].map(
    (path) => `app/${path}`,
  );
  const { write, waitFor } = startWatching(
    Object.fromEntries([...unread, ...read].map((path) => [path, ''])),
  );
  for (const path of [...unread, ...read, ...read]) write(path);
  expect(await waitFor('app/alp-playground.json')).toEqual([read]);
});

test('keeps seeing a file that is saved by renaming another over it', async () => {
  const { at, write, waitFor } = startWatching({ 'a.txt': '' }, ['a.txt']);
  for (let save = 0; save < 2; save++) {
    write('saved');
    renameSync(at('saved'), at('a.txt'));
    expect(await waitFor('a.txt')).toEqual([['a.txt']]);
  }
});

test.each(['app/.alp/tasks', 'app'])('follows %s as it is made, replaced and renamed', async (folder) => {
  const { at, write, waitFor } = startWatching({ 'app/.alp/a.alp': '' });
  const file = `${folder}/deep/a.alp`;
  for (const remove of [
    () => rmSync(at(folder), { recursive: true, force: true }),
    () => renameSync(at(folder), at('gone')),
  ]) {
    remove();
    write(file);
    await waitFor(folder);
    write(file);
    await waitFor(file);
  }
});

test('waits for a path that does not exist yet', async () => {
  const { write, waitFor } = startWatching({}, ['a/b/app']);
  write('a/b/app/.alp/a.alp');
  await waitFor('a');
  write('a/b/app/.alp/a.alp');
  await waitFor('a/b/app/.alp/a.alp');
});

test('sees what the links in a project lead to, and survives a circle of them', async () => {
  const { write, waitFor } = startWatching(
    { 'app/.alp/a.alp': '', 'x/b.alp': '', 'y/c.alp': '' },
    ['app'],
    (root) => {
      for (const [link, to] of Object.entries({
        'b.alp': '../../x/b.alp',
        y: '../../y',
        up: '..',
        self: 'self',
      }))
        symlinkSync(to, join(root, 'app/.alp', link));
    },
  );
  write('x/b.alp');
  write('y/c.alp');
  expect(await waitFor('app/.alp/y/c.alp')).toEqual([['x/b.alp', 'app/.alp/y/c.alp']]);
});
