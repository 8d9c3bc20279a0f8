import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../../_ui/button';
import { usePlayground } from '../store/context';
import styles from './undo-buttons.module.css';

/** Undo and Redo for touch screens, whose keyboards have no keys for them. */
export function UndoButtons() {
  const canUndo = usePlayground(({ history }) => history.done.length > 0);
  const canRedo = usePlayground(({ history }) => history.undone.length > 0);
  const undo = usePlayground((state) => state.undo);
  const redo = usePlayground((state) => state.redo);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the editor keeps the focus, so the keyboard stays open.
    <span className={styles.buttons} onMouseDown={(event) => event.preventDefault()}>
      <IconButton
        size="small"
        icon={Undo2}
        label="Undo"
        disabled={!canUndo}
        onClick={() => undo(keepFocus())}
      />
      <IconButton
        size="small"
        icon={Redo2}
        label="Redo"
        disabled={!canRedo}
        onClick={() => redo(keepFocus())}
      />
    </span>
  );
}

function keepFocus() {
  return { focus: document.activeElement?.matches('textarea, [data-editor]') ?? false };
}
