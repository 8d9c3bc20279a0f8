import { expect, test } from 'vitest';
import { block, task, workCodes, workProblems, workspace } from '../../testing/work';

const memory = (id, type, ...lines) =>
  block('memory', id, 'key: unit', `type: ${type}`, 'value: V', ...lines);
const repeated = (line) => [
  `warning duplicate-memory-key ${line} «unit» The key \`unit\` is already used by a memory of the same type and scope. Merge the two, or change one key.`,
  '  2 «unit» It is first used here.',
];

test.each([
  ['no scope', [memory('a', 'task'), memory('b', 'task')], repeated(6)],
  [
    'one scope, spelled in two ways',
    [memory('a', 'task', 'scope: -> t'), memory('b', 'task', 'scope: "->  t"'), task('t')],
    repeated(7),
  ],
  ['two scopes', [memory('a', 'task', 'scope: -> t'), memory('b', 'task'), task('t')], []],
  ['two types', [memory('a', 'task'), memory('b', 'error')], []],
  ['two projects', workspace({ api: [memory('a', 'task')], web: [memory('b', 'task')] }), []],
])('%s', (_, input, problems) => {
  expect(workProblems(input).filter((line) => !line.startsWith('info'))).toEqual(problems);
});

test('a copy of a whole block is one mistake', () => {
  expect(workCodes([memory('a', 'task'), memory('a', 'task')])).toEqual(['duplicate-id']);
});
