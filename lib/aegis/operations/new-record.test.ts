import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../core/text/edits';
import { chooseFiles } from '../../files';
import { selectOutgoing } from '../../share/outgoing';
import { aegisTask, context, findings, NOW, operate, record, SKELETON } from '../../testing/aegis';
import { PROJECT, run } from '../../testing/analysis';
import { oneLine } from '../syntax/write';
import { newRecord } from './new-record';
import { newTree } from './new-tree';
import { planToTasks } from './plan-to-tasks';

const STRICT = { profile: 'strict' };
const summaryOf = ({ files, open }) => run(files).aegis[0].records.find(({ file }) => file === open);

test.each([
  ['task', 'tasks/planned/TASK-008_buy_flour.md', 'TASK-008'],
  ['session', 'sessions/SESSION-001_buy_flour.md', 'SESSION-001'],
  ['decision', 'decisions/DECISION-001_buy_flour.md', 'DECISION-001'],
])('a new %s from the built-in template is complete', (kind, path, id) => {
  const before = context({ 'tasks/planned/a.md': aegisTask('TASK-007') });
  const made = operate(newRecord, before, { kind, title: ' Buy flour ' });
  expect(summaryOf(made)).toMatchObject({
    file: `.context/${path}`,
    id,
    title: 'Buy flour',
    created: NOW,
    updated: NOW,
  });
  expect(findings(made.files, STRICT)).toEqual([]);
});

test.each(['decisions/TEMPLATE.md', 'templates/decision.md'])(
  '%s comes first, and gains what it lacks',
  (path) => {
    const fields = { id: 'ADR-XXX', date: 'timestamp', status: 'proposed|accepted', area: 'shop|oven' };
    const before = context({ [path]: record(fields, '# [Decision Title]\n\nOurs, {{DATE}}.\n') });
    const made = operate(newRecord, before, { kind: 'decision', title: 'Rye' });
    expect(made.files[made.open]).toContain(`id: ADR-001\ndate: ${NOW}\nstatus: proposed\narea: shop\n`);
    expect(made.files[made.open]).toContain('---\n# Rye\n\nOurs, 2031-05-06.\n');
    expect(findings(made.files, STRICT)).toEqual([]);
  },
);

test('a record is refused without a title, or when its template would give it an error', () => {
  expect(operate(newRecord, context(), { kind: 'task', title: ' ' }).refused).toBe('A task needs a title.');
  const before = context({ 'tasks/TEMPLATE.md': record({ memory_types: '[muscle]' }) });
  expect(operate(newRecord, before, { kind: 'task', title: 'A' }).refused).toContain(
    'made from .context/tasks/TEMPLATE.md would have an error',
  );
});

test('any title stays text', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    ': ',
    '#',
    '"',
    "'",
    '\\',
    '\n---\n',
    '[',
    '*',
    '$&',
    '${id}',
    '../',
    'é',
    '😀',
    'null',
  );
  const title = fc.string({ unit: piece, minLength: 1 }).filter(oneLine);
  fc.assert(
    fc.property(title, (typed) => {
      const made = operate(newRecord, context(), { kind: 'session', title: typed });
      expect(made.open).toMatch(/^\.context\/sessions\/SESSION-001\w*\.md$/);
      expect(summaryOf(made).title).toBe(oneLine(typed));
    }),
    { seed: 8 },
  );
});

test('a new tree is complete, and its plan gives tasks', () => {
  const before = { '.alp/project.alp': PROJECT };
  const files = applyEdits(before, newTree(before, { now: NOW, skeleton: SKELETON }).edits);
  expect(run(files).aegis).toMatchObject([
    { edition: 'documented', records: [{ kind: 'state', created: NOW }] },
  ]);
  const tasks = operate(planToTasks, files);
  expect(tasks.edits).toHaveLength(3);
  expect(findings(tasks.files, STRICT)).toEqual([]);
  expect(newTree(files, { now: NOW, skeleton: SKELETON }).refused).toBe('.context/ exists already.');
});

test('a new tree has the documented files, and each is read again from a folder and goes into a link', async () => {
  const files = applyEdits({}, newTree({}, { now: NOW, skeleton: SKELETON }).edits);
  const planning = ['agents.mmd', 'ai_conductor.json', 'document_states.mmd', 'feedback.mmd', 'workflow.mmd'];
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      '.context/ai/operations/plan.yaml',
      ...planning.map((name) => `.context/plan/${name}`),
    ]),
  );
  const { chosen } = await chooseFiles(
    Object.keys(files),
    async () => new Map(),
    () => true,
  );
  expect([...chosen].sort()).toEqual(Object.keys(files).sort());
  expect((await selectOutgoing({ files }, [])).tree.files).toEqual(files);
});

test('a new tree takes the plan that lies beside it', () => {
  const before = { 'app/planning_document.md': '# Mine\n' };
  const { edits } = newTree(before, { now: NOW, skeleton: SKELETON, root: 'app/' });
  expect(run(applyEdits(before, edits)).aegis[0].plan).toBe('app/planning_document.md');
});
