import { standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import type { Notation } from '../../../../lib/highlight';
import type { Formatter } from '../formatter';
import { getEnterText, getTabText, INDENT, isAtLevel } from '../indents';
import { findSectionLines } from '../sections';
import { toOffset } from './ranges';

/** Marks the formatter's edit, which belongs to the key before it. */
export const SAME_KEY = 'input.same-key';

/** Typing as the light editor has it. */
export function bindTyping(notation: Notation, format: Formatter): Extension {
  function formatAfter(view: EditorView, key: string): boolean {
    const { doc, selection } = view.state;
    const { head } = selection.main;
    // Giving the formatter only what it reads saves copying the whole file.
    const { first, next } =
      notation === 'alp'
        ? findSectionLines(doc.lineAt(head).number, doc.lines, (line) => doc.line(line).text)
        : { first: 1, next: doc.lines + 1 };
    const { from } = doc.line(first);
    const edit = format(doc.sliceString(from, toOffset(doc, { line: next, column: 1 })), head - from, key);
    if (!edit) return false;
    view.dispatch({
      changes: { from: from + edit.start, to: from + edit.end, insert: edit.text },
      selection: { anchor: from + edit.cursor },
      scrollIntoView: true,
      userEvent: key === '\t' ? 'input' : SAME_KEY,
    });
    return true;
  }

  const pressEnter: Command = (view) => {
    if (view.state.readOnly) return false;
    write(view, getEnterText(getLineBefore(view), notation));
    formatAfter(view, '\n');
    return true;
  };

  const pressTab: Command = (view) => {
    if (view.state.readOnly || !view.state.selection.main.empty) return false;
    if (!formatAfter(view, '\t')) write(view, getTabText(getLineBefore(view)));
    return true;
  };

  return [
    keymap.of([
      { key: 'Enter', run: pressEnter, shift: pressEnter },
      { key: 'Tab', run: pressTab },
      { key: 'Backspace', run: removeLevel },
      { key: 'Escape', run: letTabLeave },
      ...standardKeymap,
    ]),
    EditorView.inputHandler.of((view, from, to, text, insert) => {
      const { main } = view.state.selection;
      if (view.compositionStarted || from < main.from || to > main.to) return false;
      // The change leaves out the characters at either end that the selection already has.
      const typed = view.state.sliceDoc(main.from, from) + text + view.state.sliceDoc(to, main.to);
      if (typed === '\n') return pressEnter(view);
      if (typed === '' || /[\n\t]/.test(typed)) return false;
      // On Android, CodeMirror misplaces the cursor after replacing more than 10,000 characters.
      if (main.empty) view.dispatch(insert());
      else write(view, typed);
      formatAfter(view, typed);
      return true;
    }),
  ];
}

function getLineBefore({ state }: EditorView): string {
  const { from } = state.selection.main;
  return state.sliceDoc(state.doc.lineAt(from).from, from);
}

function write(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: 'input' });
}

function removeLevel(view: EditorView): boolean {
  const { from, empty } = view.state.selection.main;
  if (view.state.readOnly || !empty || !isAtLevel(getLineBefore(view))) return false;
  view.dispatch({
    changes: { from: from - INDENT.length, to: from },
    scrollIntoView: true,
    userEvent: 'delete',
  });
  return true;
}

/** CodeMirror by itself would wait only two seconds for the Tab. */
function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(Infinity);
  return true;
}
