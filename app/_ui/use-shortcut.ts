import { useEffect, useEffectEvent } from 'react';

const CHORDS = {
  command: ({ ctrlKey, metaKey, shiftKey, altKey, key }: KeyboardEvent, letter: string) =>
    (ctrlKey || metaKey) && !shiftKey && !altKey && key.toLowerCase() === letter,
  // On a Mac, Option changes the character, so the physical key is used instead.
  'shift-alt': ({ ctrlKey, metaKey, shiftKey, altKey, key, code }: KeyboardEvent, letter: string) =>
    shiftKey &&
    altKey &&
    !ctrlKey &&
    !metaKey &&
    (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase() === letter,
};

/**
 * Binds a letter, by default with Ctrl or Cmd, on the whole page. It overrides the browser and the editor,
 * except inside what the selector `except` matches.
 */
export function useShortcut(
  letter: string,
  run: () => void,
  chord: keyof typeof CHORDS = 'command',
  except?: string,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!CHORDS[chord](event, letter)) return;
    if (except && document.activeElement?.closest(except)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) run();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
