import { editor, KeyCode } from 'monaco-editor/editor';

export function bindKeys(view: editor.IStandaloneCodeEditor): void {
  view.onKeyDown((event) => {
    if (event.keyCode !== KeyCode.Tab && event.keyCode !== KeyCode.Shift) {
      view.updateOptions({ tabFocusMode: event.keyCode === KeyCode.Escape });
    }

    // Monaco skips its indentation rules on a line that it has not yet had the idle time to colour.
    const model = view.getModel();
    if (model && event.keyCode === KeyCode.Enter)
      editor.colorizeModelLine(model, view.getPosition()?.lineNumber ?? 1);
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));
}
