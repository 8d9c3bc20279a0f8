import { afterEach, describe, expect, test, vi } from 'vitest';
import { convertToAlp } from '../convert/convert';
import { aegisTask, buildAegisTree, context, findings, operate } from '../testing/aegis';
import { moveTask } from './operations/move-task';

const A = 'tasks/planned/a.md';
const BACKWARDS = [`${A} 5:10 warning updated-before-created`];

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['UTC', 0],
  ['Pacific/Kiritimati', -840],
  ['America/Los_Angeles', 480],
  ['Asia/Kathmandu', -345],
])('in %s', (zone, offset) => {
  function enterZone() {
    vi.stubEnv('TZ', zone);
    expect(new Date('2030-01-01T00:00:00Z').getTimezoneOffset()).toBe(offset);
  }

  test.each([
    ['2030-03-01T09:00:00', '2030-03-01T11:30:00+0800', []],
    ['2030-03-01T23:00:00Z', '2030-03-01T01:00:00', []],
    ['2030-03-01T23:00:00', '2030-03-01', []],
    ['2030-03-01T09:00:00+08:00', '2030-03-01T01:00:00Z', []],
    // The first of these times does not exist on the clocks of Los Angeles.
    ['2030-03-10 02:30', '2030-03-10 03:10', []],
    ['2030-03-01T09:00:00Z', '2030-03-01T11:30:00+0800', BACKWARDS],
    ['2030-03-01T00:30:00', '2030-02-28', BACKWARDS],
  ])('created %s, updated %s', (created, updated, expected) => {
    enterZone();
    expect(findings(context({ [A]: aegisTask('A', { created, updated }) }))).toEqual(expected);
  });

  test('operations write UTC', () => {
    enterZone();
    const before = context({ [A]: aegisTask('A', { created: '2030-01-01T00:30:00' }) });
    const now = '2031-01-01T01:00:00.500+02:00';
    const { files, open } = operate(moveTask, before, { file: `.context/${A}`, to: 'active', now });
    expect(files[open]).toContain('updated: 2030-12-31T23:00:00Z\n');
    const { edits } = convertToAlp(buildAegisTree(before), { now });
    expect(edits.at(-1).text).toContain('created: 2030-01-01T00:30:00Z\n');
  });
});
