import { type KeyboardEvent, type MouseEvent, memo, useLayoutEffect, useRef } from 'react';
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
const PAGE = 16;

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

  // The list handles its items' clicks, so that an item is drawn again only when it changes.
  function onClick({ target }: MouseEvent): void {
    const item = target instanceof Element && target.closest(`.${styles.event}`)?.parentElement;
    if (item) onSeek(Number(item.dataset.event));
  }

  return (
    <div ref={scroller} className={styles.log}>
      {total === 0 && <p className={styles.note}>Nothing can start.</p>}
      {first > 0 && (
        <Button size="small" tabIndex={-1} className={styles.more} onClick={() => seekAndFocus(first - 1)}>
          {count(first, 'earlier event')}
        </Button>
      )}
      <ol aria-label="Events" start={first + 1} onKeyDown={onKeyDown} onClick={onClick}>
        {Array.from({ length: end - first }, (_, at) => {
          const index = first + at;
          const event = getItem(timeline.events, index);
          return (
            event && (
              <EventItem
                key={index}
                index={index}
                event={event}
                isShown={index === shown}
                isCurrent={index === current}
                isAhead={index > current}
                isRelated={selectedRow >= 0 && event.row === selectedRow}
              />
            )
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

interface EventItemProps {
  index: number;
  event: SimulationEvent;
  isShown: boolean;
  isCurrent: boolean;
  isAhead: boolean;
  isRelated: boolean;
}

const EventItem = memo(function EventItem({
  index,
  event,
  isShown,
  isCurrent,
  isAhead,
  isRelated,
}: EventItemProps) {
  const tabIndex = isShown ? 0 : -1;
  return (
    <li
      data-event={index}
      data-ahead={isAhead || undefined}
      data-related={isRelated || undefined}
      aria-current={isCurrent ? 'step' : undefined}
    >
      <button type="button" className={styles.event} tabIndex={tabIndex}>
        <span className={styles.time}>{formatDuration(event.at)}</span> <StateIcon state={event.event} />
        <span className={styles.what}>
          <b>{event.subject}</b> {event.event.replace('-', ' ')}
        </span>{' '}
        <span className={styles.reason}>
          <Message text={event.reason} />
        </span>
      </button>
      <SourceLink place={event.place} tabIndex={tabIndex} />
    </li>
  );
});

export function describeEvent({ at, subject, event, reason }: SimulationEvent): string {
  return `${formatDuration(at)}: ${subject} ${event.replace('-', ' ')}. ${reason.replaceAll('`', '')}`;
}
