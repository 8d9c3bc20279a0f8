import { expect, test } from 'vitest';
import { lines, run } from '../../testing/analysis';
import { rankChoices } from './choices';

test.each([
  ['agent', 'role: "Fullstack Developer"', 'fullstack'],
  ['agent', 'role: "Senior Front-End Engineer"', 'frontend'],
  ['agent', 'role: "Lead Tester"', 'qa'],
  ['agent', 'role: "Code review"', 'reviewer'],
  ['agent', 'role: "Chief Architcet"', 'architect'],
  ['agent', 'role: "Gardener"', 'custom'],
  ['decision', 'status: [-] Too costly', 'rejected'],
  ['project', 'state: active', 'development'],
  ['project', 'state: done', 'completed'],
  ['feature', 'lifecycle_stage: testing', 'test'],
  ['task', 'priority: urgent', 'critical'],
  ['task', 'priority: lowest', 'low'],
  ['artifact', 'type: spreadsheet-of-costs', 'other'],
  ['task', '!fail-strategy: roll back first', 'rollback'],
])('on a @%s, the first choice for `%s` is `%s`', (type, line, best) => {
  const { fixes } = run(lines(`@${type} a`, `  ${line}`)).diagnostics.find((found) => found.line === 2);
  expect(fixes[0].title).toBe(`Change to \`${best}\``);
});

test.each([
  ['[x]', 'accepted'],
  ['[ ]', 'proposed'],
])('on a @decision, the advice for the portable `status: %s` names `%s`', (marker, best) => {
  const { message } = run(lines('@decision a', `  status: ${marker}`)).diagnostics.find(
    ({ line }) => line === 2,
  );
  expect(message).toContain(`Did you mean \`${best}\`? ALP’s official parser rejects these words.`);
});

test('a misspelling has one choice; otherwise the rest follow in their own order', () => {
  const sizes = ['small', 'large', 'other'];
  expect(rankChoices('lrage', sizes)).toEqual({ meant: 'large', ranked: ['large'] });
  expect(rankChoices('very large', sizes)).toEqual({ meant: 'large', ranked: ['large', 'other', 'small'] });
  expect(rankChoices('round', sizes)).toEqual({ meant: undefined, ranked: ['other', 'small', 'large'] });
});
