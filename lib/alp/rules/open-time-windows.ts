import { didYouMean, finding, isJsonObject, type JsonObject, nearest, quote } from '../../core';
import { listTextItems, toJsonList } from '../engines/fields';
import { getPoliciesByProject } from '../engines/policy/policy';
import { matchesWeekday, parseWindowMinutes, WEEKDAYS } from '../engines/policy/windows';
import type { Rule } from '../model';
import { locate } from '../objects/locate';

interface WindowProblem {
  path: (string | number)[];
  message: string;
}

/** Contracts, "Policy Model Checker": every window of `allow_during` has days, and ends after it starts. */
export const openTimeWindows: Rule = (model, report) => {
  for (const { object } of [...getPoliciesByProject(model).values()].flat()) {
    toJsonList(object.data.allow_during).forEach((window, index) => {
      if (!isJsonObject(window)) return;
      for (const { path, message } of [...checkDays(window), ...checkTimes(window)]) {
        report(object, finding('empty-time-window', locate(object, 'allow_during', index, ...path), message));
      }
    });
  }
};

function checkDays({ days }: JsonObject): WindowProblem[] {
  if (toJsonList(days).length === 0) {
    const message =
      'This window has no `days`, so it is never open. List some, or write `days: ["*"]` for all.';
    return [{ path: ['days'], message }];
  }
  return listTextItems(days)
    .filter(({ text }) => !WEEKDAYS.some((weekday) => matchesWeekday(text, weekday)))
    .map(({ text, index }) => {
      const meant = nearest(text, WEEKDAYS);
      const advice = didYouMean(meant, 'Expected a name such as `monday` or `mon`, or `*`.');
      const message = `${quote(text)} is no day, so the window never opens on it. ${advice}`;
      return { path: ['days', index], message };
    });
}

function checkTimes(window: JsonObject): WindowProblem[] {
  const [start, end] = [parseWindowMinutes(window.start, 'start'), parseWindowMinutes(window.end, 'end')];
  if (start !== undefined && end !== undefined) {
    const message =
      'This window does not end after it starts, so it is never open. To cross midnight, write two windows.';
    return end > start ? [] : [{ path: ['end'], message }];
  }
  return (['start', 'end'] as const).flatMap((edge) => {
    const time = window[edge];
    if (typeof time !== 'string' || parseWindowMinutes(time, edge) !== undefined) return [];
    const message = `Expected a time from \`00:00\` to \`24:00\`, found ${quote(time)}, so this window is never open.`;
    return { path: [edge], message };
  });
}
