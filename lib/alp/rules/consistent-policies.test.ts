import { expect, test } from 'vitest';
import { policy, workProblems } from '../../testing/work';

test('an entry in both lists, however it is spelled', () => {
  const paths = 'allow_paths: ["src/**", "./docs/"]\ndeny_paths: ["src/keys/**", "docs/**"]';
  expect(
    workProblems([policy('p', paths, 'allow_commands: [git  push]\ndeny_commands: [git push]')]),
  ).toEqual([
    'warning policy-conflict 2 «"./docs/"» `./docs/` is in both `allow_paths` and `deny_paths`. Deny wins, so remove one of them.',
    '  3 «"docs/**"» It is denied here.',
    'warning policy-conflict 4 «git  push» `git  push` is in both `allow_commands` and `deny_commands`. Deny wins, so remove one of them.',
    '  5 «git push» It is denied here.',
  ]);
});
