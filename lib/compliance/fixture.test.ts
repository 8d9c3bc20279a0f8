import { describe, expect, test } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { useCommands } from '../testing/commands';
import { readFolder, temporaryTree } from '../testing/disk';
import { asSaved } from '../testing/language';
import { buildFixture } from './fixture';

const { harness, pathOf } = useCommands();
const example = (name) => readFolder(`fixtures/examples/${name}`);
const make = (files, settings = {}, name = 'new') =>
  buildFixture(files, name, createAnalyzer().analyze({ files, ...settings }));

test('a lone file becomes a file case, byte for byte', () => {
  const text = asSaved('@task a\n\tname: A\n');
  const { files, cautions } = make({ 'a.alp': text });
  expect(Object.keys(files)).toEqual(['invalid/new.alp', 'invalid/new.json']);
  expect(files['invalid/new.alp']).toBe(text);
  expect(JSON.parse(files['invalid/new.json'])).toEqual({
    category: 'IndentationError',
    line: 2,
    column: 1,
    code: 'tab-indentation',
  });
  expect(cautions).toEqual([]);
});

test('a project becomes a folder case, even with one file', () => {
  const { files } = make({ '.alp/project.alp': '@project a\n' });
  expect(Object.keys(files)).toEqual(['valid/new/.alp/project.alp', 'valid/new.json']);
  expect(JSON.parse(files['valid/new.json'])).toEqual([{ _type: 'project', id: 'a' }]);
});

test('the harness accepts every kind of fixture, from our engine and from alp-parse', {
  timeout: 60_000,
}, () => {
  const trees = [
    ...['workspace', 'plugin', 'cycle', 'errors', 'snippet'].map(example),
    { ...example('minimal'), '.context/tasks/planned/broken.md': '---\n: [\n---\n' },
    { 'a.alp': asSaved('@task a\n  name: "🙂 \uD800"\n') },
    { 'a.alp': '!import: "a.alp"\n' },
    { 'a.alp': '' },
    { 'a.alp': '@task a\n', 'docs/b.alp': '@task b\n\tname: B\n' },
  ];
  const suite = temporaryTree(
    Object.assign({}, ...trees.map((tree, index) => make(tree, {}, `${index}`).files)),
  );
  for (const parser of [[], [`--executable=node "${pathOf('alp-parse')}"`]]) {
    expect(harness(suite, ['--suite', '.', '--strict', ...parser])).toMatchObject({
      status: 0,
      stdout: '10 of 10 cases passed.\n',
    });
  }
});

describe('its author is told', () => {
  test.each([
    ['of further errors', { 'a.alp': '@task a\n\tname: A\n@task a\n' }, {}, /^There are 2 errors/],
    ['of Aegis files', { ...example('minimal'), ...example('aegis') }, {}, /leaves out 10 Aegis files/],
    [
      'of a strict profile',
      { 'a.alp': '@task a\n  colour: red\n' },
      { profile: 'strict' },
      /default profile/,
    ],
    ['of env', { 'a.alp': '@task a\n  !if: env.ON\n' }, { env: { ON: '1' } }, /no `env`/],
  ])('%s', (_, files, settings, caution) => {
    expect(make(files, settings).cautions).toEqual([expect.stringMatching(caution)]);
  });
});

test.each([
  ['no ALP file', example('aegis'), 'new', /needs an `.alp` file/],
  ['a value from the clock', { 'a.alp': '@task a\n  name: "${date.now()}"\n' }, 'new', /clock/],
  ['a name that is a path', example('minimal'), '../new', /lower-case/],
  ['an empty name', example('minimal'), '', /lower-case/],
])('%s is refused', (_, files, name, reason) => {
  expect(make(files, {}, name)).toEqual({ refusal: expect.stringMatching(reason) });
});
