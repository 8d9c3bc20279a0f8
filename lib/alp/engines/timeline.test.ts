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
  ['0 0 */2 * 1', '2026-03-09T00:00', '2026-03-23T00:00'],
  ['0 0 1-31/2 * 1', '2026-03-07T00:00', '2026-03-09T00:00'],
  ['0 0 13 * */5', '2026-03-13T00:00', '2026-09-13T00:00'],
  ['0 0 29 feb *', '2028-02-29T00:00', '2032-02-29T00:00'],
])('%s', (cron, ...times) => {
  for (const zone of ['UTC', 'America/New_York']) {
    vi.stubEnv('TZ', zone);
    expect(nextRuns({ data: { cron } }, AFTER, 2).runs).toEqual(times.map((time) => `${time}:00.000Z`));
  }
});

const DAYS_OF_MONTH = {
  '*': () => true,
  '*/2': (day) => day % 2 === 1,
  '*/30': (day) => day === 1 || day === 31,
  '*/15,2': (day) => [1, 2, 16, 31].includes(day),
  '2,*/15': (day) => [1, 2, 16, 31].includes(day),
  '1-31': () => true,
  29: (day) => day === 29,
  30: (day) => day === 30,
};
const DAYS_OF_WEEK = {
  '*': () => true,
  '*/3': (day) => day % 3 === 0,
  '*/7': (day) => day === 0,
  '0-6': () => true,
  mon: (day) => day === 1,
};

test.each([
  ['*', () => true],
  ['feb', (month) => month === 1],
])('the day fields combine as in Vixie cron, in the month %s', (month, isMonth) => {
  const dates = Array.from({ length: 100 * 365 }, (_, day) => new Date(Date.UTC(2026, 2, 7 + day)));
  for (const [ofMonth, isDate] of Object.entries(DAYS_OF_MONTH)) {
    for (const [ofWeek, isDay] of Object.entries(DAYS_OF_WEEK)) {
      const needed = ofMonth.startsWith('*') || ofWeek.startsWith('*') ? 2 : 1;
      const expected = dates
        .filter(
          (date) =>
            isMonth(date.getUTCMonth()) && isDate(date.getUTCDate()) + isDay(date.getUTCDay()) >= needed,
        )
        .slice(0, 3);
      const cron = `0 0 ${ofMonth} ${month} ${ofWeek}`;
      expect(nextRuns({ data: { cron } }, AFTER, 3).runs, cron).toEqual(
        expected.map((date) => date.toISOString()),
      );
    }
  }
});

test.each([new Date(AFTER).toISOString(), '2020-01-01'])('`at: %s` has come, so it is due', (at) => {
  const reason = 'The time in `at` has come, so the task should start.';
  expect(nextRuns({ data: { at } }, AFTER)).toEqual({ runs: [], reason, isDue: true });
});

test('`at` runs once', () => {
  expect(nextRuns({ data: { at: '2026-04-01T02:00:00+02:00' } }, AFTER).runs).toEqual([
    '2026-04-01T00:00:00.000Z',
  ]);
});

test.each([
  [{ at: '2020-01-01', enabled: false }, 'The timeline is disabled.'],
  [{ at: 'soon' }, '`at` is not a valid time.'],
  [{ cron: '0 0 30 2 *' }, 'No date matches this `cron`.'],
  [{ cron: '0 0 0 * *' }, 'Expected 1 to 31 for the day of the month, found `0`.'],
  [{ cron: '* * * * *', enabled: false }, 'The timeline is disabled.'],
  [{}, 'A timeline needs exactly one of `cron` and `at`.'],
])('%j never runs', (data, reason) => expect(nextRuns({ data }, AFTER)).toEqual({ runs: [], reason }));
