import { expect, test } from 'vitest';
import { arrows, explanation, layers, pictures, titles } from '../../testing/pictures';
import { aegisTask, task } from '../../testing/work';

const garden = Object.fromEntries([
  aegisTask('dig', 'completed', [], 'phase: Spring'),
  aegisTask('fence', 'hold', ['dig'], 'hold_reason: No wood'),
  aegisTask('sow', 'planned', ['dig'], 'phase: Spring'),
  aegisTask('reap', 'planned', ['sow']),
  aegisTask('sell', 'planned', ['stall']),
]);
const draw = pictures(garden);

test('tasks are drawn in waves, in the words of Aegis', () => {
  expect(draw().subject.label).toBe('Aegis tasks: .context/');
  expect(layers(draw())).toEqual([
    'Wave 1: dig [x] completed (critical), sell [ ] planned',
    'Wave 2: fence [!] on hold, sow [ ] ready (critical)',
    'Wave 3: reap [ ] waiting (critical)',
  ]);
  expect(arrows(draw()).sort()).toEqual([
    'dig > fence blocks',
    'dig > sow blocks (critical)',
    'sow > reap blocks (critical)',
  ]);
  expect(titles(draw({ filters: { phase: 'Spring' } }))).toEqual(['dig', 'sow']);
  expect(draw().facets[0].values).toEqual([
    'ready',
    'planned',
    'waiting',
    'completed',
    'on hold',
    'on the critical path',
  ]);
});

test('a task says why it cannot start, even when no edge shows it', () => {
  expect(explanation(draw({ select: 'reap' }))).toEqual([
    'It is planned. It has to wait: `sow` is planned. It is on the critical path.',
    'Held up by: sow (must be done)',
    'Upstream: it rests on: sow (blocks), dig',
  ]);
  expect(explanation(draw({ select: 'sell' }))).toEqual([
    'It is planned. It has to wait: `stall` was not found.',
  ]);
  expect(draw({ select: 'fence' }).selection.verdict).toBe('Marked as on hold: `No wood`.');
});

test('a cycle has a column, and what follows it another', () => {
  const cyclic = [
    aegisTask('a', 'planned', ['b']),
    aegisTask('b', 'planned', ['a']),
    aegisTask('c', 'planned', ['b']),
  ];
  expect(layers(pictures(Object.fromEntries(cyclic))())).toEqual([
    'Cycle: b [ ] waiting (cycle), a [ ] waiting (cycle)',
    'After a cycle: c [ ] waiting',
  ]);
});

test('beside ALP tasks, the open file decides what is drawn first', () => {
  const both = pictures({ ...garden, '.alp/project.alp': task('pave') });
  expect(titles(both({ file: '.alp/project.alp' }))).toEqual(['pave']);
  expect(titles(both({ file: '.context/tasks/planned/sow.md' }))).toHaveLength(5);
});

test('a selected task is still selected after it moves to another folder', () => {
  const selected = draw({ select: 'sow' }).selection;
  const moved = pictures(Object.fromEntries([aegisTask('sow', 'active')]));
  expect(moved({ selected }).selection.verdict).toBe('It is active.');
});
