import { expect, test } from 'vitest';
import { buildAegisWork } from '../diagrams/subjects/aegis-tasks';
import { buildWorkDiagram } from '../diagrams/subjects/order-of-work';
import { aegisTask, buildAegisTree, context, decision, session } from '../testing/aegis';
import { buildBoard } from './board';
import { groupByMemoryType } from './memory';

const tree = buildAegisTree(
  context({
    'tasks/planned/a.md': aegisTask('A', { dependencies: '[C]' }, '- [x] one\n- [ ] two\n- a note\n'),
    'tasks/planned/b.md': aegisTask('B', { priority: 'high' }),
    'tasks/planned/c.md': aegisTask('C', { status: 'active' }),
    'tasks/hold/d.md': aegisTask('D', { status: 'blocked', hold_reason: 'Rain' }),
    'tasks/completed/e.md': '',
    'decisions/f.md': decision('F'),
    'sessions/g.md': session('G', { memory_types: undefined }),
    'ai/operations/h.yaml': 'a: b',
  }),
);

test('a task is in the column of its status, or else of its folder, the most urgent first', () => {
  expect(buildBoard(tree)).toMatchObject([
    {
      status: 'planned',
      cards: [
        { id: 'B', refusals: { active: null } },
        { id: 'A', checklist: { done: 1, total: 2 }, blockers: ['`C` is active'], misplaced: false },
      ],
    },
    { status: 'active', cards: [{ id: 'C', misplaced: true, refusals: { hold: null, completed: null } }] },
    { status: 'hold', cards: [{ id: 'D', holdReason: 'Rain' }] },
    { status: 'completed', cards: [{ id: null, title: 'e', broken: true }] },
  ]);
});

test('a priority that Aegis does not list is sorted by the nearest known one, on the Board and in the order of work', () => {
  const written = ['very-low', 'someday soon', 'whenever', 'High', 'urgent', 'critical'];
  const tasks = buildAegisTree(
    context(
      Object.fromEntries(
        written.map((priority, at) => [`tasks/planned/${at}.md`, aegisTask(`T-${at}`, { priority })]),
      ),
    ),
  );
  const [{ cards }] = buildBoard(tasks);
  expect(cards.map(({ priority, urgency }) => `${priority}: ${urgency}`)).toEqual([
    'urgent: critical',
    'critical: critical',
    'High: high',
    'whenever: medium',
    'very-low: low',
    'someday soon: low',
  ]);
  const work = buildAegisWork(tasks);
  expect(work.plan.waves).toEqual([[4, 5, 3, 2, 0, 1]]);
  expect(buildWorkDiagram(work).nodes.map(({ title }) => title)).toEqual(cards.map(({ id }) => id));
});

test('memory groups records by the types that they declare, and other files by their place', () => {
  const groups = groupByMemoryType(tree).map(({ type, files }) => [
    type,
    files.map(({ file }) => file.split('/').at(-1)),
  ]);
  expect(Object.fromEntries(groups)).toEqual({
    semantic: ['AI_INSTRUCTIONS.md', 'f.md', 'roadmap.md'],
    procedural: ['h.yaml', 'e.md', 'd.md', 'a.md', 'b.md', 'c.md'],
    working: ['current_state.md', 'c.md'],
    episodic: ['f.md', 'g.md'],
  });
});
