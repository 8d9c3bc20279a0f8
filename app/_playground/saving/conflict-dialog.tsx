import { useState } from 'react';
import { count } from '../../../lib/core';
import type { Conflict } from '../../../lib/files';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { useCloseOnReplace } from '../store/use-close-on-replace';
import { ConflictChoice, type Side } from './conflict-choice';
import styles from './conflict-dialog.module.css';

/** The rest are asked about next. */
const MAX_SHOWN = 50;

interface ConflictDialogProps {
  conflicts: readonly Conflict[];
  /** `yielded` holds the paths for which the disk's version was chosen. */
  onResolve(answered: readonly Conflict[], yielded: ReadonlySet<string>): void;
  onClose(): void;
}

export function ConflictDialog({ conflicts, onResolve, onClose }: ConflictDialogProps) {
  const shown = conflicts.slice(0, MAX_SHOWN);
  const [choices, setChoices] = useState<ReadonlyMap<string, Side>>(new Map());
  const chooseAll = (side: Side) => setChoices(new Map(shown.map(({ path }) => [path, side])));
  const yielded = [...choices].flatMap(([path, side]) => (side === 'theirs' ? [path] : []));
  useCloseOnReplace(onClose);
  return (
    <Dialog title={`${count(conflicts.length, 'file')} with another version on disk`} onClose={onClose}>
      <p>
        Nothing has been saved yet. Choose which version to keep
        {shown.length < conflicts.length && `, first for these ${shown.length}`}.
      </p>
      <div className={styles.conflicts}>
        {shown.map((conflict) => (
          <ConflictChoice
            key={conflict.path}
            conflict={conflict}
            chosen={choices.get(conflict.path)}
            onChoose={(side) => setChoices(new Map(choices).set(conflict.path, side))}
          />
        ))}
      </div>
      {shown.length > 1 && (
        <div className={styles.all}>
          <Button size="small" variant="outline" onClick={() => chooseAll('ours')}>
            All mine
          </Button>
          <Button size="small" variant="outline" onClick={() => chooseAll('theirs')}>
            All from disk
          </Button>
        </div>
      )}
      <DialogActions>
        <Button variant="outline" onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="primary"
          disabled={choices.size < shown.length}
          onClick={() => onResolve(shown, new Set(yielded))}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
