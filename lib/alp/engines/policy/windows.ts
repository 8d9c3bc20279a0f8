import { DAY_MS, isJsonObject, type Json } from '../../../core';
import { isAbsent, listTextItems } from '../fields';

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

const MS_PER_MINUTE = 60_000;

/** A day's full name or first three letters, in any case, or `*`. */
export function matchesWeekday(text: string, weekday: string): boolean {
  return text === '*' || [weekday, weekday.slice(0, 3)].includes(text.toLowerCase());
}

/** Minutes since midnight, for `9:00` to `24:00`; a window with no start or end runs to that edge of the day. */
export function parseWindowMinutes(value: Json | undefined, edge: 'start' | 'end'): number | undefined {
  if (isAbsent(value)) return edge === 'start' ? 0 : DAY_MS / MS_PER_MINUTE;
  const time = typeof value === 'string' ? /^(\d\d?):([0-5]\d)(?::00)?$/.exec(value) : null;
  const minutes = time ? Number(time[1]) * 60 + Number(time[2]) : Infinity;
  return minutes <= DAY_MS / MS_PER_MINUTE ? minutes : undefined;
}

/** In UTC, the end excluded. A window that cannot be read is never open. */
export function isOpen(window: Json, instant: number): boolean {
  if (!isJsonObject(window)) return false;
  const date = new Date(instant);
  const minute = date.getUTCHours() * 60 + date.getUTCMinutes();
  return (
    listTextItems(window.days).some(({ text }) => matchesWeekday(text, WEEKDAYS[date.getUTCDay()] ?? '')) &&
    minute >= (parseWindowMinutes(window.start, 'start') ?? Infinity) &&
    minute < (parseWindowMinutes(window.end, 'end') ?? 0)
  );
}
