import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import styles from './drop-overlay.module.css';

interface DropOverlayProps {
  onDrop(transfer: DataTransfer): void;
  children: ReactNode;
}

/** Takes the files that are dropped anywhere on the page, and covers it with `children` while they are held over it. */
export function DropOverlay({ onDrop, children }: DropOverlayProps) {
  const [isOver, setIsOver] = useState(false);
  const drop = useEffectEvent(onDrop);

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
        drop(event.dataTransfer);
      }
      setIsOver(entered > 0);
    }
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return isOver && createPortal(<div className={styles.overlay}>{children}</div>, document.body);
}
