import { expect, test } from 'vitest';
import { getTreeName } from './tree-name';

test.each([
  [{ '.alp/project.alp': '@project shop\n' }, 'shop'],
  [{ '.alp/project.alp': '\uFEFF@project\r\n  name: A\r\n  id: "shop"\r\n' }, 'shop'],
  [{ 'a/.alp/project.alp': '@project a\n', '.alp/workspace.alp': '// all\n@workspace all\n' }, 'all'],
  [{ 'features/login.alp': '' }, 'login'],
  [{ '.context/roadmap.md': '', '.context/current_state.md': '' }, 'aegis-context'],
  [{ 'a.alp': '', 'b.alp': '' }, 'untitled'],
  [{}, 'untitled'],
])('%j is named %s', (files, name) => {
  expect(getTreeName(files)).toBe(name);
});
