import { type editor, KeyCode } from 'monaco-editor/editor';

export function bindKeys(view: editor.IStandaloneCodeEditor): void {
  view.onKeyDown((event) => {
    if (event.keyCode !== KeyCode.Tab && event.keyCode !== KeyCode.Shift) {
      view.updateOptions({ tabFocusMode: event.keyCode === KeyCode.Escape });
    }
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));
}
