import { partitionPoint } from '../../core';
import type { Timeline, TimelineRow } from './timeline';

/** The part of the time axis that shows. */
export interface TimeWindow {
  from: number;
  seconds: number;
}

/** One bar, or several that are too close together to tell apart. */
export interface ShownBar {
  index: number;
  count: number;
  start: number;
  end: number;
}

/** Bars are merged when more than a few start within this share of the window. */
const MIN_BAR_SHARE = 1 / 60;
const MAX_CROWDED_BARS = 2;
const TICK_STEPS = [
  0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 21_600,
  43_200,
];
const DAY = 86_400;

/** The playhead is as far across the window as it is through the run, so that one slider both scrubs and pans. */
export function getTimeWindow(total: number, zoom: number, at: number): TimeWindow {
  return { from: at - at / zoom, seconds: (total || 1) / zoom };
}

/** Lists the round times in a window, with at most `maxSteps` steps across it. */
export function listTicks({ from, seconds }: TimeWindow, maxSteps: number): number[] {
  const least = seconds / maxSteps;
  const days = DAY * 10 ** Math.max(0, Math.floor(Math.log10(least / DAY)));
  const step = [...TICK_STEPS, days, 2 * days, 5 * days].find((size) => size >= least) ?? 10 * days;
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.floor((from + seconds) / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

/** Lists a row's bars in a window. Its cost and its length do not grow with the number of bars. */
export function listShownBars(
  { starts, ends }: Timeline,
  { firstBar, endBar }: TimelineRow,
  { from, seconds }: TimeWindow,
): ShownBar[] {
  const findBar = (isBefore: (index: number) => boolean): number =>
    firstBar + partitionPoint(endBar - firstBar, (at) => isBefore(firstBar + at));
  // The sum may fall just short of the run's end, where its last checks are.
  const last = findBar((index) => (starts[index] ?? 0) <= from + seconds * 1.001);
  const shown: ShownBar[] = [];
  for (let index = findBar((at) => (ends[at] ?? 0) < from); index < last; ) {
    const start = starts[index] ?? 0;
    // The last bar of a crowd may be a long one, so it is left for the next turn.
    const crowd = findBar((at) => (starts[at] ?? 0) < start + seconds * MIN_BAR_SHARE) - index - 1;
    const count = crowd >= MAX_CROWDED_BARS ? crowd : 1;
    const end = ends[index + count - 1] ?? 0;
    const previous = shown.at(-1);
    if (previous && count > 1 && previous.count > 1 && start - previous.end < seconds * MIN_BAR_SHARE) {
      previous.count += count;
      previous.end = end;
    } else shown.push({ index, count, start, end });
    index += count;
  }
  return shown;
}

/** Lists the indexes of the rows that are not inside a folded one. */
export function listShownRows({ depths }: Timeline, isOpen: (row: number) => boolean): number[] {
  const shown: number[] = [];
  let foldedDepth = Infinity;
  for (const [row, depth] of depths.entries()) {
    if (depth > foldedDepth) continue;
    shown.push(row);
    foldedDepth = isOpen(row) ? Infinity : depth;
  }
  return shown;
}
