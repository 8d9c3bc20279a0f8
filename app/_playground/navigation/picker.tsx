import { Box, CornerDownRight, FileText } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { count } from '../../../lib/core/wording';
import type { Destinations } from '../../../lib/service/language/protocol';
import { Dialog, TextField } from '../../_ui/dialog';
import { usePlaygroundStore } from '../store/context';
import { goTo } from './commands';
import styles from './picker.module.css';

interface PickerProps {
  title: string;
  hint: string;
  query: string;
  /** Undefined until the first answer. */
  found: Destinations | undefined;
  /** False while `found` answers an earlier query. */
  isCurrent: boolean;
  failure?: string;
  onQuery(query: string): void;
}

const ICONS = { file: FileText, object: Box, line: CornerDownRight };
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

/** A field over a list of places. Arrows choose, and Enter goes there. */
export function Picker({ title, hint, query, found, isCurrent, failure, onQuery }: PickerProps) {
  const store = usePlaygroundStore();
  const id = useId();
  const [index, setIndex] = useState(0);
  const [isEntered, setEntered] = useState(false);
  const items = found?.items ?? [];
  const chosen = items[index];

  // Enter may outrun the worker, and then means the answer to come.
  useEffect(() => {
    if (!isEntered || !isCurrent) return;
    setEntered(false);
    if (chosen) queueMicrotask(() => goTo(store, chosen));
  }, [store, isEntered, isCurrent, chosen]);

  useEffect(() => {
    if (chosen) document.getElementById(`${id}${index}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, index, chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (event.nativeEvent.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) setEntered(true);
    else if (items.length > 0) setIndex((index + step + items.length) % items.length);
  }

  return (
    <Dialog title={title} onClose={() => store.getState().setDialog(undefined)}>
      <TextField
        role="combobox"
        aria-label={title}
        aria-expanded={items.length > 0}
        aria-controls={id}
        aria-activedescendant={chosen && `${id}${index}`}
        placeholder={hint}
        value={query}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          onQuery(event.target.value);
          setIndex(0);
          setEntered(false);
        }}
      />
      <div id={id} role="listbox" aria-label="Results" tabIndex={-1} className={styles.list}>
        {items.map((item, at) => {
          const { kind, label, detail, location } = item;
          const Icon = ICONS[kind];
          return (
            <button
              key={`${location.file}:${location.line}:${location.column}:${label}`}
              id={`${id}${at}`}
              type="button"
              role="option"
              aria-selected={at === index}
              tabIndex={-1}
              onClick={() => goTo(store, item)}
            >
              <Icon aria-hidden />
              <code>{label}</code> <span className={styles.detail}>{detail}</span>{' '}
              <span className={styles.where}>
                <bdi>{kind === 'file' ? location.file : `${location.file}:${location.line}`}</bdi>
              </span>
            </button>
          );
        })}
      </div>
      <output className={styles.status}>{failure ?? summaryOf(found)}</output>
    </Dialog>
  );
}

function summaryOf(found: Destinations | undefined): string {
  if (!found) return 'Searching…';
  if (found.total === 0) return 'Nothing matches.';
  const all = count(found.total, 'result');
  return found.items.length < found.total ? `The first ${found.items.length} of ${all}` : all;
}
