import { type KeyboardEvent, useEffect, useRef } from 'react';

/** The key code of a press that an input method has handled. */
const IME_KEY_CODE = 229;
/** How soon after the end of a composition Safari reports the key that ended it. */
const MAX_KEY_DELAY_MS = 100;

/** Whether a key belongs to an input method. Safari ends the composition before it reports the key that ended it. */
function isCompositionKey({ nativeEvent: { isComposing, keyCode } }: KeyboardEvent): boolean {
  return isComposing || keyCode === IME_KEY_CODE;
}

/** Keeps an input method's keys from other handlers, and from the browser, which would close, clear or submit. */
export function ignoreCompositionKey(event: KeyboardEvent): void {
  if (!isCompositionKey(event)) return;
  event.stopPropagation();
  const submits = event.key === 'Enter' && event.target instanceof HTMLInputElement;
  if (submits || event.key === 'Escape') event.preventDefault();
}

/** Gives a stricter test for an input method's key, for an editor: a soft keyboard's own Enter has the same key code. */
export function useIsCompositionKey(): (event: KeyboardEvent) => boolean {
  const endedAt = useRef(-Infinity);
  useEffect(() => {
    const record = ({ timeStamp }: Event) => (endedAt.current = timeStamp);
    addEventListener('compositionend', record, true);
    return () => removeEventListener('compositionend', record, true);
  }, []);
  return (event) =>
    event.nativeEvent.isComposing ||
    (isCompositionKey(event) && event.timeStamp - endedAt.current < MAX_KEY_DELAY_MS);
}
