import { editor } from 'monaco-editor/editor';
import { BOM } from '../../../../lib/core';
import { getNotation } from '../../../../lib/highlight';
import { ExactText, editBetween } from '../exact-text';
import { fromMonaco, toMonaco } from './ranges';

/** The most characters to keep, over all the remembered versions of one file. */
const VERSION_BUDGET = 16_000_000;

/** One file's Monaco model, kept in sync with its saved text. The model and its undo stack survive renames. */
export class EditorDocument {
  readonly model: editor.ITextModel;
  viewState: editor.ICodeEditorViewState | null = null;
  #path: string;
  #text: ExactText;
  /** Monaco's undo knows one kind of line end, so a file that mixes them has its versions remembered. */
  readonly #versions = new Map<number, ExactText>();
  /** Changes that came from the store: the model's version after each, and the text before it. */
  readonly #received: { version: number; before: string }[] = [];
  #receiving = false;

  constructor(path: string, saved: string, onEdit: (path: string, saved: string) => void) {
    this.#path = path;
    this.#text = ExactText.of(saved);
    // Monaco strips one leading BOM. Adding one here protects a U+FEFF that is part of the text.
    this.model = editor.createModel(BOM + this.#text.shown, getNotation(path));
    this.model.setEOL(editor.EndOfLineSequence.LF);
    this.model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    this.#remember();
    this.model.onDidChangeContent(({ changes }) => {
      if (this.#receiving) return;
      this.#text =
        this.#versions.get(this.model.getAlternativeVersionId()) ??
        this.#text.edit(changes.map(({ range, text }) => ({ ...fromMonaco(range), text })));
      this.#remember();
      onEdit(this.#path, this.#text.saved);
    });
  }

  get path(): string {
    return this.#path;
  }

  moveTo(path: string): void {
    this.#path = path;
    editor.setModelLanguage(this.model, getNotation(path));
  }

  /** Takes the store's text, as one step of Monaco's undo stack. */
  receive(saved: string): void {
    const before = this.#text;
    if (saved === before.saved) return;
    this.#text = ExactText.of(saved);
    const last = this.#received.at(-1);
    this.#receiving = true;
    if (last?.version === this.model.getAlternativeVersionId() && last.before === saved) {
      // The store undid its step, so Monaco undoes too. After an opposite edit, the next undo would redo the step.
      this.#received.pop();
      void this.model.undo();
    } else if (before.shown !== this.#text.shown) {
      const edit = editBetween(before.shown, this.#text.shown);
      this.model.pushStackElement();
      this.model.pushEditOperations(null, [{ range: toMonaco(edit), text: edit.text }], () => null);
      this.model.pushStackElement();
      this.#received.push({ version: this.model.getAlternativeVersionId(), before: before.saved });
    }
    this.#receiving = false;
    this.#remember();
  }

  #remember(): void {
    const version = this.model.getAlternativeVersionId();
    if (this.#text.isMixed) this.#versions.set(version, this.#text);
    else this.#versions.delete(version);
    for (const oldest of this.#versions.keys()) {
      if (this.#versions.size * this.#text.saved.length <= VERSION_BUDGET) break;
      this.#versions.delete(oldest);
    }
  }
}
