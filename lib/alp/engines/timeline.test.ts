import { afterEach, expect, test, vi } from 'vitest';
import { nextRuns } from './timeline';

// A Friday, two days before clocks change in the United States.
const AFTER = Date.parse('2026-03-06T09:00:00Z');

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['0 9 * * 1-5', '2026-03-09T09:00', '2026-03-10T09:00'],
  ['*/20 * * * *', '2026-03-06T09:20', '2026-03-06T09:40'],
  ['30 2 * * SAT-sun', '2026-03-07T02:30', '2026-03-08T02:30'],
  ['0 0 * * 0,7', '2026-03-08T00:00', '2026-03-15T00:00'],
  ['0 0 10 * mon', '2026-03-09T00:00', '2026-03-10T00:00'],
  ['0 0 29 feb *', '2028-02-29T00:00', '2032-02-29T00:00'],
])('%s', (cron, ...times) => {
  for (const zone of ['UTC', 'America/New_York']) {
    vi.stubEnv('TZ', zone);
    expect(nextRuns({ data: { cron } }, AFTER, 2).runs).toEqual(times.map((time) => `${time}:00.000Z`));
  }
});

test('`at` runs once', () => {
  expect(nextRuns({ data: { at: '2026-04-01T02:00:00+02:00' } }, AFTER).runs).toEqual([
    '2026-04-01T00:00:00.000Z',
  ]);
});

test.each([
  [{ at: '2026-03-06T09:00:00Z' }, 'The time in `at` has passed.'],
  [{ at: 'soon' }, '`at` is not a valid time.'],
  [{ cron: '0 0 30 2 *' }, 'No date matches this `cron`.'],
  [{ cron: '0 0 0 * *' }, 'Expected 1 to 31 for the day of the month, found `0`.'],
  [{ cron: '* * * * *', enabled: false }, 'The timeline is disabled.'],
  [{}, 'A timeline needs exactly one of `cron` and `at`.'],
])('%j never runs', (data, reason) => expect(nextRuns({ data }, AFTER)).toEqual({ runs: [], reason }));
