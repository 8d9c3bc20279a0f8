import { type Finding, finding } from '../../core';
import { readCron } from '../engines/cron';
import { isAbsent } from '../engines/fields';
import type { AlpObject, Model, Rule } from '../model';
import { getMarkerSpan, locate, relatedValue } from '../objects/locate';
import { getObjectsByType } from '../project/queries';

/** Scheduling, "The @timeline Object": exactly one of `cron` and `at`, and a valid one. The schema checks `at`. */
export const scheduledTimelines: Rule = (model, report) => {
  for (const object of getObjectsByType(model, 'timeline')) {
    const found = check(model, object);
    if (found) report(object, found);
  }
};

function check(model: Model, timeline: AlpObject): Finding | undefined {
  const { cron, at } = timeline.data;
  if (isAbsent(cron) && isAbsent(at)) {
    const message = 'A timeline needs `cron` to repeat or `at` to run once; this one has neither.';
    return finding('invalid-timeline', getMarkerSpan(timeline), message);
  }
  if (!isAbsent(cron) && !isAbsent(at)) {
    const message = 'A timeline takes `cron` to repeat or `at` to run once; this one has both. Remove one.';
    const related = [relatedValue(timeline, ['cron'], '`cron` is set here.')];
    return { ...finding('invalid-timeline', locate(timeline, 'at'), message), related };
  }
  // A value of another type, or a `${ }` that stayed as typed, has been reported.
  if (typeof cron !== 'string' || cron.includes('${')) return undefined;
  const { fault } = readCron(cron);
  if (!fault) return undefined;

  const value = locate(timeline, 'cron');
  const offset =
    model.files.get(timeline.file)?.tree.source.slice(value.start, value.end).indexOf(cron) ?? -1;
  const isPart = offset !== -1 && fault.end > fault.start && fault.end - fault.start < cron.length;
  const start = value.start + offset;
  const span = isPart ? { start: start + fault.start, end: start + fault.end } : value;
  return finding('invalid-timeline', span, fault.message);
}
