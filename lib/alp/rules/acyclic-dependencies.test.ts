import { expect, test } from 'vitest';
import {
  analyzeWork,
  block,
  list,
  needs,
  task,
  workCodes,
  workProblems,
  workspace,
} from '../../testing/work';

const ADVICE = 'Remove one of these, or mark it `| uses`, which orders nothing.';

test('a cycle through each way of declaring an edge shows its whole path', () => {
  expect(
    workProblems([
      task('a', 'status: [~]', needs('b'), list('blocks', '-> c')),
      task('b'),
      task('c'),
      block('dependency', 'd', 'from: -> b', 'to: -> c', 'type: requires'),
    ]),
  ).toEqual([
    `error dependency-cycle 6 «-> b» Dependency cycle: a → b → c → a. \`a\` needs \`b\` (work.alp:6), \`b\` needs \`c\` (work.alp:19), \`c\` needs \`a\` (work.alp:8). ${ADVICE}`,
    '  6 «-> b» `a` needs `b`.',
    '  19 «-> c» `b` needs `c`.',
    '  8 «-> c» `c` needs `a`.',
  ]);
});

test('a task that needs itself', () => {
  expect(workProblems([task('a', needs('a'))])).toEqual([
    'error dependency-cycle 6 «-> a» Dependency cycle: a → a. `a` needs `a` (work.alp:6). Remove this dependency.',
    '  6 «-> a» `a` needs `a`.',
  ]);
});

test('a cycle across projects', () => {
  expect(
    workProblems(workspace({ api: [task('a', needs('web::a'))], web: [task('a', needs('api::a'))] })),
  ).toEqual([
    `error dependency-cycle 6 «-> web::a» Dependency cycle: a → web::a → a. \`a\` needs \`web::a\` (apps/api/.alp/features/work.alp:6), \`web::a\` needs \`a\` (apps/web/.alp/features/work.alp:6). ${ADVICE}`,
    '  6 «-> web::a» `a` needs `web::a`.',
    '  6 «-> api::a» `web::a` needs `a`.',
  ]);
});

test('workflows form cycles too, and edges that order nothing form none', () => {
  const workflow = (id, other) =>
    block('workflow', id, 'name: W', 'goal: G', 'steps: [s]', list('dependencies', `-> ${other}`));
  expect(workCodes([workflow('a', 'b'), workflow('b', 'a')])).toEqual(['dependency-cycle']);
  expect(workCodes([workflow('a', 'b'), workflow('b', 'a | uses')])).toEqual([]);
});

test('a huge cycle is one error of bounded size', () => {
  const ring = Array.from({ length: 500 }, (_, n) => task(`t${n}`, needs(`t${(n + 1) % 500}`)));
  const [cycle, ...others] = analyzeWork(ring).diagnostics;
  expect(others).toEqual([]);
  expect(cycle.message).toMatch(/t11 → … → t0\. .* and 488 more edges\./);
  expect(cycle.related).toHaveLength(100);
});
