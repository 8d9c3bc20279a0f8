import { expect, test } from 'vitest';
import { aegisTask, context, findings, NOW, operate } from '../../testing/aegis';
import { lines, run } from '../../testing/analysis';
import { moveTask } from './move-task';
import { planToTasks } from './plan-to-tasks';

const PLAN = lines(
  '# Bakery',
  '## Implementation steps',
  '### **Phase 1: Find a shop** (May)',
  '1. Walk the high street',
  '   - [x] North end',
  '```',
  '### Phase 9: Only an example',
  '```',
  '### Phase 2: Café: fit "ovens"',
  '* Order two',
  '### Phase 3: Open',
  '## Risks',
  '### Phase 4: Only a worry',
);
const planned = (plan, more = {}) =>
  operate(planToTasks, context({ 'plan/planning_document.md': plan, ...more }));

test('each phase becomes a task that waits for the one before', () => {
  const { preview, files, open } = planned(PLAN, { 'tasks/planned/old.md': aegisTask('TASK-041') });
  expect(preview.map(({ id, file, priority, dependsOn }) => [id, file, priority, dependsOn])).toEqual([
    ['TASK-042', '.context/tasks/planned/01_find_a_shop.md', 'high', null],
    ['TASK-043', '.context/tasks/planned/02_cafe_fit_ovens.md', 'medium', 'TASK-042'],
    ['TASK-044', '.context/tasks/planned/03_open.md', 'low', 'TASK-043'],
  ]);
  expect(files[open]).toContain(`created: ${NOW}\nupdated: ${NOW}\nmemory_types: [procedural, working]\n`);
  expect(files[open]).toContain('\n- [ ] Walk the high street\n  - [x] North end\n');
  expect(run(files).aegis[0].records[2].title).toBe('Café: fit "ovens"');
  expect(findings(files, { profile: 'strict' })).toEqual([]);
});

test('a second run adds nothing, even after a task has moved, and a new phase adds only its task', () => {
  const first = planned(PLAN);
  const { files } = operate(moveTask, first.files, { file: first.open, to: 'active' });
  expect(operate(planToTasks, files).edits).toEqual([]);
  const longer = { ...files, '.context/plan/planning_document.md': PLAN.replace('## Risks\n', '') };
  expect(operate(planToTasks, longer).preview.filter(({ exists }) => !exists)).toMatchObject([
    { id: 'TASK-004', dependsOn: 'TASK-003' },
  ]);
});

test("a file that has a phase's name is never overwritten", () => {
  const { files, edits } = planned(PLAN, { 'tasks/planned/03_open.md': aegisTask('MINE') });
  expect(edits).toHaveLength(2);
  expect(files['.context/tasks/planned/03_open.md']).toBe(aegisTask('MINE'));
});

test('a plan at the root is read, as Windows saves it', () => {
  const saved = `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`;
  const { preview, files } = operate(planToTasks, { ...context(), 'planning_document.md': saved });
  expect(preview).toEqual(planned(PLAN).preview);
  expect(findings(files)).toEqual([]);
});

test('it says so when there is no plan, or no phase', () => {
  expect(operate(planToTasks, context()).refused).toMatch(/^There is no plan/);
  expect(planned('## Dates\nWe open in May.\n').refused).toContain('has no phase');
  expect(planned('## Timeline\n- Phase 1: [Name]\n').refused).toContain(
    'Line 2 looks like one. It is still the',
  );
});

test('the preview names what is in no task, and why a line is no phase', () => {
  expect(planned(PLAN)).toMatchObject({
    leftOut: [
      { from: 1, to: 1, title: 'Bakery' },
      { from: 2, to: 2, title: 'Implementation steps' },
      { from: 12, to: 13, title: 'Risks' },
    ],
    passedOver: [{ line: 13, text: 'Phase 4: Only a worry', reason: 'It stands under “Risks”.' }],
  });
});

test('the plan’s front matter is named too', () => {
  expect(planned(`---\nowner: us\n---\n${PLAN}`).leftOut[0]).toEqual({
    from: 1,
    to: 3,
    title: 'Front matter',
  });
});

const TWO_LISTS = lines(
  '## Calendar',
  '- Week 1: Paint',
  '- Week 2: Hire',
  '## Roadmap',
  '### Phase 1: Lease',
  '- Sign',
  '### Phase 2: Fit',
  '- Order ovens',
);

test('the best list comes first, and another can be chosen', () => {
  const more = { 'roadmap.md': '## Milestones\n1. Second shop\n2. Van\n' };
  const { lists, preview, files } = planned(TWO_LISTS, more);
  expect(lists.map(({ heading, file }) => `${file} ${heading}`)).toEqual([
    '.context/plan/planning_document.md Roadmap',
    '.context/plan/planning_document.md Calendar',
    '.context/roadmap.md Milestones',
  ]);
  expect(preview.map(({ title }) => title)).toEqual(['Lease', 'Fit']);
  // The tasks of one list are not taken for those of another.
  for (const { key } of lists.slice(1)) {
    const other = operate(planToTasks, files, { list: key });
    expect([other.edits.map(({ kind }) => kind), other.dropped]).toEqual([['create', 'create'], []]);
    expect(findings(other.files, { profile: 'strict' })).toEqual([]);
  }
  expect(operate(planToTasks, files, { list: 'gone:1' })).toMatchObject({
    refused: expect.stringContaining('no longer'),
    lists,
  });
});

test('a second run starts with the list that the first one used', () => {
  const before = context({ 'plan/planning_document.md': TWO_LISTS });
  const { files } = operate(planToTasks, before, { list: planned(TWO_LISTS).lists[1].key });
  expect(operate(planToTasks, files)).toMatchObject({ edits: [], chosen: { heading: 'Calendar' } });
});

test('a task takes the other fields of the tree’s template, and none of its dummies', () => {
  const template = lines(
    '# Task: [Title]',
    '---',
    'type: task',
    'id: TASK-[000]',
    'dependencies: [TASK-000]',
    'assignee: [name]',
    'tags:',
    '  - shop',
    '---',
    '- [ ] A dummy step',
  );
  const { files, open } = planned(PLAN, { 'templates/tasks/TEMPLATE.md': template });
  expect(files[open]).toContain('.md]\ntype: task\nassignee: ""\ntags:\n  - shop\n---\n');
  expect(files[open]).not.toMatch(/dummy|Title|000/);
  expect(findings(files, { profile: 'strict' })).toEqual([]);
});

test.each(['common/', 'features/till/'])('a plan in %s gives tasks in the same place', (area) => {
  const other = { 'features/van/tasks/planned/a.md': aegisTask('A', { title: 'Open' }) };
  const { edits, files } = operate(
    planToTasks,
    context({ [`${area}plan/planning_document.md`]: PLAN, ...other }),
  );
  expect(edits.at(-1).file).toBe(`.context/${area}tasks/planned/03_open.md`);
  expect([findings(files), operate(planToTasks, files).edits]).toEqual([[], []]);
});

test('a plan pasted with no-break spaces gives the same tasks', () => {
  expect(planned(PLAN.replaceAll(' ', '\u00A0')).edits).toEqual(planned(PLAN).edits);
});
