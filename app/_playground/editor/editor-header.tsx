import { useMemo, useRef } from 'react';
import { baseName, getParentFolder } from '../../../lib/core';
import { PaneHeader } from '../../_ui/pane';
import { FormatButton } from '../fixes/format-button';
import { UndoButtons } from '../history/undo-buttons';
import { SearchButton } from '../navigation/search-button';
import { usePlayground } from '../store/context';
import { getUnsaved } from '../store/unsaved';
import { isAlpFile } from './appearance';
import styles from './editor-pane.module.css';
import { describeEncoding } from './exact-text';

export function EditorHeader({ file }: { file: string }) {
  const text = usePlayground((state) => state.files[file] ?? '');
  const { line, column } = usePlayground((state) => state.cursor);
  const readOnly = usePlayground((state) => state.options.readOnly);
  const isUnsaved = usePlayground((state) => getUnsaved(state).marked.has(file));
  const crlfText = useRef('');
  const saving = useMemo(() => describeEncoding(text, crlfText.current), [text]);
  crlfText.current = saving.includes('CRLF') ? text : '';
  const notes = [...(readOnly ? ['Read-only'] : []), ...(isUnsaved ? ['Unsaved'] : []), ...saving];
  return (
    <div className={styles.header}>
      <PaneHeader
        actions={
          <>
            {notes.map((note) => (
              <span key={note} className={styles.note}>
                {note}
              </span>
            ))}
            <span className={styles.position}>{`Ln ${line}, Col ${column}`}</span>
            {!readOnly && <UndoButtons />}
            {!readOnly && isAlpFile(file) && <FormatButton />}
            <SearchButton />
          </>
        }
      >
        <h2 className={styles.path} title={file}>
          <span>{getParentFolder(file)}</span>
          {baseName(file)}
        </h2>
      </PaneHeader>
    </div>
  );
}
