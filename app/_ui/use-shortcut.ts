import { useEffect, useEffectEvent } from 'react';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'ctrlKey' | 'altKey'> & {
  getModifierState(modifier: 'AltGraph'): boolean;
};

/**
 * Whether a key press stands for a shortcut's lower-case letter. A Latin layout such as Dvorak goes by the letter that
 * is typed. Where the key types none, as in Russian or with a Mac's Option, it goes by the letter that the key also bears.
 */
export function isLetter(event: KeyPress, letter: string): boolean {
  const { key, code, keyCode, ctrlKey, altKey } = event;
  // AltGr types a character. Windows may report it as Ctrl+Alt, and a Mac may report Option as both Alt and AltGr.
  if (altKey ? ctrlKey : event.getModifierState('AltGraph')) return false;
  if ((altKey ? /^[a-z]$/i : /^\p{sc=Latin}$/u).test(key)) return key.toLowerCase() === letter;
  const capital = letter.toUpperCase();
  // The key code follows the layout, which `code` does not. Without one, punctuation may be Dvorak's, on a letter's key.
  if (keyCode >= 65 && keyCode <= 90) return keyCode === capital.charCodeAt(0);
  return code === `Key${capital}` && !/^[ -~]$/.test(key);
}

const CHORDS = {
  command: ({ ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) =>
    (ctrlKey || metaKey) && !shiftKey && !altKey,
  'shift-alt': ({ ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) =>
    shiftKey && altKey && !ctrlKey && !metaKey,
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
    if (!CHORDS[chord](event) || !isLetter(event, letter)) return;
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
