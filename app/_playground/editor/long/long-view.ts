import { EditorSelection, EditorState, type Transaction } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { diffText, type Range, type TextEdit } from '../../../../lib/core';
import { getNotation } from '../../../../lib/highlight';
import type { Playground } from '../../engine/client';
import type { PlaygroundStore } from '../../store/state';
import { editorLabel, METRICS } from '../appearance';
import { ExactText } from '../exact-text';
import type { Formatter } from '../formatter';
import { loadFormatter } from '../load-formatter';
import { decorate } from './decorations';
import { toOffset, toPosition, toRange, toSpan } from './ranges';
import { THEME } from './theme';
import { bindTyping, SAME_KEY } from './typing';

/** Marks a transaction that comes from the store, and so is not reported to it. */
const RECEIVED = 'received';

/** One file in CodeMirror, kept in step with the store. */
export class LongView {
  readonly view: EditorView;
  readonly #store: PlaygroundStore;
  readonly #file: string;
  #text: ExactText;
  #format: Formatter | undefined;

  constructor(parent: Element, playground: Playground, file: string, readOnly: boolean) {
    this.#store = playground.store;
    this.#file = file;
    this.#text = ExactText.of(this.#readSaved());
    const notation = getNotation(file);
    const extensions = [
      THEME,
      lineNumbers(),
      decorate(notation),
      bindTyping(notation, (...typed) => this.#format?.(...typed)),
      EditorState.tabSize.of(METRICS.tabSize),
      EditorState.readOnly.of(readOnly),
      EditorView.editable.of(!readOnly),
      EditorView.contentAttributes.of({ 'data-editor': '', 'aria-label': editorLabel(file), tabindex: '0' }),
      EditorView.updateListener.of(({ transactions }) => {
        for (const transaction of transactions)
          if (!transaction.isUserEvent(RECEIVED)) this.#report(transaction);
      }),
      EditorView.domEventObservers({
        focus: () =>
          void loadFormatter().then((loaded) => {
            this.#format = loaded?.createFormatter(playground);
          }),
      }),
    ];
    this.view = new EditorView({ parent, doc: this.#text.shown, extensions });
  }

  /** Takes the store's text and selection, after a change such as Undo. */
  receive(): void {
    const saved = this.#readSaved();
    if (saved === this.#text.saved) return;
    const before = this.#text.shown;
    this.#text = ExactText.of(saved);
    const { start, end, text } = diffText(before, this.#text.shown);
    this.view.dispatch({ changes: { from: start, to: end, insert: text }, userEvent: RECEIVED });
    this.select();
  }

  /** Takes the store's selection. */
  select(): void {
    const { selection, cursor } = this.#store.getState();
    const { doc } = this.view.state;
    const { start, end } = toSpan(doc, selection);
    const range =
      toOffset(doc, cursor) === start ? EditorSelection.range(end, start) : EditorSelection.range(start, end);
    this.view.dispatch({ selection: range, userEvent: RECEIVED });
  }

  /** Scrolls to the cursor, and centres its line unless that shows already. */
  showCursor(): void {
    const { view } = this;
    const { head } = view.state.selection.main;
    const { top, bottom } = view.lineBlockAt(head);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const y = top >= scrollTop && bottom <= scrollTop + clientHeight ? 'nearest' : 'center';
    view.dispatch({ effects: EditorView.scrollIntoView(head, { y, xMargin: 40 }) });
  }

  #readSaved(): string {
    return this.#store.getState().files[this.#file] ?? '';
  }

  #report(transaction: Transaction): void {
    const { startState, changes, docChanged, selection, newDoc, newSelection } = transaction;
    const { setText, setSelection } = this.#store.getState();
    if (docChanged) {
      const edits: TextEdit<Range>[] = [];
      changes.iterChanges((from, to, _fromAfter, _toAfter, text) =>
        edits.push({ ...toRange(startState.doc, from, to), text: text.toString() }),
      );
      this.#text = this.#text.edit(edits);
      const isComposed = transaction.isUserEvent('input.type.compose');
      const hint = isComposed ? 'run' : transaction.isUserEvent(SAME_KEY) ? 'same-key' : undefined;
      setText(this.#file, this.#text.saved, hint);
    }
    const { from, to, head } = newSelection.main;
    if (docChanged || selection) setSelection(toRange(newDoc, from, to), toPosition(newDoc, head));
  }
}
