import { expect, test } from 'vitest';
import { block, workCodes, workFixes, workProblems, workspace } from '../../testing/work';

const check = (line) => block('verification', 'v', line, 'type: test', 'command: make', 'required: true');
const inWorkspace = (line) => workspace({ shared: [check(line)], store: [] });
const dangling = (id, advice) => [
  `warning dangling-cwd 2 «"-> ${id}"» Expected a project with the id \`${id}\` for \`cwd\`, found none. ${advice}`,
];

test.each([
  ['"-> store"', [], []],
  ['-> store', [], []],
  ['"-> all"', [], []],
  ['tools/scripts', [], []],
  ['"-> stor"', dangling('stor', 'Did you mean `store`?'), ['cwd: "-> store"']],
  ['"-> elsewhere"', dangling('elsewhere', 'Name a member of the workspace, or write a path.'), []],
])('cwd: %s', (value, problems, fixes) => {
  expect(workProblems(inWorkspace(`cwd: ${value}`))).toEqual(problems);
  expect(workFixes(inWorkspace(`cwd: ${value}`))).toEqual(fixes);
});

test.each([
  [
    'a member names itself or another',
    workspace({ api: [check('cwd: "-> api"')], web: [check('cwd: "-> api"')] }),
    [],
  ],
  ['a lone file cannot know the members', [check('cwd: "-> api"')], []],
  ['without quotes it may not name another kind of object', inWorkspace('cwd: -> v'), ['dangling-cwd']],
  ['without quotes it is reported once', inWorkspace('cwd: -> elsewhere'), ['dangling-reference']],
])('%s', (_, input, codes) => expect(workCodes(input)).toEqual(codes));

test('under strict, a misspelled `cwd` has a fix only if the project exists', () => {
  const countFixes = (id) => workFixes(inWorkspace(`cdw: "-> ${id}"`), 'strict').length;
  expect(['store', 'elsewhere'].map(countFixes)).toEqual([1, 0]);
});
