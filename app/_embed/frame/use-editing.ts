import { type KeyboardEvent, type MouseEvent, useState } from 'react';
import { usePlayground } from '../../_playground/store/context';

/**
 * Whether the reader has begun to edit, by changing the text or by clicking a place in it.
 * Selecting text to copy it, or passing through with Tab, is only reading. `listeners` go around the editor.
 */
export function useEditing(beginsAtOnce: boolean) {
  const edited = usePlayground((state) => state.edited);
  const [hasBegun, setHasBegun] = useState(beginsAtOnce);
  if (edited && !hasBegun) setHasBegun(true);

  function onClick({ target }: MouseEvent): void {
    if (!(target instanceof Element) || !target.closest('[data-editor]:read-write')) return;
    const isCursor =
      target instanceof HTMLTextAreaElement
        ? target.selectionStart === target.selectionEnd
        : getSelection()?.isCollapsed;
    if (isCursor) setHasBegun(true);
  }

  // The editor would take Tab for indentation.
  function onKeyDownCapture(event: KeyboardEvent): void {
    if (event.key === 'Tab' && !hasBegun) event.stopPropagation();
  }

  return { hasBegun, listeners: { onClick, onKeyDownCapture } };
}
