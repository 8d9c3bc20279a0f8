import { type editor, KeyCode, KeyMod } from 'monaco-editor/editor';
import type { PlaygroundStore } from '../../store/state';
import { reverse, type Step } from '../../store/steps';

const UNDO = KeyMod.CtrlCmd | KeyCode.KeyZ;
const REDO = [KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyZ, KeyMod.CtrlCmd | KeyCode.KeyY];

export function bindKeys(view: editor.IStandaloneCodeEditor, store: PlaygroundStore): void {
  /** Whether the step would change the open file's text, starting from what it is now. */
  function startsHere(step: Step): boolean {
    const { active, files } = store.getState();
    return step.changes.some(
      ({ before, after }) =>
        before &&
        after &&
        before.path === active &&
        before.text === files[before.path] &&
        before.text !== after.text,
    );
  }

  view.onKeyDown((event) => {
    if (event.keyCode !== KeyCode.Tab && event.keyCode !== KeyCode.Shift) {
      view.updateOptions({ tabFocusMode: event.keyCode === KeyCode.Escape });
    }

    // A step may span files, of which Monaco would undo only the open one.
    const { done, undone, undo, redo } = store.getState();
    const [last, next] = [done.at(-1), undone.at(-1)];
    if (event.equals(UNDO) && last && startsHere(reverse(last))) undo();
    else if (REDO.some((keys) => event.equals(keys)) && next && startsHere(next)) redo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));
}
