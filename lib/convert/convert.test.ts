import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aegisTask, context, decision, record, session, state } from '../testing/aegis';
import { convert } from '../testing/convert';
import { fixtureTrees } from '../testing/corpus';

/** Converts records alone. The task `A` is `tasks/planned/a.md`. */
const convertOnly = (files) =>
  convert(Object.fromEntries(Object.entries(files).map(([path, text]) => [`.context/${path}`, text])));
const A = 'tasks/planned/a.md';
const task = (fields, body = '') =>
  record({ id: 'a', title: 'Work', status: 'planned', priority: 'low', ...fields }, body);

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
  const { byId, diagnostics } = convert(BAKERY, { name: 'The Bakery' });
  expect(diagnostics).toEqual([]);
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

test('a task’s fields go to their counterparts, however their keys are spelt', () => {
  const { byId, files, diagnostics, gaps, notes } = convertOnly({
    [A]: task({
      priority: 'urgent',
      status: 'In Progress',
      tags: '[oven, gas]',
      phase: 'Two',
      'Estimated Time': '2-3 days',
      actual_hours: '5',
      complexity: 'high',
      assignee: 'Night Baker',
    }),
    'tasks/planned/b.md': task({ id: 'b', owner: 'night baker', tags: 'flour, salt' }),
  });
  expect([diagnostics, gaps]).toEqual([[], []]);
  expect(byId).toMatchObject({
    a: {
      priority: 'critical',
      status: '[~]',
      tags: ['oven', 'gas', 'Two'],
      estimated_time: '3d',
      actual_time: '5h',
      difficulty: 'hard',
      owner: '-> night-baker',
    },
    b: { owner: '-> night-baker', tags: ['flour', 'salt'] },
    'night-baker': { _type: 'agent', name: 'Night Baker', permissions: ['read'] },
  });
  expect(files['.alp/features/tasks.alp']).toContain('  // Aegis Estimated Time: 2-3 days\n');
  expect(notes('replaced').slice(0, 6)).toEqual([
    `${A}: \`status: In Progress\` became \`status: [~]\`.`,
    `${A}: \`priority: urgent\` became \`priority: critical\`.`,
    `${A}: \`complexity: high\` became \`difficulty: hard\`.`,
    `${A}: \`Estimated Time: 2-3 days\` became \`estimated_time: 3d\`.`,
    `${A}: \`actual_hours: 5\` became \`actual_time: 5h\`.`,
    expect.stringContaining('`Night Baker` became `owner: -> night-baker`'),
  ]);
});

test.each([
  ['memory_types', 'working', 'ALP’s `@task` has no field for it'],
  ['verify', 'rm -r build', 'ALP’s field of that name has a meaning that Aegis does not give it'],
  ['priority', 'soon', '`soon` is not read as a priority'],
  ['priority', 'high|medium|low', '`high|medium|low` is not read as a priority'],
  ['estimated_time', '3 points', '`3 points` is not read as a duration'],
  ['created', '1/2/2030', '`1/2/2030` is not read as a date'],
  ['assignee', 'TBD', '`TBD` names nobody'],
  ['assignee', 'None yet', '`None yet` names nobody'],
  ['assignee', 'Ann and Bob', '`owner` holds only the first name'],
  ['status', 'Done? Not yet', '`Done? Not yet` is not read as a status'],
  ['name', 'Other', '`title` is used in its place'],
  ['hold_reason', 'Rain', 'the task is not on hold'],
  ['dependencies', 'gone', '`gone` is no record of this tree'],
  ['dependencies', 'a', 'a task cannot wait for itself'],
  ['dependencies', 'twin', '`twin` fits several files'],
  ['dependencies', 'roadmap.md', '`roadmap.md` is a file that is not converted'],
])('`%s: %s` is kept as a comment, because %s', (key, value, reason) => {
  const twins = { 'tasks/b.md': task({ id: 'twin' }), 'tasks/c.md': task({ id: 'twin' }) };
  const { files, notes, errors } = convertOnly({ [A]: task({ [key]: value }), ...twins, 'roadmap.md': 'x' });
  expect(errors).toEqual([]);
  expect(notes('comment').filter((note) => note.startsWith(A))).toEqual([`${A}: \`${key}\`: ${reason}.`]);
  expect(files['.alp/features/tasks.alp']).toContain(`  // Aegis ${key}: ${value}\n`);
});

