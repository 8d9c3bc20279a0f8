import type { editor } from 'monaco-editor/editor';

/** Listens for whatever may put other text on screen. */
export function onViewChange(view: editor.IStandaloneCodeEditor, listener: () => void): void {
  view.onDidChangeModel(listener);
  view.onDidChangeModelContent(listener);
  view.onDidScrollChange(listener);
  view.onDidLayoutChange(listener);
}
