import { DAY_MS, formatInstant, parseInstant } from '../core';

export interface RecordDate {
  /** A date without a zone counts as UTC here, whatever the host's zone. */
  instant: number;
  hasTime: boolean;
  hasZone: boolean;
}

export function readDate(text: string | undefined): RecordDate | undefined {
  // YAML's own timestamps allow a space before the zone.
  const iso = text?.replace(/ (?=Z$|[+-]\d)/, '') ?? '';
  const instant = parseInstant(iso);
  if (instant === undefined) return undefined;
  const time = iso.slice('0000-00-00'.length);
  return { instant, hasTime: time !== '', hasZone: /[Z+-]/.test(time) };
}

/** Dates are not comparable when only one has a time zone, which gives false. A date with no time covers its whole day. */
export function isBefore(a: RecordDate, b: RecordDate): boolean {
  return a.hasZone === b.hasZone && a.instant + (a.hasTime ? 0 : DAY_MS - 1) < b.instant;
}

/** Formats a time as records write it: in UTC, to the second. */
export function toTimestamp(iso: string | undefined): string | undefined {
  const date = readDate(iso);
  return date && formatInstant(date.instant)?.replace(/\.\d+Z$/, 'Z');
}
