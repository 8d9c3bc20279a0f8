import { editor, KeyCode, KeyMod } from 'monaco-editor/editor';
import { isJustFixed } from '../../fixes/commands';
import type { PlaygroundStore } from '../../store/state';
import { findStepConflict, reverse, type Step } from '../../store/steps';

const UNDO = KeyMod.CtrlCmd | KeyCode.KeyZ;
const REDO = [KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyZ, KeyMod.CtrlCmd | KeyCode.KeyY];

export function bindKeys(view: editor.IStandaloneCodeEditor, store: PlaygroundStore): void {
  /** Whether the step would change the open file's text, starting from what it is now. */
  function startsHere(step: Step): boolean {
    const { active, files } = store.getState();
    return step.changes.some(({ before, after }) => {
      if (!before || !after || before.path !== active) return false;
      return before.text === files[before.path] && before.text !== after.text;
    });
  }

  view.onKeyDown((event) => {
    if (event.keyCode !== KeyCode.Tab && event.keyCode !== KeyCode.Shift) {
      view.updateOptions({ tabFocusMode: event.keyCode === KeyCode.Escape });
    }

    // Monaco skips its indentation rules on a line that it has not yet had the idle time to colour.
    const model = view.getModel();
    if (model && event.keyCode === KeyCode.Enter)
      editor.colorizeModelLine(model, view.getPosition()?.lineNumber ?? 1);

    // A step may span files, of which Monaco would undo only the open one.
    const state = store.getState();
    const [last, next] = [state.done.at(-1), state.undone.at(-1)];
    const undoing = event.equals(UNDO);
    const step = undoing ? last && reverse(last) : REDO.some((keys) => event.equals(keys)) && next;
    if (!step || !(startsHere(step) || (undoing && isJustFixed(state)))) return;
    const obstacle = findStepConflict(state, step);
    if (obstacle) {
      state.notify({ tone: 'warning', message: `Only this file was changed. ${obstacle}` });
      return;
    }
    if (undoing) state.undo();
    else state.redo();
    event.preventDefault();
    event.stopPropagation();
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));
}
