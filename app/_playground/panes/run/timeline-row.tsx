import { Bot, ChevronDown, ChevronRight, Zap } from 'lucide-react';
import { memo } from 'react';
import { formatDuration } from '../../../../lib/alp';
import {
  getItem,
  getRowState,
  type Moment,
  type PlayedRun,
  type RowState,
  type Timeline,
  type TimelineRow,
} from '../../../../lib/views';
import { StateIcon } from './parts';
import styles from './timeline.module.css';
import { describeAbsence, describeBar, PIXELS_PER_CHARACTER } from './track';
import { describeTimes, type Times } from './use-failures';

interface RowLabelProps {
  row: TimelineRow;
  state: RowState;
  times: Times;
  isOpen: boolean | undefined;
  isBottleneck: boolean;
}

export const RowLabel = memo(function RowLabel({ row, state, times, isOpen, isBottleneck }: RowLabelProps) {
  const Arrow = isOpen ? ChevronDown : ChevronRight;
  // A stage neither succeeds nor fails.
  const shown = row.kind === 'stage' && state !== 'running' ? 'pending' : state;
  return (
    <span className={styles.label} title={isBottleneck ? `${row.name}, the bottleneck` : row.name}>
      <span className={styles.twisty} data-twisty={isOpen === undefined ? undefined : ''}>
        {isOpen !== undefined && <Arrow aria-hidden />}
      </span>
      {row.kind === 'lane' ? <Bot aria-hidden /> : <StateIcon state={shown} />}
      <span className={styles.name}>{row.name}</span>
      {isBottleneck && <StateIcon state="waiting" />}
      {times !== 0 && (
        <span className={styles.failure}>
          <Zap aria-hidden />
          {times === 'always' ? '∞' : times}
        </span>
      )}
    </span>
  );
});

const MAX_MEASURED_ROWS = 200;
/** A label's indent, icon and gaps, with room for a failure's mark so that setting one does not move the bars. */
const LABEL_PIXELS = 76;
const NESTED_INDENT_PIXELS = 11;

/** Estimates the width, in pixels, at which the labels of the first rows are whole. */
export function estimateLabelWidth({ rows, depths }: Timeline): number {
  const widths = Array.from({ length: Math.min(rows.length, MAX_MEASURED_ROWS) }, (_, index) => {
    const indent = depths[index] === 2 ? NESTED_INDENT_PIXELS : 0;
    return indent + (getItem(rows, index)?.name.length ?? 0) * PIXELS_PER_CHARACTER;
  });
  return LABEL_PIXELS + Math.max(0, ...widths);
}

/** What a screen reader says of a row. */
export function describeRow(run: PlayedRun, row: TimelineRow, moment: Moment, times: Times): string {
  const { state, bar } = getRowState(run.timeline, row, moment);
  if (row.kind === 'lane') return `${row.name}: ${state === 'running' ? 'busy' : 'idle'}`;
  const { starts, ends } = run.timeline;
  const facts =
    row.firstBar === row.endBar
      ? [describeAbsence(row)]
      : [
          state,
          bar?.round !== undefined && describeBar(bar),
          `from ${formatDuration(starts[row.firstBar] ?? 0)} to ${formatDuration(ends[row.endBar - 1] ?? 0)}`,
        ];
  const settings = [
    row.group && `in the group ${row.group}`,
    times !== 0 && `set to fail ${describeTimes(times)}`,
  ];
  return `${row.name}, ${row.kind}: ${[...facts, ...settings].filter(Boolean).join(', ')}`;
}
