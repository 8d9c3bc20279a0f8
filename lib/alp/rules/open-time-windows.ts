import { finding } from '../../core/diagnostics/diagnostic';
import { isJsonObject, type JsonObject } from '../../core/json';
import { nearest } from '../../core/suggest/nearest';
import { quote } from '../../core/text/wording';
import { listOf, textsOf } from '../engines/fields';
import { policiesOf } from '../engines/policy/policy';
import { minutesOf, namesDay, WEEKDAYS } from '../engines/policy/windows';
import { locate } from '../objects/locate';
import type { Rule } from './rule';

interface Flaw {
  path: (string | number)[];
  message: string;
}

/** Contracts, "Policy Model Checker": every window of `allow_during` has days, and ends after it starts. */
export const openTimeWindows: Rule = (model, report) => {
  for (const { object } of [...policiesOf(model).values()].flat()) {
    listOf(object.data.allow_during).forEach((window, index) => {
      if (!isJsonObject(window)) return;
      for (const { path, message } of [...flawsInDays(window), ...flawsInTimes(window)]) {
        report(object, finding('empty-time-window', locate(object, 'allow_during', index, ...path), message));
      }
    });
  }
};

function flawsInDays({ days }: JsonObject): Flaw[] {
  if (listOf(days).length === 0) {
    const message =
      'This window has no `days`, so it is never open. List some, or write `days: ["*"]` for all.';
    return [{ path: ['days'], message }];
  }
  return textsOf(days)
    .filter(({ text }) => !WEEKDAYS.some((weekday) => namesDay(text, weekday)))
    .map(({ text, index }) => {
      const meant = nearest(text, WEEKDAYS);
      const advice = meant
        ? `Did you mean ${quote(meant)}?`
        : 'Expected a name such as `monday` or `mon`, or `*`.';
      return {
        path: ['days', index],
        message: `${quote(text)} is no day, so the window never opens on it. ${advice}`,
      };
    });
}

function flawsInTimes(window: JsonObject): Flaw[] {
  const [start, end] = [minutesOf(window.start, 'start'), minutesOf(window.end, 'end')];
  if (start !== undefined && end !== undefined) {
    const message =
      'This window does not end after it starts, so it is never open. To cross midnight, write two windows.';
    return end > start ? [] : [{ path: ['end'], message }];
  }
  return (['start', 'end'] as const).flatMap((edge) => {
    const time = window[edge];
    if (typeof time !== 'string' || minutesOf(time, edge) !== undefined) return [];
    return {
      path: [edge],
      message: `Expected a time from \`00:00\` to \`24:00\`, found ${quote(time)}, so this window is never open.`,
    };
  });
}
