import { type RefObject, useEffect } from 'react';
import { isLetter } from '../../_ui/use-shortcut';
import { usePlaygroundStore } from '../store/context';

/** What has the focus while the light editor or Monaco takes typing. */
const EDITOR = '[data-editor], [role=code] :is(.inputarea, .native-edit-context)';

/**
 * Gives the whole page's undo and redo keys to the playground in `root`, ahead of Monaco and the browser.
 * A text field keeps its own, and nothing changes behind a dialog or in a hidden playground.
 */
export function useUndoKeys(root: RefObject<HTMLElement | null>): void {
  const store = usePlaygroundStore();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, shiftKey, altKey, isComposing } = event;
      const isZ = (ctrlKey || metaKey) && isLetter(event, 'z');
      if (altKey || isComposing || !(isZ || (ctrlKey && !shiftKey && isLetter(event, 'y')))) return;
      const focus = matches(event, EDITOR);
      if (!focus && matches(event, ':read-write')) return;
      if (root.current?.closest('[hidden]') || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      event.stopPropagation();
      store.getState()[isZ && !shiftKey ? 'undo' : 'redo']({ focus });
    }

    // The browser's own Undo comes this way: from its menus, from shaking a phone, and from a field with nothing to undo.
    function onBeforeInput(event: InputEvent): void {
      const action = ({ historyUndo: 'undo', historyRedo: 'redo' } as const)[event.inputType];
      if (!action || !matches(event, EDITOR)) return;
      event.preventDefault();
      const focused = document.activeElement;
      if (event.target === focused && root.current?.contains(focused))
        store.getState()[action]({ focus: true });
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('beforeinput', onBeforeInput, options);
    return () => listening.abort();
  }, [store, root]);
}

function matches({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}
