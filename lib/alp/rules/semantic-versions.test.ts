import { expect, test } from 'vitest';
import { block, task, workCodes, workFixes, workProblems } from '../../testing/work';

const plugin = (version) => [block('plugin', 'p', `version: ${version}`, 'name: P')];
const invalid = (typed, advice) => [
  `warning invalid-version 2 «${typed}» Expected a semantic version, found \`${typed.replaceAll('"', '')}\`. ${advice}`,
];

test.each([
  ['1.2.3', [], []],
  ['"1.0.0-beta.1+7"', [], []],
  ['banana', invalid('banana', 'Write three numbers, as in `1.2.0`.'), []],
  ['1.10', invalid('1.10', 'Did you mean `1.10.0`?'), ['version: 1.10.0']],
  ['"v2.0.1"', invalid('"v2.0.1"', 'Did you mean `2.0.1`?'), ['version: "2.0.1"']],
])('version: %s', (version, problems, fixes) => {
  expect(workProblems(plugin(version))).toEqual(problems);
  expect(workFixes(plugin(version))).toEqual(fixes);
});

test.each([
  ['"${ env.VERSION }"', 'interpolation-failed'],
  ['1.0.0 # first', 'hash-in-text'],
  ['“1.0.0”', 'curly-quotes'],
  ['"1.0.0', 'unclosed-string'],
  ['"1.0.0" final', 'text-after-string'],
])('%s starts no cascade', (version, code) => expect(workCodes(plugin(version))).toEqual([code]));

test("a project's version is checked, and a task's is not", () => {
  const project = block('project', 'p', 'name: P', 'state: planning', 'version: draft');
  expect(workCodes([project, task('a', 'version: draft')])).toEqual(['invalid-version']);
});
