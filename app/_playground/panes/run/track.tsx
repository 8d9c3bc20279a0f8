import { type CSSProperties, memo } from 'react';
import { formatDuration } from '../../../../lib/alp';
import {
  type Bar,
  getBarState,
  getItem,
  listShownBars,
  type Moment,
  type Timeline,
  type TimelineRow,
  type TimeWindow,
} from '../../../../lib/views';
import { StateIcon } from './parts';
import styles from './timeline.module.css';

interface TrackProps extends TimeWindow, Moment {
  timeline: Timeline;
  row: TimelineRow;
  /** In pixels. */
  width: number;
}

export const PIXELS_PER_CHARACTER = 7;
const ICON_PIXELS = 16;
const NOTE_GAP_PIXELS = 12;
const MIN_NOTE_PIXELS = 56;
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

/** A row's bars. */
export const Track = memo(function Track({ timeline, row, width, from, seconds, at, event }: TrackProps) {
  // A bar is cut just outside the window, since at a high zoom it could be wider than a browser can draw.
  const toPixels = (time: number): number => width * Math.max(-0.05, Math.min(1.05, (time - from) / seconds));
  const bars = listShownBars(timeline, row, { from, seconds });
  const outcome = getItem(timeline.bars, row.endBar - 1)?.outcome;
  const isEnded = getBarState(timeline, row.endBar - 1, { at, event }) === 'over';
  const note = [
    isEnded && (outcome === 'skipped' || outcome === 'cancelled') && outcome,
    row.group && `∥ ${row.group}`,
  ]
    .filter(Boolean)
    .join(' ');
  const before = toPixels(bars[0]?.start ?? from) - NOTE_GAP_PIXELS;
  const after = toPixels(bars.at(-1)?.end ?? from) + NOTE_GAP_PIXELS;
  const notePixels = note.length * PIXELS_PER_CHARACTER;
  const isNoteAfter = width - after >= Math.min(before, notePixels);
  const room = isNoteAfter ? width - after : before;
  // A note that does not fit beside the bars goes into one of them, or else keeps only the sign of its group.
  const host =
    note && room < notePixels
      ? bars.find(
          ({ count, start, end }) =>
            count === 1 && toPixels(end) - toPixels(start) >= notePixels + ICON_PIXELS,
        )
      : undefined;
  const shortNote = row.group && room < Math.min(notePixels, MIN_NOTE_PIXELS) ? '∥' : note;
  return (
    <span className={styles.track}>
      {row.firstBar === row.endBar && row.kind !== 'lane' && <i>{describeAbsence(row)}</i>}
      {bars.map(({ index, count, start, end }) => {
        const left = Math.round(toPixels(start));
        const length = Math.round(toPixels(end)) - left;
        return (
          <BarShape
            key={index}
            index={index}
            bar={count === 1 || row.kind === 'lane' ? getItem(timeline.bars, index) : undefined}
            phase={getBarState(timeline, index, { at, event })}
            seconds={end - start}
            note={index === host?.index ? note : undefined}
            left={left}
            length={length}
            done={at >= end ? length + 3 : Math.max(0, Math.round(toPixels(at)) - left)}
          />
        );
      })}
      {note && !host && bars.length > 0 && (
        <span
          className={styles.note}
          title={note}
          style={{
            ...(isNoteAfter ? { left: after } : { right: width - before }),
            maxWidth: Math.max(0, room),
          }}
        >
          {shortNote}
        </span>
      )}
    </span>
  );
});

interface BarShapeProps {
  index: number;
  /** Undefined for several bars that are drawn as one. */
  bar: Bar | undefined;
  phase: ReturnType<typeof getBarState>;
  seconds: number;
  /** Shown in place of the duration. */
  note: string | undefined;
  /** These three are in whole pixels, so that most frames change few bars. */
  left: number;
  length: number;
  done: number;
}

const BarShape = memo(function BarShape({
  index,
  bar,
  phase,
  seconds,
  note,
  left,
  length,
  done,
}: BarShapeProps) {
  const style = { left, width: length, '--done': `${done}px` } as CSSProperties;
  if (!bar)
    return (
      <span className={styles.bar} style={style} data-kind="crowd" title="Zoom in to tell these apart" />
    );
  const outcome = phase === 'over' ? bar.outcome : undefined;
  const isPoint = seconds === 0 && bar.outcome !== undefined;
  const duration = formatDuration(seconds);
  const isThin = bar.kind === 'busy' || bar.kind === 'stage';
  const fits = length >= duration.length * PIXELS_PER_CHARACTER + (bar.outcome ? ICON_PIXELS : 0) + 12;
  return (
    <span
      className={isPoint ? styles.point : styles.bar}
      style={isPoint ? { left } : style}
      title={[describeBar(bar), bar.outcome, !isPoint && duration].filter(Boolean).join(', ')}
      data-bar={index}
      data-kind={bar.kind}
      data-phase={phase}
      data-state={outcome}
    >
      {outcome && (isPoint || length >= ICON_PIXELS / 2) && <StateIcon state={outcome} />}
      {(note || (fits && !isThin)) && <span>{note ?? duration}</span>}
    </span>
  );
});

export function describeBar({ kind, round }: Bar): string {
  return round === undefined || kind === 'not-run' ? BAR_NAMES[kind] : `${BAR_NAMES[kind]} ${round}`;
}

export function describeAbsence({ holdUp }: TimelineRow): string {
  return holdUp ?? 'not reached';
}
