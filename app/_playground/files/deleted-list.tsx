import { useId } from 'react';
import { count, printable } from '../../../lib/core';
import { usePlayground } from '../store/context';
import { getUnsaved } from '../store/unsaved';
import styles from './deleted-list.module.css';

const MAX_SHOWN = 200;

/** Names what Save will delete, since that has no row in the tree. */
export function DeletedList() {
  const title = useId();
  const { deleted } = usePlayground(getUnsaved);
  return (
    <div className={styles.deleted}>
      <strong id={title}>Save will delete</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the list */}
      <ul aria-labelledby={title} tabIndex={0}>
        {deleted.slice(0, MAX_SHOWN).map((path) => (
          <li key={path}>
            <s>{printable(path)}</s>
          </li>
        ))}
        {deleted.length > MAX_SHOWN && <li>and {count(deleted.length - MAX_SHOWN, 'other')}</li>}
      </ul>
    </div>
  );
}
