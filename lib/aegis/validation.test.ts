import { describe, expect, test } from 'vitest';
import { aegisTask, context, decision, findings, record, session, state } from '../testing/aegis';
import { PROJECT, run } from '../testing/analysis';

const A = 'tasks/planned/a.md';
const STRICT = { profile: 'strict' };
const withTask = (fields, more = {}) => context({ [A]: aegisTask('TASK-001', fields), ...more });

test('a complete tree has no finding, even under strict', () => {
  const files = withTask({}, { 'decisions/d.md': decision('D-1'), 'sessions/s.md': session('S-1') });
  expect(findings(files, STRICT)).toEqual([]);
  expect(run(files).aegis[0].records.map(({ kind }) => kind)).toEqual([
    'state',
    'decision',
    'session',
    'task',
  ]);
});

test.each([
  [{ id: undefined }, '1:1', 'missing-task-id', 'error', 'error'],
  [{ id: '[a, b]' }, '2:5', 'missing-task-id', 'error', 'error'],
  [{ status: undefined }, '1:1', 'task-status', 'error', 'error'],
  [{ status: 'doing' }, '7:9', 'task-status', 'error', 'error'],
  [{ status: 'constructor' }, '7:9', 'task-status', 'error', 'error'],
  [{ status: 'active' }, '7:9', 'status-folder', 'warning', 'warning'],
  [{ title: undefined, created: undefined, phase: undefined }, '1:1', 'missing-fields', 'warning', 'error'],
  [{ references: undefined, phase: undefined }, '1:1', 'missing-optional-fields', 'info', 'warning'],
  [{ priority: 'urgent' }, '8:11', 'unlisted-value', 'warning', 'error'],
  [{ created: '2030-02-30' }, '4:10', 'unreadable-date', 'warning', 'error'],
  [{ updated: '2029-12-31T09:00:00Z' }, '5:10', 'updated-before-created', 'warning', 'error'],
  [{ created: '${timestamp}' }, '4:10', 'placeholder', 'warning', 'warning'],
  [{ id: 'TASK-XXX' }, '2:5', 'placeholder', 'warning', 'warning'],
  [{ memory_types: '[procedural, muscle]' }, '6:28', 'unknown-memory-type', 'error', 'error'],
  [{ memory_types: '[]' }, '6:15', 'memory-type-count', 'error', 'error'],
  [
    { memory_types: '[procedural, working, semantic, episodic]' },
    '6:15',
    'memory-type-count',
    'error',
    'error',
  ],
  [{ memory_types: '[procedural, episodic]' }, '6:28', 'incompatible-memory', 'error', 'error'],
  [
    { memory_types: '[procedural, episodic]', type: 'task' },
    '6:28',
    'incompatible-memory-later',
    'warning',
    'error',
  ],
  [{ memory_types: '[working]' }, '6:15', 'missing-primary-memory', 'warning', 'warning'],
  [{ references: '[😀, roadmap.md]' }, '11:14', 'dangling-reference', 'warning', 'warning'],
  [{ dependencies: '[TASK-001]' }, '10:16', 'dependency-cycle', 'error', 'error'],
])('a task with %j: %s %s', (fields, place, code, usual, strict) => {
  expect(findings(withTask(fields))).toEqual([`${A} ${place} ${usual} ${code}`]);
  expect(findings(withTask(fields), STRICT)).toEqual([`${A} ${place} ${strict} ${code}`]);
});

test.each([
  ['# Work\n', '1:1 error missing-front-matter'],
  ['---\nid: TASK-001\n\nText\n', '1:1 error unclosed-front-matter'],
  ['---\n- one\n---\n', '2:1 error front-matter-not-map'],
  ['---\n---\n', '1:1 error front-matter-not-map'],
  [`# Work\n\n${aegisTask('TASK-001', {}, 'Text\n\n---\n\nMore\n')}`, '1:1 info heading-first'],
])('the front matter of %j', (text, expected) => {
  expect(findings(context({ [A]: text }))).toEqual([`${A} ${expected}`]);
});

