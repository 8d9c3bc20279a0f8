import { expect, test } from 'vitest';
import { aegisTask, buildAegisTree, context, decision, findings, operate, record } from '../testing/aegis';
import { run } from '../testing/analysis';
import { buildBoard } from './board';
import { moveTask } from './operations/move-task';
import { newRecord } from './operations/new-record';

const [OVEN, SHOP] = ['features/oven/tasks/planned/', 'features/shop/tasks/planned/'];
const listEdges = (files) =>
  buildAegisTree(files).graph.dependencies.map(
    ({ dependent, needed }) => `${dependent.area}${dependent.id} ${needed.area}${needed.id}`,
  );

test.each([
  ['features/oven/tasks/a.md', 'task', 'features/oven/'],
  ['common/decisions/a.md', 'decision', 'common/'],
  ['features/tasks/sessions/a.md', 'session', 'features/tasks/'],
  ['features/docs/tasks/hold/a.md', 'task', 'features/docs/'],
  ['features/shop/till/tasks/active/a.md', 'task', 'features/shop/till/'],
  ['modules/till/tasks/active/a.md', 'task', 'modules/till/'],
  ['tasks/planned/tasks/active/a.md', 'task', ''],
])('%s is a %s of "%s"', (path, kind, area) => {
  expect(run(context({ [path]: '' })).aegis[0].records).toContainEqual(
    expect.objectContaining({ file: `.context/${path}`, kind, area }),
  );
});

test('notes and templates are no records, and do not count as checked', () => {
  const paths = [
    'features/sessions/overview.md',
    'features/oven/tasks/TEMPLATE.md',
    'tasks/TEMPLATE_bug.md',
    'templates/tasks/active/a.md',
    'docs/tasks/active/a.md',
    'notes/decisions/a.md',
  ];
  const { diagnostics, files } = run(
    context({ ...Object.fromEntries(paths.map((path) => [path, '# A\n'])), [`${OVEN}a.md`]: aegisTask('A') }),
  );
  expect(diagnostics).toEqual([]);
  expect(
    files.filter(({ loadOrder }) => loadOrder !== null).map(({ path }) => path.slice('.context/'.length)),
  ).toEqual(['AI_INSTRUCTIONS.md', 'current_state.md', `${OVEN}a.md`, 'roadmap.md']);
});

test("an id is looked for in the record's own area, then in the shared ones, or by its feature's name", () => {
  const files = context({
    'common/tasks/planned/a.md': aegisTask('TASK-001'),
    'common/tasks/planned/b.md': aegisTask('TASK-003'),
    [`${OVEN}a.md`]: aegisTask('TASK-001'),
    [`${OVEN}b.md`]: aegisTask('TASK-002', { dependencies: '[TASK-001, TASK-003, SHOP-TASK-002]' }),
    [`${SHOP}b.md`]: aegisTask('TASK-002'),
    [`${SHOP}c.md`]: aegisTask('TASK-003'),
  });
  expect(findings(files, { profile: 'strict' })).toEqual([]);
  expect(listEdges(files)).toEqual([
    'features/oven/TASK-002 features/oven/TASK-001',
    'features/oven/TASK-002 common/TASK-003',
    'features/oven/TASK-002 features/shop/TASK-002',
  ]);
  expect(buildBoard(buildAegisTree(files))[0].cards[3].blockers).toEqual([
    '`TASK-001` is planned',
    '`TASK-003` of `common` is planned',
    '`TASK-002` of `shop` is planned',
  ]);
});

test('an id twice in one area is an error, and in two features it is ambiguous from outside', () => {
  const files = context({
    [`${OVEN}a.md`]: aegisTask('TASK-001'),
    [`${SHOP}a.md`]: aegisTask('TASK-001'),
    [`${SHOP}b.md`]: aegisTask('TASK-001'),
    'decisions/d.md': decision('D-1', { references: '[TASK-001]' }),
  });
  expect(findings(files)).toEqual([
    'decisions/d.md 10:14 warning ambiguous-reference',
    `${SHOP}b.md 2:5 error duplicate-id`,
  ]);
});

test('a task moves within its own `tasks/`, and paths from its area follow', () => {
  const before = context({
    [`${OVEN}a.md`]: aegisTask('A'),
    [`${OVEN}b.md`]: aegisTask('B', { references: `[tasks/planned/a.md, ${OVEN}a.md]` }),
  });
  const { files, open } = operate(moveTask, before, { file: `.context/${OVEN}a.md`, to: 'active' });
  expect(open).toBe('.context/features/oven/tasks/active/a.md');
  expect(files[`.context/${OVEN}b.md`]).toContain('[tasks/active/a.md, features/oven/tasks/active/a.md]');
  expect(findings(files)).toEqual([]);
});

test.each([
  [{}, 'features/oven/', `${OVEN}OVEN-TASK-001_rye.md`],
  [{ [`${OVEN}OVEN-TASK-004_a.md`]: '' }, 'features/oven/', `${OVEN}OVEN-TASK-005_rye.md`],
  [
    { [`${OVEN}a.md`]: aegisTask('TASK-001'), [`${SHOP}a.md`]: aegisTask('TASK-006') },
    'features/oven/',
    `${OVEN}TASK-007_rye.md`,
  ],
  [
    { 'features/oven/tasks/TEMPLATE.md': record({ id: 'OVEN-TASK-XXX' }) },
    'features/oven/',
    `${OVEN}OVEN-TASK-001_rye.md`,
  ],
  [{ 'common/README.md': '' }, undefined, 'common/tasks/planned/TASK-001_rye.md'],
  [
    { 'common/README.md': '', 'tasks/planned/a.md': aegisTask('A') },
    undefined,
    'tasks/planned/TASK-001_rye.md',
  ],
])('beside %j, a new task in %s is %s', (others, area, path) => {
  expect(operate(newRecord, context(others), { kind: 'task', title: 'Rye', area }).open).toBe(
    `.context/${path}`,
  );
});

test.each(['features/../', 'features/.oven/', 'features/a/b/', 'docs/'])(
  'a decision in %s is refused',
  (area) => {
    expect(operate(newRecord, context(), { kind: 'decision', title: 'Rye', area }).refused).toContain(
      'would not be read',
    );
  },
);
