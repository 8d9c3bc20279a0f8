import { Code, Focus, X } from 'lucide-react';
import type { Entry, Selection } from '../../../../lib/diagrams';
import { Button, IconButton } from '../../../_ui/button';
import { Message } from '../../../_ui/message';
import styles from './details.module.css';

interface DetailsProps {
  selection: Selection;
  onFollow(entry: Entry): void;
  onOpen(): void;
  onCentre(): void;
  onClose(): void;
}

export function Details({ selection, onFollow, onOpen, onCentre, onClose }: DetailsProps) {
  const { key, title, lines, place, verdict, lists } = selection;
  // Moves the focus to the drawing, because the pressed button is about to be removed.
  const toDrawing = (button: HTMLElement): void =>
    button.closest('[role="tabpanel"]')?.querySelector<HTMLElement>('[role="listbox"]')?.focus();
  return (
    <section aria-label="Selected node" className={styles.details}>
      <div className={styles.head}>
        <h2 title={title}>{title}</h2>
        {place && (
          <Button size="small" icon={Code} title={`${place.file}:${place.line} (Enter)`} onClick={onOpen}>
            Source
          </Button>
        )}
        <Button size="small" icon={Focus} title="Show only what is linked to it (N)" onClick={onCentre}>
          Neighbourhood
        </Button>
        <IconButton
          size="small"
          icon={X}
          label="Clear the selection"
          onClick={({ currentTarget }) => {
            toDrawing(currentTarget);
            onClose();
          }}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus. */}
      <div className={styles.content} tabIndex={0}>
        {lines.length > 0 && <p className={styles.muted}>{lines.join(' · ')}</p>}
        <p aria-live="polite">
          <Message text={verdict} />
        </p>
        {lists.map(({ title, total, entries }) => (
          <div key={`${key} ${title}`}>
            <h3>
              {title} <span className={styles.muted}>{total.toLocaleString('en-US')}</span>
            </h3>
            <ul aria-label={title}>
              {entries.map((entry) => (
                <li key={entry.key}>
                  <button
                    type="button"
                    onClick={({ currentTarget }) => {
                      toDrawing(currentTarget);
                      onFollow(entry);
                    }}
                  >
                    {entry.status?.marker && (
                      <code role="img" aria-label={entry.status.words} title={entry.status.words}>
                        {entry.status.marker}
                      </code>
                    )}{' '}
                    {entry.title} {entry.remark && <span className={styles.muted}>{entry.remark}</span>}
                  </button>
                </li>
              ))}
              {total > entries.length && (
                <li className={styles.muted}>and {(total - entries.length).toLocaleString('en-US')} more</li>
              )}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
