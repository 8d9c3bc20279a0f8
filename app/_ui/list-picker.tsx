import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { count } from '../../lib/core';
import { Dialog, TextField } from './dialog';
import styles from './list-picker.module.css';

export interface Found<Item> {
  items: readonly Item[];
  /** How many match, with those that are not listed. */
  total: number;
}

export interface PickerProps<Item> {
  title: string;
  hint: string;
  query: string;
  /** Undefined until the first answer. */
  found: Found<Item> | undefined;
  /** False while `found` answers an earlier query. */
  isCurrent: boolean;
  failure?: string;
  onQuery(query: string): void;
}

interface ListPickerProps<Item> extends PickerProps<Item> {
  renderItem(item: Item): ReactNode;
  onChoose(item: Item): void;
  onClose(): void;
}

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

/** A field over a list of results. Arrows move through them, and Enter chooses. */
export function ListPicker<Item>(props: ListPickerProps<Item>) {
  const { title, hint, query, found, isCurrent, failure, onQuery, renderItem, onChoose, onClose } = props;
  const id = useId();
  const [index, setIndex] = useState(0);
  const [isEntered, setEntered] = useState(false);
  const items = found?.items ?? [];
  const chosen = items[index];

  const choose = useEffectEvent(onChoose);

  // If Enter is pressed before the results arrive, the choice is made when they do.
  useEffect(() => {
    if (!isEntered || !isCurrent) return;
    setEntered(false);
    if (chosen) queueMicrotask(() => choose(chosen));
  }, [isEntered, isCurrent, chosen]);

  useEffect(() => {
    if (chosen) document.getElementById(`${id}${index}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, index, chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (step === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (step === undefined) setEntered(true);
    else if (items.length > 0) setIndex((index + step + items.length) % items.length);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <TextField
        role="combobox"
        aria-label={title}
        aria-expanded={items.length > 0}
        aria-controls={id}
        aria-activedescendant={chosen && `${id}${index}`}
        placeholder={hint}
        value={query}
        onKeyDown={onKeyDown}
        onText={(text) => {
          onQuery(text);
          setIndex(0);
          setEntered(false);
        }}
      />
      <div id={id} role="listbox" aria-label="Results" tabIndex={-1} className={styles.list}>
        {items.map((item, at) => (
          <button
            key={at}
            id={`${id}${at}`}
            type="button"
            role="option"
            aria-selected={at === index}
            tabIndex={-1}
            onClick={() => onChoose(item)}
          >
            {renderItem(item)}
          </button>
        ))}
      </div>
      <output className={styles.status}>{failure ?? describeResults(found)}</output>
    </Dialog>
  );
}

function describeResults(found: Found<unknown> | undefined): string {
  if (!found) return 'Searching…';
  if (found.total === 0) return 'Nothing matches.';
  const all = count(found.total, 'result');
  return found.items.length < found.total ? `The first ${found.items.length} of ${all}` : all;
}
