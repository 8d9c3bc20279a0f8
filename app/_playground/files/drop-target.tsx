import { FolderDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { EmptyState } from '../../_ui/pane';
import { usePlaygroundStore } from '../store/context';
import { droppedCandidates } from './disk';
import styles from './files.module.css';
import { openChosen } from './open-folder';

/** Opens folders, zips and files dropped anywhere on the page. */
export function DropTarget() {
  const store = usePlaygroundStore();
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    let entered = 0;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Neither the browser nor the editor may act on the files.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'dragenter') entered++;
      if (event.type === 'dragleave') entered = Math.max(0, entered - 1);
      if (event.type === 'drop') {
        entered = 0;
        void openChosen(store, Array.from(event.dataTransfer.files), droppedCandidates(event.dataTransfer));
      }
      setIsOver(entered > 0);
    }
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [store]);

  if (!isOver) return null;
  return createPortal(
    <div className={styles.dropTarget}>
      <EmptyState icon={FolderDown} title="Drop to open">
        Only <code>.alp</code> files, Aegis records and ignore files are read, from a folder or a zip. Nothing
        is uploaded.
      </EmptyState>
    </div>,
    document.body,
  );
}