test('a checklist keeps its headings, code and sub-items, and text with trailing spaces stays in lines', () => {
  const body =
    '## Steps  \n\n### Oven\n- [x] Light it:\n  ```sh\n  light ${GAS} \n  ```\n  - Slowly\n\n### Dough\n- [-] Knead\n';
  const { files, diagnostics } = convertOnly({ [A]: `# The first day\n\n${task({}, body)}` });
  expect(diagnostics).toEqual([]);
  expect(files['.alp/features/tasks.alp'].split('\n').slice(5)).toEqual([
    '  description: |',
    '    # The first day',
    '',
    '    ## Steps',
    '',
    '    ### Oven',
    '    - [x] Light it:',
    '      ```sh',
    '      light \\${GAS}',
    '      ```',
    '      - Slowly',
    '',
    '    ### Dough',
    '    - [-] Knead',
    '  @accept',
    '    // ## Steps',
    '    // ### Oven',
    '    - "[x] Light it:"',
    '',
    '    // ### Dough',
    '    - [-] Knead',
    '',
  ]);
});

test('a decision’s impact is no trade-off, and only a section of its own becomes a field', () => {
  const body = '## Trade-offs\n- Dearer\n\n## Ovens\n### Rationale\nHeat.\n\n## Context\nSmoke.\n';
  const { byId, diagnostics } = convertOnly({
    [A]: task({}),
    'decisions/d.md': decision(
      'd',
      { status: 'decided', impact: 'high', task_id: 'a', decision_maker: 'Chef' },
      body,
    ),
  });
  expect(diagnostics).toEqual([]);
  expect(byId.d).toMatchObject({
    status: 'accepted',
    scope: '-> a',
    decided_by: '-> chef',
    reason: 'Smoke.',
    tradeoffs: ['Dearer'],
    description: 'Impact: high\n\n## Ovens\n### Rationale\nHeat.',
  });
});

test('references become a context, and a session names its one task', () => {
  const { byId, diagnostics, notes } = convertOnly({
    [A]: task({ references: '[d, b.md, roadmap.md, src/oven.ts]', blocks: '[b]' }),
    'tasks/planned/b.md': task({ id: 'b' }),
    'roadmap.md': '# Roadmap\n',
    'decisions/d.md': decision('d'),
    'sessions/one.md': session('one', { tasks_worked: '[a]', objectives: '[Measure, Order]' }),
    'sessions/two.md': session('two', { tasks_worked: '[a, b]' }),
  });
  expect(diagnostics).toEqual([]);
  expect(byId).toMatchObject({
    a: { blocks: ['-> b'] },
    'a-context': {
      task: '-> a',
      relevant_files: ['.context/roadmap.md', 'src/oven.ts'],
      dependencies: ['-> b'],
      decisions: ['-> d'],
    },
    one: { related_to: '-> a', description: 'Objectives:\n- Measure\n- Order' },
  });
  expect(byId.two.related_to).toBeUndefined();
  expect(notes('comment')).toContain(
    'sessions/two.md: `tasks_worked`: `related_to` holds one reference, and the record has several.',
  );
});

