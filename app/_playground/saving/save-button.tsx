import { FolderSync, Save } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { count, onDemand } from '../../../lib/core';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { downloadZip } from '../files/downloads';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { getUnsaved } from '../store/unsaved';
import styles from './save-button.module.css';

const loadCommands = onDemand(() => import('./commands'));

/** Saves to the connected folder, and keeps the tree in step with it. Without one, it gives a zip. */
export function SaveButton() {
  const store = usePlaygroundStore();
  const folder = usePlayground((state) => state.connection?.folder);
  const isPaused = usePlayground((state) => state.connection?.isPaused);
  const unsaved = usePlayground((state) => getUnsaved(state).paths.length);
  const [dialog, setDialog] = useState<ReactNode>();

  function run(command: 'watchFolder' | 'reconnect' | 'save'): void {
    loadCommands().then(
      (commands) => void commands[command](store, setDialog),
      ({ message }: Error) => store.getState().notify({ tone: 'error', message }),
    );
  }

  useEffect(() => folder && run('watchFolder'), [folder]);
  useShortcut('s', () => folder && run('save'));

  const label = isPaused ? 'Reconnect' : 'Save';
  return (
    <>
      <Button
        icon={isPaused ? FolderSync : Save}
        className={styles.save}
        data-zip={folder ? undefined : ''}
        aria-label={unsaved > 0 ? `${label}: ${count(unsaved, 'unsaved change')}` : label}
        aria-keyshortcuts={folder && !isPaused ? 'Control+S Meta+S' : undefined}
        title={folder ? `${label} to ${folder.name}${isPaused ? '' : ' (Ctrl+S or ⌘S)'}` : 'Download a zip'}
        onClick={() => (folder ? run(isPaused ? 'reconnect' : 'save') : downloadZip(store))}
      >
        <span className={styles.label}>{label}</span>
        {unsaved > 0 && <span className={styles.count}>{unsaved > 99 ? '99+' : unsaved}</span>}
      </Button>
      {dialog}
    </>
  );
}
