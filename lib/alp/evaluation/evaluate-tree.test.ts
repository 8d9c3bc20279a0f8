import { describe, expect, it } from 'vitest';
import {
  analyzeToModel,
  lines,
  messages,
  PROJECT,
  problems,
  project,
  run,
  task,
} from '../../testing/analysis';

const ids = (input, options) => run(input, options).objects.map(({ id }) => id);
const feature = (id, ...extra) =>
  lines(`@feature ${id}`, `  name: The ${id}`, '  lifecycle_stage: plan', '  priority: low', ...extra);
const AGENT = lines(
  '@agent bot',
  '  name: Bot',
  '  role: qa',
  '  responsibilities: [All]',
  '  permissions: [read]',
);

describe('names', () => {
  const resultOf = (expression, ...extra) =>
    run(
      PROJECT +
        AGENT +
        feature('f', '  tasks: [-> a]') +
        task('a', '  owner: -> bot', `  description: "\${ ${expression} }"`, ...extra),
      {
        env: { CI: 'yes' },
        now: '2030-01-02T03:04:05Z',
        modules: { m: { answer: 42 } },
      },
    ).objects.find(({ id }) => id === 'a').description;

  it.each([
    ['project.version.major', '1'],
    ['name + task.id', 'Worka'],
    ['feature.name', 'The f'],
    ['feature.tasks[0].owner.role', 'qa'],
    ['agent.name', 'Bot'],
    ['owner', 'bot'],
    ['state == null', 'true'],
    ['alp_version', '80.0.0'],
    ['env.CI', 'yes'],
    ['date.now()', '2030-01-02T03:04:05.000Z'],
    ["import('m').answer", '42'],
    ['[task.constructor, task.node, env.__proto__]', '[null,null,null]'],
  ])('%s', (expression, value) => expect(resultOf(expression)).toBe(value));

  it('in a project, `state` is its field and has the members of `@state`', () => {
    const text = `${PROJECT}  !assert: state == "planning" && state.current == "testing"\n@state s\n  current: testing\n`;
    expect(problems(text)).toEqual([]);
  });

  it('a nested task belongs to its feature', () => {
    const text = feature(
      'f',
      '  @task a',
      '    name: "${ task.feature.name }"',
      '    status: [ ]',
      '    priority: "${ feature.priority }"',
    );
    expect(run(text).objects[0].task).toEqual([
      { _type: 'task', id: 'a', name: 'The f', status: '[ ]', priority: 'low' },
    ]);
  });
});

describe('interpolation', () => {
  it('leaves each failure as typed, by itself', () => {
    const text = task('a', '  description: "${ name } ${ TOKEN } ${ env.X } ${ 1 + }"');
    expect(run(text).objects[0].description).toBe('Work ${ TOKEN } ${ env.X } ${ 1 + }');
    expect(problems(text)).toEqual([30, 38, 54].map((column) => `5:${column} warning interpolation-failed`));
  });

  it('fails every `${ }` on a cycle, and none that only reads it, in any order', () => {
    const fields = ['  a: "${ 1 } ${ b }"', '  b: "${ c } ${ a }"', '  c: "${ b }"', '  d: "<${ c }>"'];
    for (const order of [fields, fields.toReversed()]) {
      const { objects, diagnostics } = run(lines('@settings s', ...order));
      expect(objects[0]).toMatchObject({ a: '1 ${ b }', b: '${ c } ${ a }', c: '${ b }', d: '<${ b }>' });
      expect(diagnostics.map(({ code }) => code)).toEqual(Array(4).fill('interpolation-failed'));
    }
  });

  it('checks the result against the type of the field', () => {
    const text = feature('f', '  progress: "${ 50 * 3 }"');
    expect(run(text).objects[0].progress).toBe(150);
    expect(problems(text)).toEqual(['5:13 error out-of-range']);
  });

  it('warns when a command takes a bare field', () => {
    const text = task('a', '  verify:', '    - echo ${name} ${task.name} \\${name}');
    expect(run(text).objects[0].verify).toEqual(['echo Work Work ${name}']);
    expect(problems(text)).toEqual(['6:12 warning field-in-command']);
  });
});

