import { expect, test } from 'vitest';
import { aegisTask, buildAegisTree, context, decision, findings, operate } from '../testing/aegis';
import { moveTask } from './operations/move-task';

const C = 'tasks/planned/c.md';
const withBody = (body, fields = {}) =>
  context({
    'tasks/planned/01_dig.md': aegisTask('TASK-001'),
    'tasks/planned/b.md': aegisTask('TASK-002'),
    'decisions/d.md': decision('DEC-001'),
    [C]: aegisTask('TASK-003', fields, body),
  });
const listNeeded = (files) =>
  buildAegisTree(files).graph.dependencies.map(({ needed }) => Number(needed.id.at(-1)));

test.each([
  ['- TASK-001: the bed, as in TASK-002', [1]],
  ['1. [x] **TASK-001** (Dig), `TASK-002`', [1, 2]],
  ['-\u00A0Relies on `TASK-001` and TASK-002.  \r\n', [1, 2]],
  ['- TASK-001 must be done before this task', [1]],
  ['- 01_dig\n- [The other](b.md)', [1, 2]],
  ['- [TASK-002](b.md)', [2]],
  ['- Requires:\n  - TASK-001\n- Blocks:\n  - TASK-002', [1]],
  ['### Internal\n- TASK-001\n### Required by\n- TASK-002', [1]],
  ['- TASK-001\n# Another task\n## Dependencies\n- TASK-002', [1]],
  ['- **Enables**: TASK-001\n- Part of TASK-002', []],
  ['- TASK-001 depends on this\n- TASK-002 (optional)', []],
  ['- None\n- UTF-8\n- b is a letter\n- 01 spade\n- DEC-001\n- roadmap.md', []],
  ['- TASK-001 is no longer needed\n- TASK-002: the bed - **not required**', []],
  ['- TASK-001 and TASK-002 aren’t needed', []],
  ['- TASK-001 (dropped), TASK-002 (not done yet)', [2]],
  ['- TASK-001 (Dig), TASK-002 (no longer needed)', [1]],
  ['- ~~TASK-001~~, TASK-002\n- ~~TASK-001: the bed~~', [2]],
  ['- No longer needed:\n  - TASK-001\n### Removed\n- TASK-002', []],
  ['- TASK-001: obsolete beds, so that the spade is no longer needed', [1]],
  ['- TASK-003\n- TASK-XXX\n- TASK-000', []],
  ['```\n- TASK-001\n```\n<!--\n- TASK-001\n-->\n## Notes\n- TASK-002', []],
])('under Dependencies, %j names the tasks %j', (items, needed) => {
  const files = withBody(`## Dependencies\n${items}\n`);
  expect(listNeeded(files)).toEqual(needed);
  expect(findings(files)).toEqual([]);
});

test('the section adds to the field, and a task that is not found is reported once', () => {
  const files = withBody('## Dependencies\n- TASK-001\n- TASK-002\n- TASK-008\n- TASK-009\n', {
    dependencies: '[TASK-002, TASK-008]',
  });
  expect(listNeeded(files)).toEqual([2, 1]);
  expect(findings(files)).toEqual([
    `${C} 10:26 warning dangling-reference`,
    `${C} 17:3 warning dangling-reference`,
  ]);
});

test('a listed task must be completed first, and a path to it follows its move', () => {
  const files = withBody('## Dependencies\n- [Dig](./01_dig.md)\n');
  expect(operate(moveTask, files, { file: `.context/${C}`, to: 'active' }).refused).toContain(
    '`TASK-001` is planned',
  );
  const moved = operate(moveTask, files, { file: '.context/tasks/planned/01_dig.md', to: 'active' });
  expect(moved.files[`.context/${C}`]).toContain('- [Dig](../active/01_dig.md)\n');
});

test('a cycle is an error only if the fields make it by themselves', () => {
  const waiting = { '.context/tasks/planned/b.md': aegisTask('TASK-002', { dependencies: '[TASK-003]' }) };
  const body = '## Dependencies\n- TASK-002\n';
  expect(findings({ ...withBody(body), ...waiting })).toEqual([`${C} 14:3 warning listed-dependency-cycle`]);
  expect(findings({ ...withBody(body, { dependencies: '[TASK-002]' }), ...waiting })).toEqual([
    expect.stringContaining('error dependency-cycle'),
  ]);
});
