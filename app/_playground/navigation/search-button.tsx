import { FileSearch } from 'lucide-react';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { usePlayground } from '../store/context';

export function SearchButton() {
  const setDialog = usePlayground((state) => state.setDialog);
  return (
    <Button
      size="small"
      icon={FileSearch}
      title="Search files and objects (Ctrl+P or ⌘P)"
      aria-keyshortcuts="Control+P Meta+P"
      onClick={() => setDialog({ kind: 'search' })}
    >
      Go to
    </Button>
  );
}

/** Binds Ctrl+P on the whole page. Without this, the key searches only in the editor, and prints elsewhere. */
export function SearchShortcut() {
  const setDialog = usePlayground((state) => state.setDialog);
  useShortcut('p', () => {
    if (!document.querySelector('dialog[open]')) setDialog({ kind: 'search' });
  });
  return null;
}
