import { expect, test } from 'vitest';
import { analyzeWork, block } from '../../testing/work';
import { checkContract } from './contract';

function check(lines, operation, facts) {
  const { model, find, textAt } = analyzeWork([block('contract', 'c', ...lines)]);
  const decision = checkContract(model, find('c'), { operation, facts });
  return { ...decision, rule: textAt(decision.place) };
}

test.each([
  ['api.v1.users/read', 'pass', '2 «"api.*"»'],
  ['api.v1.admin.drop', 'deny', '3 «"*.admin.*"»'],
  ['aba', 'deny', '2 «["api.*", "ab*ba", exact]»'],
  ['apix', 'deny', '2 «["api.*", "ab*ba", exact]»'],
  ['exact', 'pass', '2 «exact»'],
])('%s: %s', (operation, outcome, rule) => {
  const lines = ['allows: ["api.*", "ab*ba", exact]', 'denies: ["*.admin.*"]'];
  expect(check(lines, operation)).toMatchObject({ outcome, passes: outcome === 'pass', rule });
});

test('every requirement must hold, and one that cannot be evaluated does not', () => {
  const lines = [
    'requires:\n  - auth.token valid\n  - rate < 100\n  - auth.admin false',
    'on_violation: warn',
  ];
  const auth = { token: 'valid', admin: false };
  expect(check(lines, 'x', { auth, rate: 42 })).toMatchObject({ passes: true, outcome: 'pass' });
  expect(check(lines, 'x', { auth })).toMatchObject({
    outcome: 'warn',
    reason: 'The requirement `rate < 100` does not hold.',
    rule: '4 «rate < 100»',
    requirements: [
      { holds: true },
      { holds: false, fault: expect.stringContaining('`rate`') },
      { holds: true },
    ],
  });
});

test('the shorthand compares a numeral as it is typed', () => {
  const passes = (python) => check(['requires: [python 3.10]'], 'x', { python }).passes;
  expect(['3.10', '3.1'].map(passes)).toEqual([true, false]);
});
