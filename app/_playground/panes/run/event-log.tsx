import { type KeyboardEvent, memo, useLayoutEffect, useRef } from 'react';
import { formatDuration, type SimulationEvent } from '../../../../lib/alp';
import { count } from '../../../../lib/core';
import { getItem, type Timeline } from '../../../../lib/views';
import { Button } from '../../../_ui/button';
import { Message } from '../../../_ui/message';
import { rowAfterKey } from '../../rows/row-keys';
import styles from './details.module.css';
import { SourceLink, StateIcon } from './parts';

interface EventLogProps {
  timeline: Timeline;
  /** The latest event to have happened. */
  current: number;
  /** The event to scroll to, which is also the list's Tab stop. */
  shown: number;
  selectedRow: number;
  onSeek(event: number): void;
}

/** Reasons wrap, so rows differ in height. The log holds the page of the shown event and one on either side. */
const PAGE = 20;

export function EventLog({ timeline, current, shown, selectedRow, onSeek }: EventLogProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const isKeyed = useRef(false);
  const total = timeline.events.length;
  const first = Math.max(0, Math.min((Math.floor(shown / PAGE) - 1) * PAGE, total - 3 * PAGE));
  const end = Math.min(total, first + 3 * PAGE);

  // `scrollIntoView` would also scroll the page around a lesson or an embed.
  useLayoutEffect(() => {
    const list = scroller.current;
    const item = list?.querySelector<HTMLElement>(`[data-event="${shown}"]`);
    if (!list || !item) return;
    const bottom = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, bottom));
    if (isKeyed.current) item.querySelector('button')?.focus({ preventScroll: true });
    isKeyed.current = false;
  }, [shown]);

  function seekAndFocus(event: number): void {
    isKeyed.current = event !== shown;
    onSeek(event);
  }

  function onKeyDown(key: KeyboardEvent): void {
    const next = rowAfterKey(key, shown, total, PAGE);
    if (next === undefined) return;
    key.preventDefault();
    seekAndFocus(next);
  }

  return (
    <div ref={scroller} className={styles.log}>
      {total === 0 && <p className={styles.note}>Nothing can start.</p>}
      {first > 0 && (
        <Button size="small" tabIndex={-1} className={styles.more} onClick={() => seekAndFocus(first - 1)}>
          {count(first, 'earlier event')}
        </Button>
      )}
      <ol aria-label="Events" start={first + 1} onKeyDown={onKeyDown}>
        {Array.from({ length: end - first }, (_, at) => {
          const index = first + at;
          const event = getItem(timeline.events, index);
          if (!event) return null;
          const tabIndex = index === shown ? 0 : -1;
          return (
            <li
              key={index}
              data-event={index}
              data-ahead={index > current || undefined}
              data-related={(selectedRow >= 0 && event.row === selectedRow) || undefined}
              aria-current={index === current ? 'step' : undefined}
            >
              <button
                type="button"
                className={styles.event}
                tabIndex={tabIndex}
                onClick={() => onSeek(index)}
              >
                <EventText event={event} />
              </button>
              <SourceLink place={event.place} tabIndex={tabIndex} />
            </li>
          );
        })}
      </ol>
      {end < total && (
        <Button size="small" tabIndex={-1} className={styles.more} onClick={() => seekAndFocus(end)}>
          {count(total - end, 'later event')}
        </Button>
      )}
    </div>
  );
}

const EventText = memo(function EventText({ event }: { event: SimulationEvent }) {
  return (
    <>
      <span className={styles.time}>{formatDuration(event.at)}</span> <StateIcon state={event.event} />
      <span className={styles.what}>
        <b>{event.subject}</b> {event.event.replace('-', ' ')}
      </span>{' '}
      <span className={styles.reason}>
        <Message text={event.reason} />
      </span>
    </>
  );
});

export function describeEvent({ at, subject, event, reason }: SimulationEvent): string {
  return `${formatDuration(at)}: ${subject} ${event.replace('-', ' ')}. ${reason.replaceAll('`', '')}`;
}