test('lines count from the top of the file, with a heading above the front matter', () => {
  const files = context({ [A]: `# Work\n\n${aegisTask('TASK-001', { priority: 'soon' })}` });
  expect(run(files).diagnostics[1]).toMatchObject({ line: 10, column: 11, endLine: 10, endColumn: 15 });
});

test('bad YAML and JSON are syntax errors, and the rest validation errors', () => {
  const files = withTask({ status: 'x' }, { 'ai/a.yaml': 'a: [\n', 'plan/b.json': '{"a": 1,}' });
  expect(run(files).diagnostics.map(({ category, code }) => `${category} ${code}`)).toEqual([
    'SyntaxError aegis-invalid-yaml',
    'SyntaxError aegis-invalid-json',
    'ValidationError aegis-task-status',
  ]);
});

test('`blocked` means hold, every other pair of memory types passes, and unknown keys are kept quietly', () => {
  const files = context({
    'tasks/hold/a.md': aegisTask('T-1', {
      status: 'blocked',
      memory_types: '[procedural, semantic, working]',
    }),
    'sessions/s.md': session('S-1', { memory_types: '[episodic, semantic, working]', mood: '{ a: b }' }),
  });
  expect(findings(files, STRICT)).toEqual([]);
});

test('a status is listed for sessions and decisions, kept when it is not, and free for the current state', () => {
  const files = context({
    'current_state.md': state('STATE', { status: 'all is well' }),
    'decisions/d.md': decision('D', { status: 'decided' }),
    'sessions/s.md': session('S', { status: 'paused' }),
  });
  expect(findings(files)).toEqual([
    'decisions/d.md 7:9 warning unlisted-value',
    'sessions/s.md 7:9 warning unlisted-value',
  ]);
  expect(run(files).aegis[0].records.map(({ status }) => status)).toEqual([
    'all is well',
    'decided',
    'paused',
  ]);
});

test('ids and dates have other names, and `decision_id` outside a decision is a reference', () => {
  const renamed = { id: undefined, created: undefined, updated: undefined, last_updated: '2030-03-02' };
  const files = withTask(
    { decision_id: 'D-1', session_id: 'S-9' },
    {
      'decisions/d.md': decision('', { ...renamed, decision_id: 'D-1', date: '2030-03-01' }),
      'sessions/s.md': session('', { ...renamed, session_id: 'S-1', started: '2030-03-01' }),
    },
  );
  expect(findings(files, STRICT)).toEqual([`${A} 13:13 warning dangling-reference`]);
  expect(run(files).aegis[0].records.slice(1, 3)).toMatchObject([
    { id: 'D-1', created: '2030-03-01', updated: '2030-03-02' },
    { id: 'S-1', created: '2030-03-01', updated: '2030-03-02' },
  ]);
});

test.each([
  ['TASK-001', true],
  ['OVEN-TASK-7', true],
  ['DEC-2030-03-04T10:00:00', true],
  ['01_dig', true],
  ['task-1', false],
  ['dig', false],
  ['2030-01', false],
  ['TASK 1', false],
])('the id %s has the documented form: %s. Only strict asks for it', (id, isTyped) => {
  expect(findings(withTask({ id }))).toEqual([]);
  expect(findings(withTask({ id }), STRICT)).toEqual(isTyped ? [] : [`${A} 2:5 warning id-form`]);
});

