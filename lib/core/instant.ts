export const DAY_MS = 86_400_000;

const ISO =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** Milliseconds since 1970 for an ISO date or time that exists. With no offset it is UTC, whatever the host's zone. */
export function parseInstant(text: string): number | undefined {
  const [, day, time = '00:00', seconds = '00', fraction = '', offset = 'Z'] = ISO.exec(text) ?? [];
  // `Date` may roll 30 February over into March.
  if (day === undefined || new Date(day).getUTCDate() !== Number(day.slice(-2))) return undefined;
  const zone = offset.replace(/(\d\d)(\d\d)/, '$1:$2');
  const instant = Date.parse(`${day}T${time}:${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}${zone}`);
  return Number.isNaN(instant) ? undefined : instant;
}

/** Formats as `2024-01-20T10:30:00.000Z`. Returns undefined outside the years 0 to 9999. */
export function formatInstant(instant: number): string | undefined {
  const date = new Date(instant);
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999 ? date.toISOString() : undefined;
}
