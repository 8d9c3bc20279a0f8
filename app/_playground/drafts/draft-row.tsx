import { Download, Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { baseName, count, printable } from '../../../lib/core';
import { Button, IconButton } from '../../_ui/button';
import { TextField } from '../../_ui/dialog';
import styles from '../sharing/dialogs.module.css';
import type { DraftSummary } from './list';

interface DraftRowProps {
  draft: DraftSummary;
  isOpen: boolean;
  onOpen(): void;
  onDownload(): void;
  onName(name: string): void;
  onDelete(): void;
}

type Question = 'name' | 'delete';

const MAX_NAME_LENGTH = 80;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function DraftRow({ draft, isOpen, onOpen, onDownload, onName, onDelete }: DraftRowProps) {
  // When a prompt closes, the button that opened it gets the focus back.
  const [{ asking, answered }, setQuestion] = useState<{ asking?: Question; answered?: Question }>({});
  const { name, fileCount, active, excerpt, disk, editedAt } = draft;
  const close = () => setQuestion({ answered: asking });

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // Otherwise the whole dialog closes.
    event.preventDefault();
    close();
  }

  if (asking) {
    const submit = (form: FormData) => {
      if (asking === 'name') onName(String(form.get('name')).trim());
      else onDelete();
      close();
    };
    return (
      <li>
        <form className={styles.question} action={submit} onKeyDown={closeOnEscape}>
          {asking === 'name' ? (
            <TextField
              autoFocus
              name="name"
              aria-label="Name"
              maxLength={MAX_NAME_LENGTH}
              defaultValue={name}
              onFocus={(event) => event.target.select()}
            />
          ) : (
            <span>Delete “{name}” for good?</span>
          )}
          <Button variant="outline" autoFocus={asking === 'delete'} onClick={close}>
            Cancel
          </Button>
          <Button variant="primary" type="submit">
            {asking === 'name' ? 'Save' : 'Delete'}
          </Button>
        </form>
      </li>
    );
  }

  const details = [
    isOpen && 'Open now',
    count(fileCount, 'file'),
    active && baseName(active),
    WHEN.format(editedAt),
  ];
  return (
    <li className={styles.row}>
      <button type="button" className={styles.choice} aria-current={isOpen} onClick={onOpen}>
        <span>
          {name} <small>{details.filter(Boolean).join(' · ')}</small>
          {disk && (
            <small>
              Folder {printable(disk.folder)} ·{' '}
              {disk.unsaved > 0 ? <b>{count(disk.unsaved, 'unsaved change')}</b> : 'no unsaved changes'}
            </small>
          )}
          {excerpt && (
            <small>
              <code>{printable(excerpt)}</code>
            </small>
          )}
        </span>
      </button>
      <IconButton
        icon={Pencil}
        label={`Rename ${name}`}
        autoFocus={answered === 'name'}
        onClick={() => setQuestion({ asking: 'name' })}
      />
      <IconButton icon={Download} label={`Download ${name} as a zip`} onClick={onDownload} />
      <IconButton
        icon={Trash2}
        label={`Delete ${name}`}
        autoFocus={answered === 'delete'}
        onClick={() => setQuestion({ asking: 'delete' })}
      />
    </li>
  );
}
