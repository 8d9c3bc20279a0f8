import { expect, test } from 'vitest';
import { FEATURE_LIFECYCLE, nextProjectStates } from './lifecycle';

test('a feature moves one stage forward, or back along five ways', () => {
  expect(Object.fromEntries(FEATURE_LIFECYCLE)).toEqual({
    discover: ['understand'],
    understand: ['plan'],
    plan: ['design'],
    design: ['implement'],
    implement: ['test'],
    test: ['review', 'implement'],
    review: ['refactor', 'implement'],
    refactor: ['verify', 'test'],
    verify: ['complete', 'refactor', 'implement'],
    complete: [],
  });
});

test('a paused project resumes where it was', () => {
  expect(nextProjectStates('archived')).toEqual(['blocked', 'waiting']);
  expect(nextProjectStates('waiting', 'testing')).toEqual(['testing', 'blocked', 'waiting']);
});
