import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useCommands } from '../testing/commands';
import { temporaryTree } from '../testing/disk';

const { playground } = useCommands();

describe('an annotation names its file and related places from the workspace', () => {
  const TWICE = '@task a\n@task a\n';

  test.each([
    ['repo', 'repo', './app/a.alp', 'app/a.alp'],
    ['repo', 'repo/app', 'a.alp', 'app/a.alp'],
    ['repo/', 'repo/app', '../app/./a.alp', 'app/a.alp'],
    ['repo', '.', '/repo/app/a.alp', 'app/a.alp'],
    ['link', 'link/app', '.', 'app/a.alp'],
    ['repo', '.', '/link/app/a.alp', 'app/a.alp'],
    [undefined, 'repo', './app/a.alp', 'app/a.alp'],
    [undefined, 'repo', '/repo/app/a.alp', 'app/a.alp'],
    ['repo', 'repo/app', '-', '<stdin>'],
  ])('with the workspace %s, in %s, for %s', (workspace, cwd, path, expected) => {
    const root = temporaryTree({ 'repo/app/a.alp': TWICE });
    symlinkSync('repo', join(root, 'link'));
    const { stdout } = playground(
      join(root, cwd),
      ['check', path.replace(/^\//, `${root}/`), '--format=github'],
      {
        env: { GITHUB_WORKSPACE: workspace && join(root, workspace) },
        input: TWICE,
      },
    );
    expect(stdout.match(/^::error file=(.*?),.*\[duplicate-id\].*%0A(.*?):1: /m)?.slice(1)).toEqual([
      expected,
      expected,
    ]);
  });
});
