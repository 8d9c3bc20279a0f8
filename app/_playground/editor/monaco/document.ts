import { editor, type IRange } from 'monaco-editor/editor';
import { BOM } from '../../../../lib/core';
import { getNotation } from '../../../../lib/highlight';
import { ExactText, editBetween } from '../exact-text';
import { fromMonaco, toMonaco } from './ranges';

export type EditListener = (path: string, saved: string, changes: editor.IModelContentChange[]) => void;

/** Hears of the range that a change from the store, such as Undo, is about to replace. */
export type ReceiveListener = (model: editor.ITextModel, range: IRange) => void;

/** One file's Monaco model, kept in sync with its saved text. The model survives renames. */
export class EditorDocument {
  readonly model: editor.ITextModel;
  viewState: editor.ICodeEditorViewState | null = null;
  #path: string;
  #text: ExactText;
  #receiving = false;

  constructor(path: string, saved: string, onEdit: EditListener) {
    this.#path = path;
    this.#text = ExactText.of(saved);
    // Monaco strips one leading BOM. Adding one here protects a U+FEFF that is part of the text.
    this.model = editor.createModel(BOM + this.#text.shown, getNotation(path));
    this.model.setEOL(editor.EndOfLineSequence.LF);
    this.model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    this.model.onDidChangeContent(({ changes }) => {
      if (this.#receiving) return;
      this.#text = this.#text.edit(changes.map(({ range, text }) => ({ ...fromMonaco(range), text })));
      onEdit(this.#path, this.#text.saved, changes);
    });
  }

  get path(): string {
    return this.#path;
  }

  moveTo(path: string): void {
    this.#path = path;
    editor.setModelLanguage(this.model, getNotation(path));
  }

  /** Takes the store's text. */
  receive(saved: string, onWillReceive: ReceiveListener): void {
    const before = this.#text;
    if (saved === before.saved) return;
    this.#text = ExactText.of(saved);
    const edit = editBetween(before.shown, this.#text.shown);
    onWillReceive(this.model, toMonaco(edit));
    this.#receiving = true;
    this.model.pushEditOperations(null, [{ range: toMonaco(edit), text: edit.text }], () => null);
    this.#receiving = false;
  }
}
