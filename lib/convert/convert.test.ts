import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../core/text/edits';
import { aegisTask, buildAegisTree, context, decision, NOW, session, state } from '../testing/aegis';
import { brief, PROJECT, run } from '../testing/analysis';
import { fixtureTrees } from '../testing/corpus';
import { convertToAlp } from './convert';

function convert(before, name = undefined) {
  const { edits, lost, unportable } = convertToAlp(before, buildAegisTree(before), { now: NOW, name });
  const { objects, diagnostics } = run(applyEdits({}, edits));
  const errors = diagnostics.filter(({ severity }) => severity === 'error').map(brief);
  const byId = Object.fromEntries(objects.map((object) => [object.id, object]));
  return {
    edits,
    byId,
    errors,
    diagnostics,
    gaps: run(applyEdits({}, edits), { profile: 'portable' })
      .diagnostics.map(({ code }) => code)
      .filter((code) => code.startsWith('portable-')),
    unportable: unportable.map(({ file, message }) => `${file.slice(9)}: ${message}`),
    lost: lost.map(({ file, message }) => `${file.slice(9)}: ${message}`),
  };
}

const BAKERY = context({
  'current_state.md': state('STATE-001', { focus: 'Ovens', active_task: 'TASK-002' }, 'Half built.\n'),
  'tasks/completed/a.md': aegisTask('TASK-001', { status: 'completed', priority: 'high' }),
  'tasks/active/b.md': aegisTask(
    'TASK-002',
    { title: 'Fit ovens', status: 'active', dependencies: '[TASK-001]' },
    'Two of them.\n\n- [x] Order\n- [ ] Install\n',
  ),
  'tasks/hold/c.md': aegisTask('TASK-003', { status: 'blocked', hold_reason: 'No permit' }),
  'tasks/planned/d.md': aegisTask('TASK-004', { dependencies: '[TASK-002, c.md]' }),
  'decisions/e.md': decision('DEC-1', { alternatives: '[Wood]' }, '## Context\nSmoke.\n## Decision\nGas.\n'),
  'sessions/f.md': session('2030-01-01', { participants: '[me]' }, 'Measured.\n'),
});

test('tasks, decisions, sessions and the current state become a clean ALP project', () => {
  const { byId, diagnostics, edits } = convert(BAKERY, 'The Bakery');
  expect(diagnostics).toEqual([]);
  expect(edits.every(({ kind, file }) => kind === 'create' && file.startsWith('.alp/'))).toBe(true);
  expect(byId).toMatchObject({
    'the-bakery': { _type: 'project', name: 'The Bakery', state: 'development' },
    'task-001': { _type: 'task', status: '[x]', priority: 'high' },
    'task-002': {
      name: 'Fit ovens',
      status: '[~]',
      depends_on: ['-> task-001'],
      description: 'Two of them.',
      accept: ['[x] Order', '[ ] Install'],
    },
    'task-003': { status: '[!] No permit' },
    'task-004': { status: '[ ]', depends_on: ['-> task-002', '-> task-003'] },
    'dec-1': {
      _type: 'decision',
      status: 'accepted',
      reason: 'Smoke.',
      outcome: 'Gas.',
      alternatives: ['Wood'],
    },
    'session-2030-01-01': { _type: 'event', timestamp: '2030-01-01T09:00:00Z', description: 'Measured.' },
    'state-001': { _type: 'memory', value: 'Half built.' },
    'current-focus': { value: 'Ovens' },
    'current-task': { scope: '-> task-002' },
  });
});

test('what has no counterpart is listed, by file', () => {
  const { lost, errors } = convert(
    context({
      'current_state.md': undefined,
      'tasks/planned/a.md': aegisTask('A', { priority: 'soon', dependencies: '[gone]', owner: 'me' }),
      'tasks/planned/b.md': '',
    }),
  );
  expect(errors).toEqual([]);
  expect(lost).toEqual([
    'AI_INSTRUCTIONS.md: ALP has no counterpart for a file that is not a record.',
    'roadmap.md: ALP has no counterpart for a file that is not a record.',
    'tasks/planned/a.md: ALP has no priority `soon`.',
    'tasks/planned/a.md: The dependency `gone` is not one readable record, and is left out.',
    'tasks/planned/a.md: ALP has no counterpart for `memory_types` and `owner`.',
    'tasks/planned/b.md: Its front matter cannot be read, so the record is left out.',
  ]);
});

test('what has no portable form is kept, and listed by record', () => {
  const { unportable, gaps } = convert({
    ...BAKERY,
    '.context/tasks/planned/g.md': aegisTask('TASK-005', {}, 'One.\n\nTwo.\n'),
  });
  expect(gaps.sort()).toEqual(['portable-multiline-text', 'portable-status', 'portable-status']);
  expect(unportable.sort()).toEqual([
    expect.stringMatching(/^decisions\/e.md: The official parser rejects `accepted`/),
    expect.stringMatching(/^tasks\/hold\/c.md: The official parser rejects `\[!\]`/),
    'tasks/planned/g.md: The official parser rejects text under `|`.',
  ]);
});

