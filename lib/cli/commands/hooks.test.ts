import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../../package.json';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';
import { isPagePath } from '../disk/pages';

const { playground } = useCommands();
const HOOKS = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
const PROJECT = '@project p\n  name: P\n  version: 1.0.0\n  state: planning\n';

/** Python writes a pattern's flag inside it. */
function matches({ files = '' }, path: string): boolean {
  return new RegExp(files.replace('(?i)', ''), files.startsWith('(?i)') ? 'i' : '').test(path);
}

/** Runs a hook as pre-commit does for these staged files. */
function runHook(id: string, root: string, staged: string[]) {
  const hook = HOOKS.find((one) => one.id === id);
  const [program, ...words] = hook.entry.split(' ');
  expect(manifest.bin).toHaveProperty(program);
  const paths = staged.filter((path) => matches(hook, path));
  if (paths.length === 0 && !hook.always_run) return undefined;
  return playground(root, [...words, ...(hook.args ?? []), ...(hook.pass_filenames === false ? [] : paths)]);
}

test('check fails a commit that only deletes what another file refers to', () => {
  const files = { '.alp/project.alp': PROJECT, '.alp/a.alp': '@task a\n  name: A\n  depends_on: [-> b]\n' };
  expect(runHook('check', temporaryTree({ '.alp/project.alp': PROJECT }), ['a.txt'])).toMatchObject({
    status: 0,
  });
  expect(runHook('check', temporaryTree(files), [])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('[dangling-reference]'),
  });
});

test('fmt formats only the staged .alp files, whatever their names', () => {
  const files = { '-a b.alp': '@task a\n  name:   A\n', 'b.alp': '@task b\n  name:   B\n', 'c.md': '' };
  const root = temporaryTree(files);
  expect(runHook('fmt', root, ['-a b.alp', 'c.md'])).toMatchObject({ status: 0 });
  expect(readFolder(root)).toEqual({ ...files, '-a b.alp': '@task a\n  name: A\n' });
});

test('check-docs takes the pages that the command reads in a folder', () => {
  const names = ['-a b.md', 'b.MDX', 'c.markdown', 'd.rst', 'e.alp', 'f.txt'];
  const root = temporaryTree(
    Object.fromEntries(names.map((name) => [name, '```alp\n@task a\n  priority: hihg\n```\n'])),
  );
  expect(runHook('check-docs', root, names)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`in ${names.filter(isPagePath).length} files`),
  });
});
