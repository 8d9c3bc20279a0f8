import { useId, useState } from 'react';
import { count } from '../../../../lib/core';
import { getItem, type PlayedRun } from '../../../../lib/views';
import { Tabs } from '../../../_ui/tabs';
import { describeEvent, EventLog } from './event-log';
import { FailureEditor } from './failure-editor';
import { Outcome } from './outcome';
import styles from './run.module.css';
import { Summary } from './summary';
import { TimelineView } from './timeline-view';
import { Transport } from './transport';
import { useFailures } from './use-failures';
import { usePlayback } from './use-playback';
import { useRowInView } from './use-row-in-view';

interface PlayerProps {
  run: PlayedRun;
  fail: readonly string[];
  setFail(fail: readonly string[]): void;
}

/** One run: its outcome, its timeline and its events, which share a playhead and a selected row. */
export function Player({ run, fail, setFail }: PlayerProps) {
  const { timeline } = run;
  const panelId = useId();
  const playback = usePlayback(run);
  const [selectedKey, setSelectedKey] = useState<string>();
  // The event of the bar that was clicked. The log shows it until the playhead moves.
  const [picked, setPicked] = useState<{ event: number; during: number }>();
  const [chosenTab, setTab] = useState<string>();
  const failures = useFailures(run, fail, (next) => {
    setFail(next);
    setPicked(undefined);
    playback.seek(Infinity);
  });
  const player = useRowInView(selectedKey, run.failures.length);
  if (picked && picked.during !== playback.event) setPicked(undefined);

  const selected = selectedKey === undefined ? -1 : timeline.keys.indexOf(selectedKey);
  const hasSummary = run.project || run.task || run.holdUps.total + run.caveats.total > 0;
  const opensOnSummary = run.target.kind !== 'workflow' || run.status === 'stalled';
  const tab =
    (hasSummary && (chosenTab ?? (opensOnSummary && playback.isAtEnd && !picked && 'summary'))) || 'events';
  const tabs = [
    { id: 'events', label: count(timeline.events.length, 'event'), controls: panelId },
    ...(hasSummary ? [{ id: 'summary', label: run.task ? 'Report' : 'Summary', controls: panelId }] : []),
  ];
  const row = getItem(timeline.rows, selected);
  const current = getItem(timeline.events, playback.event);

  function select(row: number, event: number | undefined): void {
    setSelectedKey(timeline.keys[row]);
    setPicked(event === undefined ? undefined : { event, during: playback.event });
  }

  return (
    <div ref={player} className={styles.player}>
      <div className={styles.stage}>
        <Outcome run={run} failures={failures} />
        <Transport run={run} playback={playback} />
        <TimelineView
          run={run}
          playback={playback}
          failures={failures}
          selected={selected}
          onSelect={select}
        />
        {row?.names && <FailureEditor row={row} failures={failures} />}
      </div>
      <div className={styles.details} data-under-editor={row?.names && ''}>
        <Tabs
          label="Details of the run"
          className={styles.tabs}
          tabs={tabs}
          selected={tab}
          onSelect={setTab}
        />
        <div
          id={panelId}
          role="tabpanel"
          aria-label={tab === 'events' ? 'Events' : 'Summary'}
          className={styles.panel}
        >
          {tab === 'events' ? (
            <EventLog
              timeline={timeline}
              current={playback.loggedEvent}
              shown={Math.min(picked?.event ?? playback.loggedEvent, timeline.events.length - 1)}
              selectedRow={selected}
              onSeek={(event) => {
                setTab('events');
                setPicked(undefined);
                playback.seekEvent(event);
              }}
            />
          ) : (
            <Summary run={run} />
          )}
        </div>
      </div>
      <output className="visually-hidden">
        {current && !playback.isPlaying && !playback.isAtEnd && describeEvent(current)}
      </output>
    </div>
  );
}