test.each(['say "hi"', 'it\'s "x": y', 'C:\\new\\dir', "it's // not a comment", '"Quoted" first'])(
  'the line %j is converted unchanged, and portably',
  (words) => {
    const text = JSON.stringify(words);
    const { byId, errors, gaps, unportable } = convert(
      context({
        'tasks/planned/a.md': aegisTask('A', { title: text, phase: text }, `${words}\n\n- [ ] ${words}\n`),
        'sessions/s.md': session('2030-01-01', { focus: text }, `${words}\n`),
      }),
    );
    expect([errors, gaps, unportable]).toEqual([[], [], []]);
    expect(byId.a).toMatchObject({
      name: words,
      tags: [words],
      description: words,
      accept: [`[ ] ${words}`],
    });
    expect(byId['session-2030-01-01']).toMatchObject({ tags: [words], description: words });
  },
);

test('a day gets a time, and a repeated id a number that no other record has', () => {
  const { byId, gaps } = convert(
    context({
      'tasks/planned/a.md': aegisTask('A', { title: 'First', created: '2029-05-06' }),
      'tasks/planned/b.md': aegisTask('a', { title: 'Second' }),
      'tasks/planned/c.md': aegisTask('A_2', { title: 'Third' }),
    }),
    'A',
  );
  expect(gaps).toEqual([]);
  expect(byId).toMatchObject({
    a: { name: 'First', created: '2029-05-06T00:00:00Z' },
    'a-2': { name: 'Third' },
    'a-3': { name: 'Second' },
    'a-4': { _type: 'project' },
  });
});

test('an existing `.alp/` is never overwritten', () => {
  const files = { ...BAKERY, '.alp/project.alp': PROJECT };
  expect(convertToAlp(files, buildAegisTree(files), { now: NOW }).refused).toMatch(/^\.alp\/ exists already/);
});

test('every committed Aegis tree converts with no error, and portably where ALP allows', () => {
  const trees = fixtureTrees().filter(([, files]) =>
    Object.keys(files).every((path) => path.startsWith('.context/')),
  );
  expect(trees.length).toBeGreaterThan(50);
  const codes = trees.flatMap(([name, files]) => {
    const { errors, gaps, unportable } = convert(files);
    expect(errors, name).toEqual([]);
    expect(unportable.length > 0, name).toBe(gaps.length > 0);
    return gaps;
  });
  // Text of several lines, a task on hold and a decision's status have no portable form.
  expect(new Set(codes)).toEqual(new Set(['portable-multiline-text', 'portable-status']));
});

test('any words, statuses and dependencies convert with no error, and the words stay as they are', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '\t',
    '"',
    "'",
    ': ',
    '#',
    '\\',
    '${x}',
    '-> b',
    '// c',
    '/*',
    '@task',
    '!if',
    '---',
    '[x]',
    '|',
    'é😀',
  );
  const words = fc.string({ unit: piece }).map((text) => `a${text}z`);
  const task = fc.record({
    words,
    status: fc.constantFrom('planned', 'active', 'hold', 'completed'),
    needs: fc.subarray(['T0', 'T1', 'T2', 'gone', 'D']),
  });
  fc.assert(
    fc.property(fc.array(task, { minLength: 1, maxLength: 3 }), words, (tasks, name) => {
      const files = tasks.map(({ words, status, needs }, index) => {
        const text = JSON.stringify(words);
        const fields = { title: text, hold_reason: text, phase: text, status, dependencies: `[${needs}]` };
        return [`tasks/${status}/${index}.md`, aegisTask(`T${index}`, fields, `- [ ] ${words}\n`)];
      });
      const tree = context({ ...Object.fromEntries(files), 'decisions/d.md': decision('D', {}, name) });
      const { byId, errors, gaps, unportable } = convert(tree, name);
      expect(errors).toEqual([]);
      expect(tasks.map((_, index) => byId[`t${index}`].name)).toEqual(tasks.map(({ words }) => words));
      expect(byId.d.reason).toBe(name);
      expect(unportable.length > 0).toBe(gaps.length > 0);
      for (const [index, { words }] of tasks.entries()) {
        expect(byId[`t${index}`].tags).toEqual([words]);
        if (!/\s\s|[\n\t]/.test(words)) expect(byId[`t${index}`].accept).toEqual([`[ ] ${words}`]);
      }
    }),
    { seed: 8, numRuns: 100 },
  );
});

test.each(['3.10', '007', '9007199254740993'])('the numeral %s is converted as typed', (numeral) => {
  const { byId } = convert(
    context({ 'tasks/planned/a.md': aegisTask('TASK-001', { title: numeral, phase: numeral }) }),
  );
  expect(byId['task-001']).toMatchObject({ name: numeral, tags: [numeral] });
});
