import { partitionPoint } from '../../core';
import { getItem } from './paged-list';
import type { Bar, Timeline, TimelineRow } from './timeline';

/** A point in a run. Several events may share a time, so it also says which is the latest to have happened. */
export interface Moment {
  at: number;
  event: number;
}

export type RowState = NonNullable<Bar['outcome']> | 'running' | 'waiting' | 'pending';

/** The last event at or before a time, or -1. */
export function findEventAt({ times }: Timeline, at: number): number {
  return partitionPoint(times.length, (index) => (times[index] ?? 0) <= at) - 1;
}

export function getBarState(
  timeline: Timeline,
  index: number,
  { at, event }: Moment,
): 'ahead' | 'open' | 'over' {
  const bar = getItem(timeline.bars, index);
  // A wait for an agent or a group is explained by the start that ends it, so only the clock tells when it begins.
  const opening = bar?.kind === 'agent-wait' || bar?.kind === 'group-wait' ? undefined : bar?.events[0];
  if ((timeline.starts[index] ?? 0) > at || (opening ?? -1) > event) return 'ahead';
  const closing = bar?.outcome && bar.events.at(-1);
  return (timeline.ends[index] ?? 0) > at || (closing ?? -1) > event ? 'open' : 'over';
}

/** What a row is doing at a moment, and the latest of its bars to have begun. */
export function getRowState(
  timeline: Timeline,
  { firstBar, endBar }: TimelineRow,
  moment: Moment,
): { state: RowState; bar?: Bar } {
  const begun = partitionPoint(
    endBar - firstBar,
    (at) => getBarState(timeline, firstBar + at, moment) !== 'ahead',
  );
  const index = firstBar + begun - 1;
  const bar = begun > 0 ? getItem(timeline.bars, index) : undefined;
  if (!bar) return { state: 'pending' };
  const isOver = getBarState(timeline, index, moment) === 'over';
  if (isOver && bar.outcome) return { state: bar.outcome, bar };
  if (bar.kind.endsWith('-wait')) return { state: 'waiting', bar };
  return { state: isOver ? 'succeeded' : 'running', bar };
}
