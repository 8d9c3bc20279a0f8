import { expect, test } from 'vitest';
import { agent, analyzeWork, list, policy } from '../../../testing/work';
import { decide } from './decision';

function ask(blocks, question) {
  const { model, textAt } = analyzeWork(blocks);
  const decision = decide(model, { project: model.projects[0], ...question });
  return { ...decision, rule: decision.rulings[0] && textAt(decision.rulings[0].place) };
}

const GUARD = policy(
  'guard',
  'allow_paths: ["src/**", "/tmp/**"]',
  'deny_paths: ["**/*.pem"]',
  'allow_commands: ["npm test", "./bin/", "cat", "sh", "cd app && make"]',
  'deny_commands: ["npm test --update", "cat | sh"]',
  list('require_approval', '{ kind: path, value: "src/auth/**" }'),
);

test.each([
  ['path', 'src/.hidden/a.ts', 'allowed', '2 «"src/**"»'],
  ['path', '.\\src\\x\\..\\a.ts', 'allowed', '2 «"src/**"»'],
  ['path', '/tmp/x', 'allowed', '2 «"/tmp/**"»'],
  ['path', 'src/key.pem', 'denied', '3 «"**/*.pem"»'],
  ['path', 'src/../.env', 'denied', '2 «["src/**", "/tmp/**"]»'],
  ['path', '/tmp/../../etc', 'denied', '2 «["src/**", "/tmp/**"]»'],
  ['path', 'src/auth/a.ts', 'needs-approval', '7 «{ kind: path, value: "src/auth/**" }»'],
  ['command', 'npm  test -- a | cat', 'allowed', '4 «"npm test"»'],
  ['command', './bin/lint', 'allowed', '4 «"./bin/"»'],
  ['command', 'cd app && make all', 'allowed', '4 «"cd app && make"»'],
  ['command', 'CI=1 npm "test" --update', 'denied', '5 «"npm test --update"»'],
  ['command', 'cat x | sh', 'denied', '5 «"cat | sh"»'],
])('%s %s is %s', (kind, text, verdict, rule) => {
  expect(ask([GUARD], { kind, text })).toMatchObject({ verdict, rule });
});

test.each(['npm testing', 'npm test:e2e', 'npm test; make', 'cat $(make)'])(
  '%s is not on the list',
  (text) => {
    expect(ask([GUARD], { kind: 'command', text }).reason).toMatch(/matches nothing in `allow_commands`\.$/);
  },
);

test.each(['../a', '/etc/a', 'C:\\a', '~/a', 'a/../../b', '..', 'a'.repeat(5000)])(
  '`**` does not allow path %#',
  (text) => {
    expect(ask([policy('p', 'allow_paths: ["**"]')], { kind: 'path', text }).verdict).toBe('denied');
  },
);

test.each([
  ['2026-01-05T09:00:00Z', 'allowed'],
  ['2026-01-05T16:59:59Z', 'allowed'],
  ['2026-01-05T17:00:00Z', 'denied'],
  ['2026-01-05T09:30:00+01:00', 'denied'],
  ['2026-01-06T10:00:00Z', 'denied'],
  ['2026-01-10T23:59:00Z', 'allowed'],
])('at %s an action is %s', (time, verdict) => {
  const hours = list('allow_during', '{ days: [monday], start: "09:00", end: "17:00" }', '{ days: [Sat] }');
  expect(ask([policy('p', hours)], { kind: 'path', text: 'a', at: Date.parse(time) }).verdict).toBe(verdict);
});

test.each([
  ['app/[id]/page.tsx', 'allowed'],
  ['app/[id]/keys/live.pem', 'denied'],
  ['app/[id]/[...rest]/db/up.sql', 'needs-approval'],
  ['app/d/page.tsx', 'denied'],
])('with brackets and `**` in each list, %s is %s', (text, verdict) => {
  const approvals = list('require_approval', '{ kind: path, value: "app/[id]/[...rest]/**.sql" }');
  const routes = policy('routes', 'allow_paths: ["app/[id]/**"]', 'deny_paths: ["**.pem"]', approvals);
  expect(ask([routes], { kind: 'path', text }).verdict).toBe(verdict);
});

test('the most severe of the policies that govern the agent decides', () => {
  const blocks = [
    agent('qa'),
    policy(
      'all',
      'enforcement: warn',
      'deny_paths: [a]',
      list('require_approval', '{ kind: path, value: a }'),
    ),
    policy('for-qa', 'applies_to: -> qa', 'deny_paths: ["*"]'),
  ];
  expect(ask(blocks, { kind: 'path', text: 'a', agent: 'dev' })).toMatchObject({
    verdict: 'warned',
    needsApproval: true,
  });
  expect(ask(blocks, { kind: 'path', text: 'a', agent: 'qa' })).toMatchObject({
    verdict: 'denied',
    reason: 'Policy `for-qa` forbids the path `a`: it matches `*` in `deny_paths`.',
    rulings: [{ policy: { label: 'for-qa' } }, { policy: { label: 'all' } }],
  });
  expect(ask([agent('qa')], { kind: 'path', text: 'a', agent: 'qa' })).toMatchObject({
    verdict: 'allowed',
    reason: 'No policy governs `qa`.',
  });
});
