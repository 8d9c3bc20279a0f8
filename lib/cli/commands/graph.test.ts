import { expect, test } from 'vitest';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { aegisTask } from '../../testing/work';

const { playground } = useCommands();
const needs = (id, other) => `@task ${id}\n  depends_on:\n    - -> ${other}\n`;

test("a file's graph reaches into the rest of its project", () => {
  const root = temporaryTree({
    '.alp/project.alp': '@project p\n@task first\n@task unrelated\n',
    '.alp/features/a.alp': needs('second', 'first'),
  });
  const { status, stdout } = playground(`${root}/.alp`, ['graph', 'features/a.alp', '--format=json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    nodes: [{ file: 'project.alp' }, { file: 'features/a.alp' }],
    waves: [['first'], ['second']],
  });
});

test.each([
  ['text', 'Cycle: a -> b -> a'],
  ['mermaid', 'flowchart LR'],
  ['dot', 'digraph alp'],
])('a cycle is drawn as %s, and is a finding', (format, text) => {
  expect(
    playground('.', ['graph', '-', '--format', format], { input: needs('a', 'b') + needs('b', 'a') }),
  ).toEqual({
    status: 1,
    stdout: expect.stringContaining(text),
    stderr: expect.stringContaining('error ValidationError'),
  });
});

test('Aegis tasks stand beside those of ALP, and a task file shows its neighbours', () => {
  const root = temporaryTree({
    '.alp/project.alp': `@project p\n@task dig\n${needs('pave', 'dig')}`,
    ...Object.fromEntries([
      aegisTask('dig', 'completed'),
      aegisTask('sow', 'planned', ['dig']),
      aegisTask('reap', 'planned', ['sow']),
    ]),
  });
  const graph = (path) => JSON.parse(playground(root, ['graph', path, '--format=json']).stdout);
  expect(graph('.')).toMatchObject({
    edges: [
      { from: 'dig', to: 'pave' },
      { from: 'sow', to: 'reap' },
      { from: 'dig#2', to: 'sow' },
    ],
    waves: [['dig', 'dig#2'], ['pave', 'sow'], ['reap']],
    criticalPath: ['dig#2', 'sow', 'reap'],
    ready: ['dig', 'sow'],
  });
  expect(graph('.context/tasks/completed/dig.md').nodes).toMatchObject([
    { id: 'dig', status: '[x]', file: '.context/tasks/completed/dig.md', line: 2 },
    { id: 'sow', status: '[ ]', name: 'Do sow' },
  ]);
});
