import { describe, expect, it } from 'vitest';
import { analyzeToModel, fixed, lines, messages, problems, run, task } from '../../testing/analysis';
import { locate } from './locate';

const STRICT = { profile: 'strict' };

describe("the field's type decides what ambiguous syntax is", () => {
  it.each([
    ['  description: [a,  b]', { description: '[a,  b]' }],
    ['  tags: [x]', { tags: ['x'] }],
    ['  tags: [ ]', { tags: [] }],
    ['  tags: [1.10, true]', { tags: ['1.10', 'true'] }],
    ['  tags:\n    - login: "remember me" works', { tags: ['login: "remember me" works'] }],
    ['  tags:\n    - for: ${ name }', { tags: ['for: Work'] }],
    [
      '  verify:\n    - [ "$A" = "b" ]\n    - echo: hi\n    - check: It reads',
      { verify: ['[ "$A" = "b" ]', 'echo: hi', { check: 'It reads' }] },
    ],
    ['  @verify\n    - a\n  verify: [b]\n  @verify\n    - c', { verify: ['a', 'b', 'c'] }],
    ['  accept:\n    - [x] a\n  @accept\n    - [ ] b', { accept: ['[x] a', '[ ] b'] }],
    ['  description:\n  depends_on:', { description: null, depends_on: [] }],
  ])('%j', (body, expected) => {
    const { objects, diagnostics } = run(task('a', body));
    expect(diagnostics).toEqual([]);
    expect(objects).toEqual([
      { _type: 'task', id: 'a', name: 'Work', status: '[ ]', priority: 'low', ...expected },
    ]);
  });

  it('keeps an error that took further lines with it', () => {
    expect(problems(task('a', '  tags:', '    - note: "one', '        two"'))).toEqual([
      '6:13 error unclosed-string',
    ]);
  });

  it('asks for quotes under strict, outside `${ }` only', () => {
    const text = task('a', '  description: Hi ${ name }', '  tags:', '    - say: "hi"');
    expect(problems(text, STRICT)).toEqual(['7:10 warning unquoted-special-character']);
    expect(run(fixed(text, 'unquoted-special-character', STRICT), STRICT)).toEqual(run(text));
  });
});

describe('no cascade', () => {
  it.each([
    [lines('@task', '  id a', '  name: x', '  status: [ ]', '  priority: low'), '2:3 error missing-colon'],
    [lines('@task a', '  name: x', '  status: [ ]', '  priority: "low'), '4:13 error unclosed-string'],
    [task('a').replace('@task', '@Task'), '1:1 error invalid-block-type'],
    [task('a', '  Name: x'), '5:3 warning key-style'],
    [task('a', '  depends_on:', '    first: -> b'), '6:5 warning expected-list'],
    [task('a', '  owner:', '    - -> b'), '6:5 error wrong-type'],
    [task('a', '  owner: -> vault:key'), '5:10 warning colon-in-reference'],
    [task('a', '  estimated_time: "${ nope }"'), '5:23 warning interpolation-failed'],
    [task('a', '  owner: -> gone', '  owner: null'), '6:3 warning duplicate-key'],
    [task('a', '  @acept', '    - [ ] x'), '5:3 error unknown-type'],
  ])('%j', (text, problem) => {
    expect(problems(text)).toEqual([problem]);
  });
});

it('words its findings', () => {
  expect(
    messages(lines('@task', '  status: done', '  priority: extreme', '  ownr: x', '  related: x')),
  ).toEqual([
    '1:1 error missing-id: Expected an `id` for this `@task`, found none. Add a line such as `id: my-task`.',
    '1:1 warning missing-fields: Expected this `@task` to have `name`, which is required and not set. Add it under the marker.',
    '2:11 error wrong-type: Expected a status marker for `status`, found `done`. Write `[x]`.',
    '3:13 error invalid-enum: Expected `critical`, `high`, `medium` or `low` for `priority`, found `extreme`. Choose one of them.',
    '4:3 warning misspelled-field: Expected a field of `@task`, found `ownr`. Did you mean `owner`?',
    '5:3 info unknown-field: Expected a field of `@task`, found `related`. It is kept, but nothing checks it, and agents may ignore it.',
  ]);
});

it('locates a value that is spread over a property and nested blocks', () => {
  const text = task('a', '  verify: [one]', '  @verify', '    - two', '    - { command: three }');
  const [object] = analyzeToModel(text).objects;
  const at = (...path) => text.slice(locate(object, ...path).start, locate(object, ...path).end);
  expect([at('verify', 0), at('verify', 1), at('verify', 2, 'command'), at('id'), at('owner')]).toEqual([
    'one',
    'two',
    'three',
    'a',
    '@task',
  ]);
});

it('a dash needs its space, even before text that looks like a map', () => {
  expect(problems(task('a', '  tags:', '    - one', '    -key: value'))).toEqual(['7:6 error missing-space']);
});
