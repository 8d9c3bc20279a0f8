// Reads values as people write them. Each function gives ALP's nearest value, or undefined where none is near.

import { readDate } from '../aegis/dates';
import { getFirstChoice, isPlaceholderText } from '../aegis/placeholders';
import { createWordReader } from '../aegis/wording';
import { durationInSeconds } from '../alp/engines/fields';
import { classifyScalar } from '../alp/syntax/forms';
import { formatInstant } from '../core';

/** Whether a value is still a template's, such as `[High/Low]` or `high|low`, whose first word is nobody's choice. */
export function isUnfilled(text: string): boolean {
  return /^\[.*\]$/.test(text) || isPlaceholderText(text) || getFirstChoice(text) !== undefined;
}

export const readTaskStatus = createWordReader({
  '[?]': '(in|under|needs|awaiting|pending|ready for|waiting for) review|review|reviewing',
  '[ ]': 'planned|planning|to ?do|pending|not started|backlog|open|new|draft|ready|queued|proposed',
  '[~]': 'active|in ?progress|wip|doing|started|ongoing|underway|testing|in development',
  '[!]': '(on )?hold|blocked|paused|waiting|deferred|postponed|stalled|suspended',
  '[x]': 'completed?|done|finished|closed|resolved|implemented|fixed|shipped',
  '[-]': 'cancell?ed|skipped|dropped|abandoned|obsolete|rejected|duplicate|won ?t ?(do|fix)',
});

export const readDecisionStatus = createWordReader({
  proposed: 'proposed|draft|pending|open|(in|under) (review|discussion)',
  accepted: 'accepted|approved|decided|agreed|adopted|implemented|active|final|completed?|done',
  rejected: 'rejected|declined|denied|withdrawn|abandoned|cancell?ed',
  superseded: 'super[sc]eded|deprecated|replaced|obsolete|outdated|reverted',
});

export const readDifficulty = createWordReader({
  trivial: 'trivial|very (easy|low)|xs',
  easy: 'easy|simple|low|small|s',
  medium: 'medium|moderate|normal|m',
  hard: 'hard|difficult|high|large|l',
  complex: 'complex|very (hard|high)|xl',
});

/** A day alone becomes its midnight, because ALP's official parser rejects a date without a time. */
export function readDateTime(text: string): string | undefined {
  const date = readDate(text) ?? readDate(toIsoDay(text));
  if (date && classifyScalar(text) === 'DateTime') return text;
  return date && formatInstant(date.instant)?.replace('.000Z', 'Z');
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Reads `October 6, 2025` and `6 Oct 2025`, and a month as its first day. A date in numbers alone, such as `6/10/2025`, has two readings. */
function toIsoDay(text: string): string | undefined {
  const ordered = text.toLowerCase().replace(/^(\d\d?) ([a-z]+)/, '$2 $1');
  const [, name = '', day = '1', year] = /^([a-z]{3})[a-z]*\.?(?: (\d\d?))?,? (\d{4})$/.exec(ordered) ?? [];
  return year && `${year}-${String(MONTHS.indexOf(name) + 1).padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** Each unit as people spell it, with ALP's unit and how many of those it is. */
const UNITS: readonly [RegExp, string, number][] = [
  [/^(s|secs?|seconds?)$/, 's', 1],
  [/^(m|mins?|minutes?)$/, 'm', 1],
  [/^(h|hrs?|hours?)$/, 'h', 1],
  [/^(d|days?)$/, 'd', 1],
  [/^(w|wks?|weeks?)$/, 'w', 1],
  [/^(mos?|months?)$/, 'd', 30],
];
const AMOUNT = String.raw`\d{1,6}(?:\.\d{1,3})?`;
const TERM = new RegExp(`(?:${AMOUNT} ?(?:-|–|to) ?)?(${AMOUNT})\\+? ?([a-z]+)(?:,? (?:and )?)?`, 'gy');
const RANGE_START = new RegExp(`^${AMOUNT} ?[a-z]+ ?(-|–|to) ?(?=\\d)`);

/** Reads `2 days`, `1h 30m` or `about 4-6 weeks`. A range gives its upper end. */
export function readDuration(text: string): string | undefined {
  const typed = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(~|about|around|approx(\.|imately)?) ?| ?\([^(]*\)$/g, '')
    .replace(RANGE_START, '');
  let [seconds, length, lastUnit] = [0, 0, ''];
  for (const [term, amount, word = ''] of typed.matchAll(TERM)) {
    const [, unit, times] = UNITS.find(([spelling]) => spelling.test(word)) ?? [];
    if (!unit) return undefined;
    seconds += Number(amount) * (durationInSeconds(`${times}${unit}`) ?? 0);
    length += term.length;
    lastUnit = unit;
  }
  const unitSeconds = durationInSeconds(`1${lastUnit}`);
  if (!unitSeconds || length < typed.length) return undefined;
  return `${Number((seconds / unitSeconds).toFixed(3))}${lastUnit}`;
}

/** Whether days, weeks or months were turned into another unit, where a reader might expect working hours. */
export function countsDays(typed: string, duration: string): boolean {
  const units = typed.toLowerCase().match(/(?<=\d\+?\s?)(d|w|mo)/g) ?? [];
  return units.some((unit) => !duration.endsWith(unit));
}
