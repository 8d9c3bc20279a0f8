import { expect, test } from 'vitest';
import { aegisTask, context, decision, findings, NOW, operate } from '../../testing/aegis';
import { TASK_STATUSES } from '../kinds';
import { moveTask } from './move-task';

const at = (status) => `tasks/${status}/a.md`;
const move = (files, from, to, more = {}) =>
  operate(moveTask, context(files), { file: `.context/${at(from)}`, to, ...more });

test('exactly four moves are allowed, and each other is refused with its reason', () => {
  const allowed = [];
  for (const from of TASK_STATUSES) {
    for (const to of TASK_STATUSES) {
      const { refused, files } = move({ [at(from)]: aegisTask('A', { status: from }) }, from, to, {
        reason: 'Rain',
      });
      if (refused) {
        expect(refused).toContain(
          from === to ? '`A` is already' : `\`A\` cannot go from ${from} to ${to}. A`,
        );
        continue;
      }
      allowed.push(`${from} ${to}`);
      const fields = { status: to, updated: NOW, hold_reason: to === 'hold' ? 'Rain' : undefined };
      expect(files).toEqual(context({ [at(to)]: aegisTask('A', fields) }));
    }
  }
  expect(allowed).toEqual(['planned active', 'active hold', 'active completed', 'hold active']);
});

test('a task starts only when its dependencies are known to be completed', () => {
  const start = (status, dependencies) =>
    move(
      {
        [at('planned')]: aegisTask('A', { dependencies }),
        [`tasks/${status}/b.md`]: aegisTask('B', { status }),
      },
      'planned',
      'active',
    ).refused;
  expect(start('completed', '[B]')).toBeUndefined();
  expect(start('hold', '[B, C]')).toBe(
    '`A` cannot start until its dependencies are completed: `B` is on hold, `C` was not found.',
  );
});

test('hold needs a reason, which stays text and goes when the task resumes', () => {
  const files = { [at('active')]: aegisTask('A', { status: 'active' }) };
  expect(move(files, 'active', 'hold', { reason: ' \n' }).refused).toContain('needs a reason');
  const held = move(files, 'active', 'hold', { reason: 'no: "x"\n---\n#1' });
  expect(held.files[held.open]).toContain('\nhold_reason: "no: \\"x\\" --- #1"\n---\n');
  const resumed = operate(moveTask, held.files, { file: held.open, to: 'active' });
  expect(resumed.files).toEqual(
    context({ [at('active')]: aegisTask('A', { status: 'active', updated: NOW }) }),
  );
});

test('every other byte stays', () => {
  const text = (status, updated) =>
    `\uFEFF# Dig 😀\r\n---\r\n# a note\r\nid:   A\r\nstatus: '${status}' # why\r\nlast_updated: "${updated}"\r\nodd: {a: 1}\r\n---\r\nstatus: planned\n\tend`;
  const { files, open } = move({ [at('planned')]: text('planned', '2030-01-01') }, 'planned', 'active');
  expect(files[open]).toBe(text('active', NOW));
});

test('references by path follow, and those by id or name need not', () => {
  const tree = (status, own, fields) => ({
    [at(status)]: aegisTask('A', { status, references: `[${own}]`, ...fields }),
    'tasks/planned/b.md': aegisTask('B'),
    'decisions/d.md': decision('D', {
      references: `[A, a.md, "${at(status)}#top", .context/${at(status)}, ../${at(status)}]`,
    }),
  });
  const { files } = move(tree('planned', './b.md'), 'planned', 'active');
  expect(files).toEqual(context(tree('active', '../planned/b.md', { updated: NOW })));
  expect(findings(files)).toEqual([]);
});

test.each([
  [{ [at('planned')]: '---\nid: [\n---\n' }, 'cannot be read'],
  [{ [at('planned')]: aegisTask('A', { memory_types: '[]' }) }, '`A` has an error, so it was not moved'],
  [
    { [at('planned')]: aegisTask('A'), [at('active')]: aegisTask('B', { status: 'active' }) },
    'exists already',
  ],
  [{}, 'is not a task'],
])('a move never overwrites a file or writes a record with an error: %#', (files, reason) => {
  expect(move(files, 'planned', 'active').refused).toContain(reason);
});

test('the profile decides what counts as an error', () => {
  const files = { [at('planned')]: aegisTask('A', { priority: 'soon' }) };
  expect(move(files, 'planned', 'active').refused).toBeUndefined();
  expect(
    move(files, 'planned', 'active', { getGrading: () => ({ profile: 'strict', rules: {} }) }).refused,
  ).toContain('found `soon`');
});
