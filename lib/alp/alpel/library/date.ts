import { DAY_MS, formatInstant, parseInstant, quote } from '../../../core';
import { Failure } from '../failure';
import { type Call, define } from './call';

/** Each format's part of `2024-01-20T10:30:00.000Z`. */
const FORMATS = new Map<string, [start: number, end: number]>([
  ['iso', [0, 24]],
  ['date', [0, 10]],
  ['time', [11, 19]],
]);
const EXPECTED_DATE = 'a date such as `2025-07-14` or `2025-07-14T18:00:00Z`';
const STEPS_PER_DATE = 10;

export const DATE_FUNCTIONS = [
  define('date.now', [], 'The time given as `now`, in UTC.', now),
  define('date.parseDate', ['date'], 'The date as a full time in UTC.', (call) =>
    toIsoText(call, readInstant(call)),
  ),
  define('date.formatDate', ['date', 'format'], "The date in UTC, as `'iso'`, `'date'` or `'time'`.", format),
  define('date.addDays', ['date', 'days'], 'The time that many days later, in UTC.', (call) =>
    toIsoText(call, readInstant(call) + call.number(1) * DAY_MS),
  ),
];

function now(call: Call): string {
  const { now } = call.scope;
  if (now === undefined) {
    throw new Failure('evaluation', '`date.now()` has no clock to read. Set `now` to an ISO time.');
  }
  const instant = parseInstant(now);
  if (instant === undefined)
    throw new Failure('evaluation', `Expected \`now\` to be ${EXPECTED_DATE}, found ${quote(now)}.`);
  return toIsoText(call, instant);
}

function readInstant(call: Call): number {
  const instant = typeof call.value(0) === 'string' ? parseInstant(call.text(0)) : undefined;
  if (instant === undefined) throw call.typeError(0, EXPECTED_DATE);
  return instant;
}

function toIsoText(call: Call, instant: number): string {
  call.budget.spend(STEPS_PER_DATE);
  const iso = formatInstant(instant);
  if (iso === undefined) throw new Failure('evaluation', 'The date is outside the years 0 to 9999.');
  return iso;
}

function format(call: Call): string {
  const iso = toIsoText(call, readInstant(call));
  const part = FORMATS.get(call.text(1));
  if (!part) throw call.typeError(1, 'the format `iso`, `date` or `time`');
  return iso.slice(...part);
}
