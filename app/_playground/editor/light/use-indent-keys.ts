import { type KeyboardEvent, useRef } from 'react';
import { useIsCompositionKey } from '../../../_ui/composition';
import { METRICS, OPENS_LEVEL } from '../appearance';

const INDENT = ' '.repeat(METRICS.tabSize);

/** Enter and Tab as Monaco has them, so that a keystroke means the same before and after it takes over. */
export function useIndentKeys(
  hasLevels: boolean,
  showNewLine: () => void,
): (event: KeyboardEvent<HTMLTextAreaElement>) => void {
  const leaving = useRef(false);
  const isCompositionKey = useIsCompositionKey();
  return (event) => {
    if (isCompositionKey(event)) return;
    const { value, selectionStart, selectionEnd, readOnly } = event.currentTarget;
    const tabLeaves = leaving.current;
    leaving.current = event.key === 'Escape';
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (readOnly || modified) return;

    const before = value.slice(value.slice(0, selectionStart).lastIndexOf('\n') + 1, selectionStart);
    let text: string;
    if (event.key === 'Enter') {
      text = `\n${/^ */.exec(before)?.[0]}${hasLevels && OPENS_LEVEL.test(before) ? INDENT : ''}`;
    } else if (event.key === 'Tab' && !tabLeaves && selectionStart === selectionEnd) {
      text = INDENT.slice(before.length % INDENT.length);
    } else {
      return;
    }
    event.preventDefault();
    // Only `execCommand` changes a text area in a way that its native undo records.
    document.execCommand('insertText', false, text);
    // Unlike typing, it does not scroll to the cursor.
    if (event.key === 'Enter') requestAnimationFrame(showNewLine);
  };
}