test('a feature’s folder becomes a feature, and dependencies listed in the text count', () => {
  const { byId, files, diagnostics, notes } = convertOnly({
    'common/tasks/completed/01.md': task({ id: 'TASK-001', status: 'completed' }),
    'features/shop/tasks/active/01.md': task({ id: 'TASK-001', status: 'active' }),
    'features/shop/tasks/planned/02.md': task(
      { id: 'TASK-002', priority: 'high' },
      '## Dependencies\n- TASK-001\n- TASK-009\n',
    ),
    'features/van/decisions/d.md': decision('D'),
  });
  expect(diagnostics).toEqual([]);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['.alp/features/shop.alp', '.alp/features/tasks.alp']),
  );
  expect(byId).toMatchObject({
    'task-001': { status: '[x]' },
    shop: { _type: 'feature', lifecycle_stage: 'implement', priority: 'high' },
    'shop-task-002': { feature: '-> shop', depends_on: ['-> shop-task-001'] },
    'van-d': { scope: '-> van' },
  });
  expect(notes()).toContain(
    'features/shop/tasks/planned/02.md: A name under `## Dependencies` stays only in the text: `TASK-009` is no record of this tree.',
  );
});

test('a cycle orders nothing, whichever fields make it', () => {
  const { byId, errors } = convertOnly({
    [A]: task({ depends_on: '[b]', blocks: '[b]' }),
    'tasks/planned/b.md': task({ id: 'b' }),
  });
  expect(errors).toEqual([]);
  expect(byId.a).toMatchObject({ depends_on: ['-> b | uses'], blocks: ['-> b | uses'] });
});

test('a dependency in a field outlasts a cycle that the text closes', () => {
  const { byId, errors } = convertOnly({
    [A]: task({}, '## Dependencies\n- b\n'),
    'tasks/planned/b.md': task({ id: 'b', dependencies: '[a]' }, '## Dependencies\n- a\n'),
  });
  expect([errors, byId.a.depends_on, byId.b.depends_on]).toEqual([[], ['-> b | uses'], ['-> a']]);
});

test('finished tasks complete neither the project nor a feature, but the current state can', () => {
  const done = { 'features/shop/tasks/completed/a.md': task({ status: 'completed' }) };
  const { byId, notes, diagnostics } = convertOnly(done);
  expect(diagnostics).toEqual([]);
  expect([byId.project.state, byId.now.current, byId.shop.lifecycle_stage]).toEqual([
    'development',
    'development',
    'implement',
  ]);
  expect(notes()).toContain(
    '.alp/project.alp: The project has `state: development`, since work on its tasks has begun.',
  );
  expect(
    convertOnly({ ...done, 'current_state.md': state('S', { phase: 'Completed' }) }).byId.project.state,
  ).toBe('completed');
});

test('a comment stays with its field, and a `#` within a title is no comment', () => {
  const { byId, files, notes } = convertOnly({
    [A]: task({
      title: 'Fix oven #42 today',
      priority: 'low #calm',
      dependencies: '[] # mill is late',
      '# Ask first\ntags': '[x]',
    }),
  });
  expect(byId.a.name).toBe('Fix oven #42 today');
  expect(files['.alp/features/tasks.alp'].match(/(?<=\/\/ Aegis ).*/g)).toEqual([
    'priority: low #calm',
    'dependencies: # mill is late',
    'tags: x # Ask first',
  ]);
  expect(notes()).toEqual(
    expect.arrayContaining([
      `${A}: YAML takes a \`#\` for the start of a comment, but \`Fix oven #42 today\` is kept whole.`,
      `${A}: \`# mill is late\` is a YAML comment, and stays with the field \`dependencies\`.`,
    ]),
  );
});

