import type { KeyboardEvent } from 'react';

/** The key code of a press that an input method has handled. */
const IME_KEY_CODE = 229;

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
