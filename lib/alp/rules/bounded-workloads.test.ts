import { expect, test } from 'vitest';
import { agent, block, task, workFixes, workProblems, workspace } from '../../testing/work';

const limited = (limit, key = 'max_concurrent_tasks') => agent('ann', `limits:\n  ${key}: ${limit}`);
const owned = (id, status = '[~]', owner = 'owner: -> ann') => task(id, `status: ${status}`, owner);
const override = (limit) => block('agent-override', 'o', 'agent: -> ann', `max_concurrent_tasks: ${limit}`);

test.each([
  ['at the limit', [limited(2), owned('a'), owned('b')], []],
  [
    'other statuses',
    [limited(0), ...['[ ]', '[x]', '[-]', '[?] r', '[!] r'].map((status, n) => owned(`t${n}`, status))],
    [],
  ],
  ['no limit', [agent('ann'), owned('a'), owned('b')], []],
  [
    'over the limit',
    [limited(1), owned('a'), owned('b')],
    [
      'warning too-many-started-tasks 7 «1» Expected `ann` to have at most 1 task in progress, found 2. Finish or reassign one, or raise the limit.',
      '  11 «[~]» `a` is in progress.',
      '  16 «[~]» `b` is in progress.',
    ],
  ],
  [
    "a shared agent's limit counts every member",
    workspace({ shared: [limited(1)], api: [owned('a')], web: [owned('b')] }),
    [
      'warning too-many-started-tasks 7 «1» Expected `ann` to have at most 1 task in progress, found 2. Finish or reassign one, or raise the limit.',
      '  4 «[~]» `api::a` is in progress.',
      '  4 «[~]» `web::b` is in progress.',
    ],
  ],
  [
    'an override counts only its own project',
    workspace({ shared: [limited(5)], api: [override(0), owned('a')], web: [override(1), owned('b')] }),
    [
      'warning too-many-started-tasks 3 «0» Expected `ann` to have at most 0 tasks in progress in this project, found 1. Finish or reassign one, or raise the limit.',
      '  7 «[~]» `a` is in progress.',
    ],
  ],
])('%s', (_, input, problems) => {
  expect(workProblems(input).filter((line) => !line.startsWith('info'))).toEqual(problems);
});

test.each([
  ['the limit', (limit) => [limited(limit, 'max_concurent_tasks'), owned('a'), owned('b')]],
  [
    "an override's limit",
    (limit) => [agent('ann'), override(limit).replace('rrent', 'rent'), owned('a'), owned('b')],
  ],
  ['`owner`', (limit) => [limited(limit), owned('a'), owned('b', '[~]', 'ownr: -> ann')]],
  ["the owner's id", (limit) => [limited(limit), owned('a'), owned('b', '[~]', 'owner: -> anne')]],
])('under strict, a typo in %s has a fix only if that keeps to the limit', (_, build) => {
  expect([1, 2].map((limit) => workFixes(build(limit), 'strict').length)).toEqual([0, 1]);
});
