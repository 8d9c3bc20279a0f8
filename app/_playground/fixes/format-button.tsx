import { TextAlignStart } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { useStoreAndEngine } from '../engine/provider';
import { formatFile } from './commands';

export function FormatButton() {
  const playground = useStoreAndEngine();
  const button = useRef<HTMLButtonElement>(null);
  const format = (): void => {
    // The key must not change a file that is out of sight.
    if (button.current?.getClientRects().length && !document.querySelector('dialog[open]'))
      void formatFile(playground);
  };
  useShortcut('f', format, 'shift-alt');
  return (
    <Button
      ref={button}
      size="small"
      icon={TextAlignStart}
      title="Format this file (Shift+Alt+F)"
      aria-keyshortcuts="Shift+Alt+F"
      onClick={format}
    >
      Format
    </Button>
  );
}
