import { TextAlignStart } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { useEngine } from '../engine/provider';
import { usePlaygroundStore } from '../store/context';
import { formatFile } from './commands';

export function FormatButton() {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const button = useRef<HTMLButtonElement>(null);
  const format = (): void => {
    // The key must not change a file that is out of sight.
    if (button.current?.checkVisibility() && !document.querySelector('dialog[open]'))
      void formatFile(store, engine);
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
