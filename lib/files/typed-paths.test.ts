import { expect, test } from 'vitest';
import { explainUnloaded, resolveNewPath, resolveRename } from './typed-paths';

const TREES = {
  empty: [],
  project: ['.alp/project.alp', '.alp/features/a.alp'],
  member: ['.alp/workspace.alp', 'a/.alp/project.alp'],
  nested: ['shop/.alp/project.alp'],
  aegis: ['.context/tasks/active/a.md'],
};

function resolve(tree, folder, typed, kind) {
  const files = Object.fromEntries(TREES[tree].map((path) => [path, '']));
  const { path, refusal } = resolveNewPath({ files, folders: [] }, folder, typed, kind);
  return path ?? refusal;
}

test.each([
  ['empty', '', 'project', '.alp/project.alp'],
  ['empty', '', 'tasks.alp', '.alp/tasks.alp'],
  ['empty', '', 'work/auth', '.alp/work/auth.alp'],
  ['empty', '', '.alp/project.alp', '.alp/project.alp'],
  ['empty', '', 'a/.alp/project', 'a/.alp/project.alp'],
  ['empty', '', '.context/roadmap', '.context/roadmap.md'],
  ['empty', '', './snippet', 'snippet.alp'],
  ['empty', '', '.alpignore', '.alpignore'],
  ['project', '.alp/features/', ' agents ', '.alp/agents.alp'],
  ['project', '.alp/features/', '.alp/features/v1.2', '.alp/features/v1.2.alp'],
  ['project', '.alp/features/', '.alp/features/.alp/rules.alp', '.alp/rules.alp'],
  ['project', '.alp/', 'features/auth', '.alp/features/auth.alp'],
  ['project', '.alp/', 'shared/types', 'shared/types.alp'],
  ['project', '.alp/', 'README.md', 'README.md'],
  ['project', '.alp/', '.alp/notes.txt', '.alp/notes.txt'],
  ['project', '.alp/', '.alp/', 'Type a name for the file.'],
  ['project', '.alp/', 'a'.repeat(255), 'A name may be at most 255 bytes long.'],
  ['member', 'a/.alp/', 'agents', 'a/.alp/agents.alp'],
  ['member', '', 'agents', '.alp/agents.alp'],
  ['nested', '', 'agents', 'shop/.alp/agents.alp'],
  ['aegis', '.context/tasks/active/', 'roadmap', '.context/roadmap.md'],
  ['aegis', '', 'roadmap.md', '.context/roadmap.md'],
  ['aegis', '.context/', 'project.alp', '.alp/project.alp'],
])('in the %s tree at "%s", a new file "%s" is %s', (tree, folder, typed, path) => {
  expect(resolve(tree, folder, typed, 'file')).toBe(path);
});

test.each([
  ['empty', 'work', '.alp/work/'],
  ['empty', '.alp', '.alp/'],
  ['empty', '.context', '.context/'],
  ['project', 'contexts', '.alp/contexts/'],
  ['project', 'projects', 'projects/'],
])('in the %s tree, a new folder "%s" is %s', (tree, typed, path) => {
  expect(resolve(tree, '', typed, 'folder')).toBe(path);
});

test.each([
  ['.alp/login.alp', 'auth', '.alp/auth.alp'],
  ['.alp/login.alp', 'auth.v2', '.alp/auth.v2.alp'],
  ['.alp/login.alp', 'auth.alp', '.alp/auth.alp'],
  ['.alp/login.alp', 'auth.txt', '.alp/auth.txt'],
  ['.alp/login.alp', 'features/auth', '.alp/features/auth.alp'],
  ['.alp/login.alp', '../.alpignore', '.alpignore'],
  ['.context/tasks/a.md', 'auth', '.context/tasks/auth.md'],
  ['.context/a.yaml', 'auth', '.context/auth.yaml'],
  ['.alpignore', 'old', 'old'],
  ['.alp/a.alp/', 'auth', '.alp/auth/'],
])('%s renamed to "%s" is %s', (from, typed, path) => {
  expect(resolveRename(from, typed)).toEqual({ path });
});

test('explains only the paths that are not loaded', () => {
  const paths = ['.alp/a.alp', '.alp/a.txt', 'a.alp', '.alp/a/', '.alpignore', '.context/a.md', 'README.md'];
  expect(paths.filter(explainUnloaded)).toEqual(['.alp/a.txt', 'a.alp']);
});
