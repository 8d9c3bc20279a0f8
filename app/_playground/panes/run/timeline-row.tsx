import { Bot, ChevronDown, ChevronRight, Zap } from 'lucide-react';
import type { CSSProperties } from 'react';
import { formatDuration } from '../../../../lib/alp';
import {
  type Bar,
  getBarState,
  getItem,
  getRowState,
  listShownBars,
  type Moment,
  type PlayedRun,
  type TimelineRow,
  type TimeWindow,
} from '../../../../lib/views';
import { StateIcon } from './parts';
import styles from './timeline.module.css';
import { describeTimes, type Times } from './use-failures';

interface RowProps {
  run: PlayedRun;
  row: TimelineRow;
  moment: Moment;
  /** How often it is set to fail. */
  times: Times;
}

const BAR_NAMES: Record<Bar['kind'], string> = {
  attempt: 'attempt',
  iteration: 'iteration',
  stage: 'iteration',
  check: 'iteration',
  busy: 'busy',
  'not-run': 'not run',
  'retry-wait': 'wait for retry',
  'agent-wait': 'wait for its agent',
  'group-wait': 'wait for a group',
};

export function RowLabel({ run, row, moment, times, isOpen }: RowProps & { isOpen: boolean | undefined }) {
  const Arrow = isOpen ? ChevronDown : ChevronRight;
  return (
    <span className={styles.label} title={row.group ? `${row.name}, in the group ${row.group}` : row.name}>
      <span className={styles.twisty} data-twisty>
        {isOpen !== undefined && <Arrow aria-hidden />}
      </span>
      {row.kind === 'lane' ? (
        <Bot aria-hidden />
      ) : (
        <StateIcon state={getRowState(run.timeline, row, moment).state} />
      )}
      <span className={styles.name}>{row.name}</span>
      {times !== 0 && (
        <span className={styles.failure}>
          <Zap aria-hidden />
          {times === 'always' ? '∞' : times}
        </span>
      )}
    </span>
  );
}

export function Track({ run, row, moment, window }: RowProps & { window: TimeWindow }) {
  const { timeline } = run;
  // A bar is cut just outside the window, since at a high zoom it could be wider than a browser can draw.
  const toShare = (time: number): number =>
    Math.max(-0.01, Math.min(1.01, (time - window.from) / window.seconds));
  return (
    <span className={styles.track}>
      {row.firstBar === row.endBar && row.kind !== 'lane' && <i>{describeAbsence(row)}</i>}
      {listShownBars(timeline, row, window).map(({ index, count, start, end }) => {
        const [left, right] = [toShare(start), toShare(end)];
        const done = right > left ? (toShare(moment.at) - left) / (right - left) : 0;
        const style = {
          left: `${100 * left}%`,
          width: `${100 * (right - left)}%`,
          '--done': `${100 * Math.max(0, Math.min(1, done))}%`,
        } as CSSProperties;
        const bar = count === 1 ? getItem(timeline.bars, index) : undefined;
        if (!bar) {
          const kind = row.kind === 'lane' ? 'busy' : 'crowd';
          return (
            <span
              key={index}
              className={styles.bar}
              style={style}
              data-kind={kind}
              title="Zoom in to tell these apart"
            />
          );
        }
        const phase = getBarState(timeline, index, moment);
        const outcome = phase === 'over' ? bar.outcome : undefined;
        const isPoint = start === end && bar.outcome !== undefined;
        const isWork = bar.kind === 'attempt' || bar.kind === 'iteration';
        const length = formatDuration(end - start);
        return (
          <span
            key={index}
            className={isPoint ? styles.point : styles.bar}
            style={isPoint ? { left: style.left } : style}
            title={[describeBar(bar), bar.outcome, !isPoint && length].filter(Boolean).join(', ')}
            data-bar={index}
            data-kind={bar.kind}
            data-phase={phase}
            data-state={outcome}
          >
            {outcome && <StateIcon state={outcome} />}
            {!isPoint && (isWork || bar.kind.endsWith('-wait')) && (
              <span>{isWork && row.group ? `${length} ∥ ${row.group}` : length}</span>
            )}
          </span>
        );
      })}
    </span>
  );
}

/** What a screen reader says of a row. */
export function describeRow({ run, row, moment, times }: RowProps): string {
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

function describeBar({ kind, round }: Bar): string {
  return round === undefined || kind === 'not-run' ? BAR_NAMES[kind] : `${BAR_NAMES[kind]} ${round}`;
}

function describeAbsence({ holdUp }: TimelineRow): string {
  return holdUp ?? 'not reached';
}
