import { useEffect, useEffectEvent } from 'react';

/** Takes Ctrl or Cmd with a letter from the browser and the editor, wherever the focus is. */
export function useShortcut(letter: string, run: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    if (!isChord || event.key.toLowerCase() !== letter) return;
    event.preventDefault();
    if (!event.repeat) run();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
