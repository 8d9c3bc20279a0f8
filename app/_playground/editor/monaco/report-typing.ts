import type { editor } from 'monaco-editor/editor';
import type { PlaygroundStore } from '../../store/state';
import type { EditListener } from './document';

/** Makes the listener that passes Monaco's edits to the store, with what the history needs to group them. */
export function reportTyping(view: editor.IStandaloneCodeEditor, store: PlaygroundStore): EditListener {
  let isComposing = false;
  let isSameKey = false;
  view.onDidCompositionStart(() => (isComposing = true));
  view.onDidCompositionEnd(() => (isComposing = false));
  return (path, saved, changes) => {
    const isAtEachCursor = changes.length > 1 && changes.every(({ text }) => /^\S$/u.test(text));
    const hint = isSameKey ? 'same-key' : isComposing || isAtEachCursor ? 'run' : undefined;
    isSameKey = true;
    queueMicrotask(() => (isSameKey = false));
    store.getState().setText(path, saved, hint);
  };
}
