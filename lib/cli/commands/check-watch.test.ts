import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';

const { playground, pathOf } = useCommands();
const PROJECT = '@project p\n  name: P\n  version: 1.0.0\n  state: planning\n';
const ERROR = PROJECT.replace('planning', 'planing');

function startWatching(root: string, ...args: string[]) {
  const child = spawn(
    process.execPath,
    [pathOf('alp-playground'), 'check', '--watch', '-q', '--format=json', ...args],
    { cwd: root },
  );
  onTestFinished(() => void child.kill());
  const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  return {
    child,
    /** The errors of the next report. */
    next: async () =>
      JSON.parse((await reports.next()).value).diagnostics.map(({ file, code }) => `${file} ${code}`),
    waitForNote: (text: string) => vi.waitFor(() => expect(stderr).toContain(text), { timeout: 30_000 }),
    write(path: string, text: string) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
  };
}

test('waits for a project, follows its imports, ignore files and settings, and stops at Ctrl+C', async () => {
  const root = temporaryTree();
  const { child, next, waitForNote, write } = startWatching(root, 'app/.alp');
  await waitForNote('app/.alp: no such file');
  write('app/.alp/project.alp', `!import: "../lib/a.alp"\n\n${PROJECT}`);
  expect(await next()).toEqual([expect.stringMatching(/^app\/\.alp\/project\.alp .*import/)]);
  write('app/lib/a.alp', '');
  expect(await next()).toEqual([]);
  write('app/.alp/b.alp', '@task b\n  priority: hihg\n');
  expect(await next()).toEqual(['app/.alp/b.alp invalid-enum']);
  write('app/.alpignore', 'b.alp');
  expect(await next()).toEqual([]);
  write('app/lib/a.alp', '@task a\n');
  expect(await next()).toEqual([]);
  write('app/alp-playground.json', '{ "rules": { "missing-fields": "error" } }');
  expect(await next()).toEqual(['app/lib/a.alp missing-fields']);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

test('fixes what is saved, reports no write of its own, and outlives its current folder', async () => {
  const root = temporaryTree({ 'a.alp': `${PROJECT}\tlanguage: Go\n`, 'b.alp': PROJECT });
  const { next, write } = startWatching(root, '--fix', 'b.alp', 'a.alp');
  expect(await next()).toEqual([]);
  expect(readFolder(root)['a.alp']).toBe(`${PROJECT}  language: Go\n`);
  // A report of the fix's own write would have come by then, and be taken for the next.
  await new Promise((resolve) => setTimeout(resolve, 400));
  rmSync(root, { recursive: true });
  write('a.alp', `${ERROR}\tlanguage: Go\n`);
  write('b.alp', PROJECT);
  expect(await next()).toEqual(['a.alp invalid-enum']);
  expect(readFolder(root)['a.alp']).toBe(`${ERROR}  language: Go\n`);
});

test.each([
  [['-'], 'cannot take standard input'],
  [['--strict', '--profile=portable'], 'contradicts'],
])('%j is refused before anything is watched', (args, message) => {
  expect(playground(temporaryTree(), ['check', '--watch', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
