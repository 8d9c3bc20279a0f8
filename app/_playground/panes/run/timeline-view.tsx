import { type CSSProperties, type KeyboardEvent, type MouseEvent, useMemo, useState } from 'react';
import {
  clampMoment,
  getItem,
  getRowState,
  getTimeWindow,
  listShownRows,
  type PlayedRun,
  type TimelineRow,
} from '../../../../lib/views';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { treeAction } from '../../rows/row-keys';
import { RowList } from '../../rows/row-list';
import { usePlayground } from '../../store/context';
import { Axis } from './axis';
import { useShowEditor } from './parts';
import styles from './timeline.module.css';
import { describeRow, estimateLabelWidth, RowLabel } from './timeline-row';
import { Track } from './track';
import type { FailureControls } from './use-failures';
import { useGestures } from './use-gestures';
import type { Playback } from './use-playback';

interface TimelineViewProps {
  run: PlayedRun;
  playback: Playback;
  failures: FailureControls;
  /** The index of the selected row, or -1. */
  selected: number;
  onSelect(row: number, event: number | undefined): void;
}

/** With more rows than these, tasks start folded, and then lanes do. */
const MAX_ROWS_WITH_CHECKS = 14;
const MAX_ROWS_WITH_OPEN_LANES = 200;

export function TimelineView({ run, playback, failures, selected, onSelect }: TimelineViewProps) {
  const { timeline } = run;
  const { keys, depths } = timeline;
  const reveal = usePlayground((state) => state.reveal);
  const showEditor = useShowEditor();
  const [range, setRange] = useState(INITIAL_ROW_RANGE);
  const [width, setWidth] = useState(0);
  const [folds, setFolds] = useState<ReadonlyMap<string | undefined, boolean>>(new Map());
  // This is decided once, so that an edit does not fold the rows that are being watched.
  const [openDepth] = useState(() => {
    if (run.task || keys.length <= MAX_ROWS_WITH_CHECKS) return 2;
    return keys.length > MAX_ROWS_WITH_OPEN_LANES && depths.lastIndexOf(0) > 0 ? 0 : 1;
  });
  const isOpen = (index: number): boolean | undefined => {
    const depth = depths[index] ?? 0;
    return (depths[index + 1] ?? 0) > depth ? (folds.get(keys[index]) ?? depth < openDepth) : undefined;
  };
  const shown = useMemo(() => listShownRows(timeline, (index) => isOpen(index) !== false), [timeline, folds]);
  const labelWidth = useMemo(() => estimateLabelWidth(timeline), [timeline]);
  const active = shown.indexOf(selected);
  const window = getTimeWindow(run.seconds, playback.zoom, playback.at);
  const gestures = useGestures(run.seconds, playback);
  const currentRow = playback.isAtEnd ? undefined : getItem(timeline.events, playback.event)?.row;

  const toggle = (index: number): void => setFolds(new Map(folds).set(keys[index], !isOpen(index)));

  function select(index: number | undefined, bar?: number): void {
    const row = getItem(timeline.rows, index ?? -1);
    if (index === undefined || !row) return;
    const told = bar === undefined ? getRowState(timeline, row, playback).bar : getItem(timeline.bars, bar);
    onSelect(index, told?.events.at(-1));
    if (row.place) reveal(row.place, { focus: false });
  }

  function goToSource({ place }: TimelineRow): void {
    if (!place) return;
    showEditor();
    reveal(place);
  }

  function onClick({ target }: MouseEvent, index: number): void {
    if (!(target instanceof Element)) return;
    if (depths[index] === 0 || target.closest('[data-twisty]')) {
      toggle(index);
      onSelect(index, undefined);
      return;
    }
    const bar = target.closest<HTMLElement>('[data-bar]')?.dataset.bar;
    select(index, bar === undefined ? undefined : Number(bar));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = getItem(timeline.rows, selected);
    const times = row ? failures.getTimes(row) : 0;
    const { zoom, setZoom } = playback;
    const actions: Record<string, () => unknown> = {
      ' ': playback.toggle,
      '+': () => setZoom(zoom * 2),
      '=': () => setZoom(zoom * 2),
      '-': () => setZoom(zoom / 2),
      '0': () => setZoom(1),
      enter: () => row && goToSource(row),
      f: () => row?.names && failures.setTimes(row, times === 'always' ? 1 : times + 1),
      a: () => row?.names && failures.setTimes(row, times === 'always' ? 0 : 'always'),
      delete: () => row?.names && failures.setTimes(row, 0),
      backspace: () => row?.names && failures.setTimes(row, 0),
      toggle: () => toggle(selected),
      child: () => select(selected + 1),
      parent: () => select(depths.lastIndexOf((depths[selected] ?? 0) - 1, selected)),
    };
    const action = actions[treeAction(event.key, isOpen(selected)) ?? event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  const first = Math.min(range.first, Math.max(0, shown.length - 1));
  const style = { '--rows': shown.length, '--whole-label-width': `${labelWidth}px` } as CSSProperties;
  return (
    <div className={styles.timeline} style={style} {...gestures}>
      <Axis run={run} playback={playback} window={window} width={width} onWidth={setWidth} />
      <RowList
        role="tree"
        aria-label="Timeline"
        aria-keyshortcuts="F A Delete Space"
        className={styles.rows}
        window={{ total: shown.length, first, rows: shown.slice(first, first + range.count) }}
        active={active < 0 ? undefined : active}
        onRowRange={setRange}
        onActive={(at) => select(shown[at])}
        onKeyDown={onKeyDown}
        rowProps={(index) => {
          const row = getItem(timeline.rows, index);
          if (!row) return {};
          const times = row.names ? failures.getTimes(row) : 0;
          const moment = clampMoment(timeline, row, playback);
          return {
            className: styles.row,
            'aria-level': (depths[index] ?? 0) + 1,
            'aria-expanded': isOpen(index),
            'aria-label': describeRow(run, row, moment, times),
            'data-kind': row.kind,
            'data-current': index === currentRow || undefined,
            onClick: (event) => onClick(event, index),
            children: (
              <>
                <RowLabel
                  row={row}
                  state={getRowState(timeline, row, moment).state}
                  times={times}
                  isOpen={isOpen(index)}
                  isBottleneck={row.kind === 'lane' && row.name === run.project?.bottleneck}
                />
                <Track timeline={timeline} row={row} width={width} {...window} {...moment} />
              </>
            ),
          };
        }}
      />
    </div>
  );
}