test.each([
  [
    'title: Work',
    'title: Fix: the oven',
    'Line 3: Expected a YAML value, found `Fix: the oven`',
    { name: 'Fix: the oven' },
  ],
  ['status: ', 'status:\u00A0', 'Line 4: Expected an ordinary space or nothing, found a no-break space', {}],
  ['[x, y]', '[x, y', 'Line 6: Expected a closing `]`', {}],
  ['tags:', 'priority: high\ntags:', 'Line 6: Expected each key once', { priority: 'low' }],
  ['tags:', 'ask the mill\ntags:', 'Line 6: Expected valid YAML', {}],
  ['y]\n---', 'y]', 'Line 1: Expected a `---` line', {}],
])(
  'front matter with %j written as %j keeps its fields, and the note gives the cause',
  (right, wrong, cause, own) => {
    for (const lineEnd of ['\n', '\r\n']) {
      const text = task({ id: 'oven', status: 'active', tags: '[x, y]' }, 'Hot.\n').replace(right, wrong);
      const { byId, notes } = convertOnly({
        [A]: text.replaceAll('\n', lineEnd),
        'tasks/planned/b.md': task({ id: 'b', dependencies: '[oven]' }),
      });
      expect(byId.oven).toMatchObject({ status: '[~]', tags: ['x', 'y'], description: 'Hot.', ...own });
      expect(byId.b.depends_on).toEqual(['-> oven']);
      expect(notes('replaced').filter((note) => note.startsWith(A))).toEqual([
        expect.stringContaining(cause),
      ]);
    }
  },
);

test('what the text states unclearly sets nothing, and a decision’s status is not its reason', () => {
  const body = '## Status\nAccepted, then reverted in March';
  const { byId, notes } = convertOnly({
    'decisions/d.md': `# D\n\n${body}\n\n## Decision\nGas.\n`,
    'sessions/s.md': '**Date**: last winter\n**Author**: Chef + Night Baker\n',
    [A]: task({ estimate: '1 day 4 hours' }, '**Assignee:** None yet\n'),
  });
  expect(byId.d).toMatchObject({ reason: 'Not recorded', description: body });
  expect([byId.d.status, byId.a.owner, byId.s.source]).toEqual([undefined, undefined, '-> chef']);
  for (const words of [
    '`Accepted, then reverted in March` in the text is not read as a status',
    '`last winter` in the text is not read as a date',
    '`Chef + Night Baker` stays in the text: `source` holds only the first name',
    '`None yet` names nobody',
    '`28h` counts calendar time, not working time: in ALP a day has 24 hours',
  ])
    expect(notes('replaced').join('\n')).toContain(words);
});

test('a record without readable front matter is converted from its text and its path', () => {
  const { byId, errors, notes } = convertOnly({
    'tasks/completed/dig.md': '# Dig\n\n**Priority**: P0\n**Status**: Open\n\n## Estimate\n2 days\n',
    'tasks/sow.md': '---\nSoon.\n---\nBeans.\n',
    'sessions/2030-02-03_walk.md': 'Walked.\n',
  });
  expect(errors).toEqual([]);
  expect(byId).toMatchObject({
    dig: { name: 'Dig', status: '[x]', priority: 'critical', estimated_time: '2d' },
    sow: { status: '[ ]', description: '---\nSoon.\n---\nBeans.' },
    'session-2030-02-03-walk': { timestamp: '2030-02-03T00:00:00Z', description: 'Walked.' },
  });
  expect(notes().join('\n')).toContain(
    'tasks/sow.md: The front matter cannot be read, so it stays in the text as it is. Line 2: Expected front matter of',
  );
});

test('what is left out or cannot be written is named, with its reason', () => {
  const { notes, byId } = convertOnly({
    'ai/a.yaml': 'a: 1\n',
    'roadmap.md': '# Roadmap\n',
    'tasks/.gitkeep': '',
    'tasks/binary.md': '\0\0\0',
    'tasks/empty.md': ' \n',
    'tasks/escape.md': task({ id: 'escape', title: '"a\\eb"' }),
    'tasks/latin.md': Uint8Array.from(task({}, 'café'), (letter) => letter.charCodeAt(0)),
  });
  expect(notes('left out')).toEqual([
    'ai/a.yaml: Only records are converted, so YAML files stay where they are.',
    'roadmap.md: Only records are converted, so notes, plans and templates stay where they are.',
    'tasks/binary.md: The record is binary, in UTF-16 or too large, so it cannot be read.',
    'tasks/empty.md: The record is empty.',
  ]);
  expect(notes('replaced').filter((note) => note.startsWith('tasks/'))).toEqual([
    'tasks/escape.md: ALP cannot hold control characters, so each became U+FFFD.',
    'tasks/latin.md: The file is not UTF-8, so each byte that cannot be read became U+FFFD.',
  ]);
  expect([byId.escape.name, byId.a.description]).toEqual(['a\uFFFDb', 'caf\uFFFD']);
});