describe('layout', () => {
  test.each([
    [{}, 'documented', 'warning missing-core-file'],
    [{ 'templates/task.md': '' }, 'later', 'info missing-core-file-later'],
    [{ 'memory/a.json': '{}' }, 'later', 'info missing-core-file-later'],
    [{ [A]: aegisTask('A', { type: 'task' }) }, 'later', 'info missing-core-file-later'],
  ])('%j makes the %s edition', (more, edition, notice) => {
    const files = context({ 'roadmap.md': undefined, ...more });
    expect(run(files).aegis[0].edition).toBe(edition);
    expect(findings(files)).toEqual([`AI_INSTRUCTIONS.md 1:1 ${notice}`]);
  });

  test('READMEs, templates and notes are no records', () => {
    const paths = ['tasks/planned/README.md', 'tasks/TEMPLATE.md', 'docs/a.md', 'tasks/hold/.gitkeep'];
    expect(findings(context(Object.fromEntries(paths.map((path) => [path, '---\n['])))).length).toBe(0);
  });

  test.each(['.context/plan/', '.context/', ''])('the plan is found in "%s"', (folder) => {
    const plan = `${folder}planning_document.md`;
    expect(run({ ...context(), 'planning_document.md': '', [plan]: '' }).aegis[0].plan).toBe(plan);
  });

  test('each `.context/` is checked alone, beside an ALP project', () => {
    const inner = Object.entries(withTask({ priority: 'x' })).map(([path, text]) => [`app/${path}`, text]);
    const files = { ...withTask({}), ...Object.fromEntries(inner), '.alp/project.alp': PROJECT };
    expect(findings(files)).toEqual([`app/${A} 8:11 warning unlisted-value`]);
    expect(run(files).objects.map(({ id }) => id)).toEqual(['demo']);
  });
});

describe('across records', () => {
  const B = 'tasks/completed/TASK-007_dig.md';
  const dig = { [B]: aegisTask('DIG', { status: 'completed' }) };

  test.each(['DIG', `.context/${B}`, B, '../completed/TASK-007_dig.md', 'TASK-007_dig.md', 'TASK-007'])(
    'a reference finds its record as %s',
    (name) => expect(findings(withTask({ references: `[${name}]` }, dig))).toEqual([]),
  );

  test.each(
    'active_task relates_to supersedes related_task task_id task_ids tasks_worked dependencies'.split(' '),
  )('`%s` is a reference', (field) => {
    const codes = (name) =>
      run(context({ ...dig, 'sessions/s.md': session('S', { [field]: name }) })).diagnostics;
    expect(codes('DIG')).toEqual([]);
    expect(codes('NOPE').map(({ code }) => code)).toEqual(['aegis-dangling-reference']);
  });

  test('a broken record is still found by its file name', () => {
    expect(findings(withTask({ dependencies: '[TASK-007]' }, { [B]: '\n' }))).toEqual([
      `${B} 1:1 error missing-front-matter`,
    ]);
  });

  test('one id in two records names both, and makes references to it ambiguous', () => {
    const files = withTask({ dependencies: '[DIG]' }, { ...dig, 'decisions/d.md': decision('DIG') });
    expect(findings(files)).toEqual([
      `${B} 2:5 error duplicate-id`,
      `${A} 10:16 warning ambiguous-reference`,
    ]);
    expect(run(files).diagnostics[0].message).toContain(`both .context/decisions/d.md and .context/${B}`);
  });

  test('a cycle is one error, and an active task may not wait', () => {
    const files = withTask(
      { dependencies: '[B]' },
      {
        'tasks/planned/b.md': aegisTask('B', { dependencies: '[TASK-001]' }),
        'tasks/active/c.md': aegisTask('C', { status: 'active', dependencies: '[DIG, B]' }),
        ...dig,
      },
    );
    expect(findings(files).map((line) => line.replace(/planned\/[ab]/, 'planned/*'))).toEqual([
      'tasks/active/c.md 10:21 warning unfinished-dependency',
      'tasks/planned/*.md 10:16 error dependency-cycle',
    ]);
  });

  test('a record with only the fields of a short template has no error', () => {
    const files = context({
      'sessions/s.md': record({ date: '2030-01-01', focus: 'Work', status: 'active' }),
    });
    expect(findings(files)).toEqual(['sessions/s.md 1:1 warning missing-fields']);
  });
});
