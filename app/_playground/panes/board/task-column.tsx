import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type KeyboardEvent, useEffect, useId, useRef } from 'react';
import type { Card, Column, TaskStatus } from '../../../../lib/aegis';
import { classes } from '../../../_ui/classes';
import { rowAfterKey } from '../../rows/row-keys';
import styles from './board.module.css';
import { TaskCard } from './task-card';

export const COLUMN_NAMES: Readonly<Record<TaskStatus, string>> = {
  planned: 'Planned',
  active: 'Active',
  hold: 'Hold',
  completed: 'Completed',
};

const PAGE = 4;

interface TaskColumnProps extends Column {
  /** The file of the board's chosen card, which may be in another column. */
  chosen: string | undefined;
  /** A new object whenever the column should take focus. */
  focusRequest: object | undefined;
  /** The props that make the column a drop target. */
  target: ComponentProps<'div'>;
  cardProps(card: Card): ComponentProps<'div'>;
  onChoose(card: Card): void;
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
}

/** A virtualised list of cards, each measured because titles wrap. Focus stays on the list. */
export function TaskColumn(props: TaskColumnProps) {
  const { status, cards, chosen, focusRequest, target, cardProps, onChoose, onKeyDown } = props;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const active = cards.findIndex(({ file }) => file === chosen);
  const virtualizer = useVirtualizer({
    count: cards.length,
    getScrollElement: () => list.current,
    getItemKey: (index) => cards[index]?.file ?? index,
    estimateSize: () => 52,
    gap: 6,
    overscan: 4,
  });
  useEffect(() => {
    if (active >= 0) virtualizer.scrollToIndex(active);
  }, [active, virtualizer]);
  useEffect(() => {
    if (focusRequest) list.current?.focus();
  }, [focusRequest]);

  function navigate(event: KeyboardEvent<HTMLElement>): void {
    const card = cards[rowAfterKey(event, active, cards.length, PAGE) ?? -1];
    if (card) {
      event.preventDefault();
      onChoose(card);
    } else {
      onKeyDown(event);
    }
  }

  const items = virtualizer.getVirtualItems();
  return (
    <div className={styles.column} {...target}>
      <h2>
        <span id={id}>{COLUMN_NAMES[status]}</span> <span>{cards.length.toLocaleString('en-US')}</span>
      </h2>
      <div
        ref={list}
        role="listbox"
        aria-labelledby={id}
        aria-activedescendant={items.some(({ index }) => index === active) ? `${id}${active}` : undefined}
        tabIndex={0}
        className={styles.cards}
        onKeyDown={navigate}
      >
        <div role="none" className={styles.space} style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, key, start }) => {
            const card = cards[index];
            if (!card) return null;
            const option: ComponentProps<'div'> = {
              role: 'option',
              'aria-selected': index === active,
              'aria-posinset': index + 1,
              'aria-setsize': cards.length,
              className: classes(styles.card, index === active && styles.chosen),
              style: { top: start },
              ...cardProps(card),
            };
            return (
              <div
                key={key}
                id={`${id}${index}`}
                data-index={index}
                ref={virtualizer.measureElement}
                {...option}
              >
                <TaskCard card={card} status={status} />
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