describe('`!if` and `!assert`', () => {
  it('at column 0, removes the next block only, reading the one before', () => {
    const text = `${task('a')}!if: id != "a"\n${task('b', '  priority: extreme', '  !assert: false')}${task('c')}`;
    expect(ids(text)).toEqual(['a', 'c']);
    expect(problems(text)).toEqual([]);
    expect(analyzeToModel(text).removed.map(({ start }) => text.slice(start, start + 7))).toEqual([
      '@task b',
    ]);
  });

  it('removes a nested block and keeps its parent', () => {
    const text = task(
      'a',
      '  @accept',
      '    !if: env.FULL',
      '    !assert: env.FULL',
      '    - [ ] Slow checks',
    );
    expect(run(text)).toMatchObject({
      diagnostics: [],
      objects: [expect.not.objectContaining({ accept: expect.anything() })],
    });
    expect(run(text, { env: { FULL: '1' } }).objects[0].accept).toEqual(['[ ] Slow checks']);
  });

  it('lets two blocks share an id when one is removed', () => {
    expect(problems(task('a', '  !if: env.X') + task('a', '  !if: "!env.X"'))).toEqual([]);
  });

  it('is false for an unknown name, and keeps the block when it is an error', () => {
    const text = task('a', '  !if: nope') + task('b', '  !if: 1 / 0') + task('c', '  !if: 1 +');
    expect(ids(text)).toEqual(['b', 'c']);
    expect(problems(text)).toEqual([
      '5:8 warning unknown-name-in-condition',
      '10:8 error invalid-condition',
      '15:10 error invalid-condition',
    ]);
  });

  it('shows what a failed assertion found', () => {
    expect(
      messages(task('a', '  !assert: "priority" + "" == priority', '  !assert: priority == "high"')),
    ).toEqual([
      '5:12 error assertion-failed: Expected `"priority" + "" == priority` to be true, found that `"priority" + ""` is the text `priority`. Change what it tests, or the `!assert`.',
      '6:12 error assertion-failed: Expected `priority == "high"` to be true, found that `priority` is the text `low`. Change what it tests, or the `!assert`.',
    ]);
  });

  it('removes a `@type` with the blocks of that type unknown', () => {
    const text = lines('@type t', '  !if: env.X', '  type_name: epic', '  properties: []', '@epic e');
    expect(problems(text)).toEqual(['5:1 error unknown-type']);
    expect(problems(text, { env: { X: '1' } })).toEqual([]);
  });
});

describe('macros', () => {
  const macro = (over, ...template) =>
    lines('@macro m', `  iterate_over: ${over}`, '  template:', ...template.map((line) => `    ${line}`));
  const taskTemplate = (id, ...extra) =>
    task(id, ...extra)
      .trimEnd()
      .split('\n');

  it('take their place among the objects, and can be referred to', () => {
    const text =
      task('first', '  depends_on: [-> t-b]') +
      macro('[a, b]', ...taskTemplate('t-${item}', '  blocks:', '    - -> last')) +
      task('last');
    expect(ids(text)).toEqual(['first', 't-a', 't-b', 'last']);
    expect(problems(text)).toEqual([]);
  });

  it('iterate over objects of other files, and filter by `!if`', () => {
    const template = taskTemplate(
      '"review-${ item.id }"',
      '  !if: item.priority == "low"',
      '  feature: -> ${ item.id }',
    );
    const files = project({
      'project.alp': `${PROJECT}  features: [-> f, -> g]\n`,
      'features/a.alp': macro('project.features', ...template),
      'features/b.alp': feature('f') + feature('g').replace('low', 'high'),
    });
    expect(ids(files)).toEqual(['demo', 'review-f', 'f', 'g']);
    expect(problems(files)).toEqual([]);
  });

  it('nest, each with its own name for the item', () => {
    const inner = [
      '@macro n',
      '  iterate_over: "[1, 2]"',
      '  as: n',
      '  template:',
      '    _type: settings',
      '    id: ${item}-${n}',
    ];
    expect(ids(macro('[x]', ...inner))).toEqual(['x-1', 'x-2']);
  });

  it('name the item in a diagnostic, which points at the template', () => {
    expect(messages(macro('[low, lwo]', '@settings s-${item}', '  priority: ${item}'))).toEqual([
      '5:17 error invalid-enum: For the item `lwo`: Expected `critical`, `high`, `medium` or `low` for `priority`, found `lwo`. Did you mean `low`?',
    ]);
  });
});
