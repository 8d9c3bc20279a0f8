import { toObjectLink } from '../../alp/engines/places';
import type { Snapshot } from '../../analysis';
import { onDemand, parseInstant } from '../../core';
import { type ChoiceQuery, chooseObject } from './choice';

const RUNS = 10;
const loadCron = onDemand(() => import('../../alp/engines/timeline'));

/** A timeline's runs after the time on the clock, if that is set. Undefined when the tree has no timeline. */
export async function tryTimeline({ analysis: { model }, settings }: Snapshot, query: ChoiceQuery) {
  const found = chooseObject(model, 'timeline', query);
  if (!found) return undefined;
  const { object, choice } = found;
  const { cron, at } = object.data;
  const schedule = [cron, at].filter((value) => typeof value === 'string').join(', ');
  const after = parseInstant(settings.now ?? '');
  // Nothing else needs the cron library, so it is downloaded only when there is a time to count from.
  const next = after === undefined ? undefined : (await loadCron()).nextRuns(object, after, RUNS);
  return { timelines: choice, timeline: toObjectLink(model, object), schedule, next };
}
