import { type KeyboardEvent, type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { Notation } from '../../../../lib/highlight';
import { useIsCompositionKey } from '../../../_ui/composition';
import { useStoreAndEngine } from '../../engine/provider';
import type { InputHint } from '../../store/history';
import type { Formatter } from '../formatter';
import { getEnterText, getTabText, INDENT, isAtLevel } from '../indents';
import { loadFormatter } from '../load-formatter';

function getLineBefore({ value, selectionStart }: HTMLTextAreaElement): string {
  return value.slice(value.slice(0, selectionStart).lastIndexOf('\n') + 1, selectionStart);
}

/**
 * Typing as Monaco has it, so that a keystroke means the same before and after it takes over. A soft keyboard's keydown
 * names no key, so all but Tab is read from `beforeinput`.
 */
export function useIndentKeys(
  input: RefObject<HTMLTextAreaElement | null>,
  hint: RefObject<InputHint | undefined>,
  notation: Notation,
  showNewLine: () => void,
) {
  const playground = useStoreAndEngine();
  const leaving = useRef(false);
  const format = useRef<Formatter>(undefined);
  const writing = useRef(false);
  const isCompositionKey = useIsCompositionKey();

  /** Writes `typed` over the selection, formatted for `key`. Returns false if that is left to the browser. */
  function write(area: HTMLTextAreaElement, key: string, typed: string): boolean {
    const { value, selectionStart: from, selectionEnd: to } = area;
    const inserted = key === '\t' ? '' : typed;
    const text = value.slice(0, from) + inserted + value.slice(to);
    const edit = format.current?.(text, from + inserted.length, key);
    if (!edit && typed === key && key !== '\n') return false;
    // Safari sends `beforeinput` for a command too.
    writing.current = true;
    // Only `execCommand` changes a text area as typing does, with an `input` event and the keyboard kept in step.
    if (!edit || inserted) document.execCommand('insertText', false, typed);
    if (edit) {
      // The history groups by the key itself, so the formatter's edit comes after it.
      if (inserted) hint.current = 'same-key';
      area.setSelectionRange(edit.start, edit.end);
      document.execCommand('insertText', false, edit.text);
      area.setSelectionRange(edit.cursor, edit.cursor);
      hint.current = undefined;
    }
    writing.current = false;
    // Unlike typing, it does not scroll to the cursor.
    if (key === '\n') requestAnimationFrame(showNewLine);
    return true;
  }

  const onBeforeInput = useEffectEvent((event: InputEvent) => {
    const { inputType, data } = event;
    const area = input.current;
    if (!area || writing.current || !event.cancelable) return;
    const before = getLineBefore(area);
    if (inputType === 'insertLineBreak' || inputType === 'insertParagraph' || data === '\n') {
      write(area, '\n', getEnterText(before, notation));
      event.preventDefault();
    } else if (inputType === 'insertText' && data && !/[\n\t]/.test(data)) {
      if (write(area, data, data)) event.preventDefault();
    } else if (
      inputType === 'deleteContentBackward' &&
      isAtLevel(before) &&
      area.selectionStart === area.selectionEnd
    ) {
      area.selectionStart -= INDENT.length;
    }
  });

  useEffect(() => {
    const area = input.current;
    const listener = (event: InputEvent) => onBeforeInput(event);
    // React's `onBeforeInput` is not this event, and has no `inputType`.
    area?.addEventListener('beforeinput', listener);
    return () => area?.removeEventListener('beforeinput', listener);
  }, [input]);

  function onFocus(): void {
    void loadFormatter().then((loaded) => {
      format.current = loaded?.createFormatter(playground);
    });
  }

  // Focus may have come before the page's script.
  const loadIfFocused = useEffectEvent(() => document.activeElement === input.current && onFocus());
  useEffect(() => void loadIfFocused(), []);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isCompositionKey(event)) return;
    const area = event.currentTarget;
    const tabLeaves = leaving.current;
    leaving.current = event.key === 'Escape';
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (area.readOnly || modified) return;
    if (event.key !== 'Tab' || tabLeaves || area.selectionStart !== area.selectionEnd) return;
    event.preventDefault();
    write(area, '\t', getTabText(getLineBefore(area)));
  }

  return { onFocus, onKeyDown };
}
