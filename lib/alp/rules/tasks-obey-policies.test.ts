import { expect, test } from 'vitest';
import { agent, artifact, list, policy, task, workCodes, workProblems, workspace } from '../../testing/work';

const NO_CURL = list('deny_commands', 'curl');
const CURLS = list('verify', 'curl x');

test('every way of writing a command is checked', () => {
  const verification = '@verification\n  type: test\n  required: true\n  command: make';
  expect(
    workProblems([
      policy('p', NO_CURL, 'allow_commands: [npm test]'),
      task('a', '@verify\n  - npm test\n  - type: test\n    command: npm test && curl x', verification),
    ]),
  ).toEqual([
    'error policy-violation 12 «npm test && curl x» Policy `p` forbids the command `curl x`: it matches `curl` in `deny_commands`.',
    '  3 «curl» The rule that forbids it.',
    'error policy-violation 16 «make» Policy `p` forbids the command `make`: it matches nothing in `allow_commands`.',
    '  4 «[npm test]» The rule that forbids it.',
  ]);
});

test('every way of owning an artifact is checked, and a shared one once', () => {
  expect(
    workProblems([
      policy('p', 'enforcement: warn', list('deny_paths', '".env*"')),
      artifact('listed', 'path: src/../.env'),
      artifact('pointing', 'path: .env.a', 'task: -> a'),
      artifact('orphan', 'path: .env.b'),
      task('a', list('artifacts', '-> listed'), artifact('nested', 'path: .env.c')),
      task('b', list('artifacts', '-> listed')),
    ]),
  ).toEqual(
    ['7 «src/../.env» .env', '10 «.env.a» .env.a', '23 «.env.c» .env.c'].flatMap((found) => [
      `warning policy-warning ${found.replace(/\S+$/, 'Policy `p` forbids the path `$&`')}: it matches \`.env*\` in \`deny_paths\`.`,
      '  4 «".env*"» The rule that forbids it.',
    ]),
  );
});

test.each([
  ['applies_to: -> qa', 'owner: -> qa', true],
  ['applies_to: [dev, qa]', 'owner: -> qa', true],
  ['applies_to: -> qa', 'owner: -> dev', false],
  ['applies_to: -> qa', 'name: Nobody', false],
  ['applies_to: "*"', 'name: Nobody', true],
  ['applies_to: []', 'owner: -> qa', false],
])('%s with %s', (scope, owner, isGoverned) => {
  const blocks = [agent('qa'), agent('dev'), policy('p', scope, NO_CURL), task('a', owner, CURLS)];
  expect(workCodes(blocks)).toEqual(isGoverned ? ['policy-violation'] : []);
});

test('`agent` stands in only for an absent `owner`', () => {
  const governed = (...lines) =>
    workCodes([
      agent('qa'),
      agent('dev'),
      policy('p', 'applies_to: qa', NO_CURL),
      task('a', ...lines, CURLS),
    ]);
  expect(governed('agent: -> qa')).toEqual(['unknown-field', 'policy-violation']);
  expect(governed('agent: -> qa', 'owner: -> dev')).toEqual(['unknown-field']);
});

test('a strict policy outranks one that warns; windows and approvals play no part', () => {
  const lenient = policy('w', 'enforcement: warn', NO_CURL);
  expect(workCodes([lenient, policy('p', NO_CURL), task('a', CURLS)])).toEqual(['policy-violation']);
  const window = list('allow_during', '{ days: [mon], start: "01:00", end: "01:01" }');
  const approval = list('require_approval', '{ kind: command, value: curl }');
  expect(workCodes([policy('p', window, approval), task('a', CURLS)])).toEqual([]);
});

test("a workspace's policy governs its members, and a member's only itself", () => {
  const members = { api: [task('a', CURLS)], web: [] };
  expect(workCodes(workspace({ ...members, shared: [policy('p', NO_CURL)] }))).toEqual(['policy-violation']);
  expect(workCodes(workspace({ ...members, web: [policy('p', NO_CURL)] }))).toEqual([]);
});

test.each([
  ['deny_paths: ["apps/api/src/**"]', ['policy-violation']],
  ['deny_paths: ["src/**"]', ['policy-violation']],
  ['deny_paths: ["apps/web/**"]', []],
  ['allow_paths: ["apps/**"]', []],
])("a member's path under the workspace's %s", (rule, codes) => {
  const api = [task('a', artifact('x', 'path: src/x.ts'))];
  expect(workCodes(workspace({ shared: [policy('p', rule)], api }))).toEqual(codes);
});

test('a command that many tasks share is judged once, in linear time', { tags: ['slow'] }, () => {
  const blocks = Array.from({ length: 10_000 }, (_, index) => [
    policy(`p${index}`, 'enforcement: warn', NO_CURL),
    task(`t${index}`, CURLS),
  ]);
  expect(new Set(workCodes(blocks.flat()))).toEqual(new Set(['policy-warning', 'too-many-diagnostics']));
});