test('the preview gives the warnings of the result, by record', () => {
  const { report, notes } = convertOnly({
    'tasks/completed/a.md': task({ status: 'completed' }),
    'tasks/completed/b.md': task({ id: 'b', status: 'completed' }, '- [ ] One\n- [ ] Two\n'),
  });
  expect(report.at(-1).summary).toBe('2 warnings.');
  expect(notes('Warnings')).toEqual([
    expect.stringMatching(/^tasks\/completed\/b.md: Task `b` is done.*\[open-acceptance\] \(2 times\)$/),
  ]);
});

test('what has no portable form is kept, and listed by record', () => {
  const { notes, gaps } = convert({
    ...BAKERY,
    '.context/tasks/planned/g.md': aegisTask('TASK-005', {}, 'One.\n\nTwo.\n'),
  });
  expect(gaps.sort()).toEqual(['portable-multiline-text', 'portable-status', 'portable-status']);
  expect(notes('portability').sort()).toEqual([
    expect.stringMatching(/^decisions\/e.md: The official parser rejects `accepted`/),
    expect.stringMatching(/^tasks\/hold\/c.md: The official parser rejects `\[!\]`/),
    'tasks/planned/g.md: The official parser rejects text under `|`.',
  ]);
});

test.each(['say "hi"', 'it\'s "x": y', 'C:\\new\\dir', "it's // not a comment", '"Quoted" first'])(
  'the line %j is converted unchanged, and portably',
  (words) => {
    const text = JSON.stringify(words);
    const { byId, errors, gaps, notes } = convert(
      context({
        'tasks/planned/a.md': aegisTask('A', { title: text, phase: text }, `${words}\n\n- [ ] ${words}\n`),
        'sessions/s.md': session('2030-01-01', { focus: text }, `${words}\n`),
      }),
    );
    expect([errors, gaps, notes('portability')]).toEqual([[], [], []]);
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
    { name: 'A' },
  );
  expect(gaps).toEqual([]);
  expect(byId).toMatchObject({
    a: { name: 'First', created: '2029-05-06T00:00:00Z' },
    'a-2': { name: 'Third' },
    'a-3': { name: 'Second' },
    'a-4': { _type: 'project' },
  });
});

test('every committed Aegis tree converts with no error, and portably where ALP allows', () => {
  const trees = fixtureTrees().filter(([, files]) =>
    Object.keys(files).every((path) => path.startsWith('.context/')),
  );
  expect(trees.length).toBeGreaterThan(50);
  const codes = trees.flatMap(([name, files]) => {
    const { errors, gaps, notes } = convert(files);
    expect(errors, name).toEqual([]);
    expect(notes('portability').length > 0, name).toBe(gaps.length > 0);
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
  // ALP keeps no blanks at the end of a line.
  const words = fc.string({ unit: piece }).map((text) => `a${text}z`.replace(/[ \t]+$/gm, ''));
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
      const tree = context({
        ...Object.fromEntries(files),
        'decisions/d.md': decision('D', { impact: undefined }, name),
      });
      const { byId, errors, gaps, notes } = convert(tree, { name });
      expect(errors).toEqual([]);
      expect(tasks.map((_, index) => byId[`t${index}`].name)).toEqual(tasks.map(({ words }) => words));
      expect(byId.d.reason).toBe(name);
      expect(notes('portability').length > 0).toBe(gaps.length > 0);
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
