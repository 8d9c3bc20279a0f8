import { editor, KeyCode, Range, Selection } from 'monaco-editor/editor';
import { diffText, isSettingsFile } from '../../../../lib/core';
import type { rewriteSnippet, TypingEdit } from '../../../../lib/language-service/typing';
import type { Playground } from '../../engine/client';
import type { Formatter } from '../formatter';
import { loadFormatter } from '../load-formatter';
import { findSectionLines } from '../sections';
import { ALP } from './language';
import { bindSnippetFields } from './snippet-fields';
import { isSuggesting, trackChoosing } from './suggest';

/** Monaco has these events, but leaves them out of its public types. */
type TypingEvents = Record<'onWillType' | 'onDidType', (listener: (text: string) => void) => void>;

/** The text that the formatter may read for a key on a line, which saves copying the whole file. */
function findSections(model: editor.ITextModel, line: number): Range {
  const { first, next } = findSectionLines(line, model.getLineCount(), (at) => model.getLineContent(at));
  return model.validateRange(new Range(first, 1, next, 1));
}

/** Formats a file as it is typed, within each key's own event. */
export function bindTyping(view: editor.IStandaloneCodeEditor, playground: Playground): void {
  const fields = bindSnippetFields(view);
  let formatter: Formatter | undefined;
  let rewrite: typeof rewriteSnippet | undefined;
  void loadFormatter().then((loaded) => {
    formatter = loaded?.createFormatter(playground);
    rewrite = loaded?.rewriteSnippet;
  });

  function findEdit(key: string): TypingEdit | undefined {
    const model = view.getModel();
    const [selection, other] = view.getSelections() ?? [];
    if (!model || !selection?.isEmpty() || other || view.getRawOptions().readOnly) return undefined;
    const at = selection.getPosition();
    const range =
      model.getLanguageId() === ALP ? findSections(model, at.lineNumber) : model.getFullModelRange();
    const shift = model.getOffsetAt(range.getStartPosition());
    const edit = formatter?.(model.getValueInRange(range), model.getOffsetAt(at) - shift, key);
    return edit && { ...edit, start: edit.start + shift, end: edit.end + shift, cursor: edit.cursor + shift };
  }

  function format(key: string): boolean {
    const [model, edit] = [view.getModel(), findEdit(key)];
    if (!model || !edit) return false;
    const toRange = (from: number, to: number) =>
      Range.fromPositions(model.getPositionAt(from), model.getPositionAt(to));
    // Replacing only what differs keeps a snippet's field, and Monaco's memory of the closers that it added.
    const { start, end, text } = diffText(model.getValueInRange(toRange(edit.start, edit.end)), edit.text);
    const range = toRange(edit.start + start, edit.start + end);
    view.executeEdits('keyboard', [{ range, text }], () => [
      Selection.fromPositions(model.getPositionAt(edit.cursor)),
    ]);
    view.revealPosition(model.getPositionAt(edit.cursor));
    // Monaco closes its list when a line's indentation changes.
    if (edit.suggestsNext) view.trigger('keyboard', 'editor.action.triggerSuggest', { auto: true });
    return true;
  }

  /** Whether the line is only the start of a key. Below a list the suggestions are items, which such a word is not. */
  function isAtKeyPrefix(): boolean {
    const line = view.getModel()?.getLineContent(view.getPosition()?.lineNumber ?? 1) ?? '';
    const indent = /^( *)!?[a-z][\w-]*$/.exec(line)?.[1];
    return (
      indent !== undefined &&
      line.length + 1 === view.getPosition()?.column &&
      findEdit('\t')?.text.startsWith(indent) !== false
    );
  }

  /** Every word of the settings is in quotes, so a new line after a letter would break the JSON. */
  function isInSettingsWord(): boolean {
    const { lineNumber = 1, column = 1 } = view.getPosition() ?? {};
    const before = view.getModel()?.getLineContent(lineNumber)[column - 2] ?? '';
    return isSettingsFile(playground.store.getState().active ?? '') && /[\w-]/.test(before);
  }

  const isChoosing = trackChoosing(view);
  const events = view as typeof view & TypingEvents;
  // Monaco types a longer text, as from dictation, a character at a time. Its open list can throw on the queued changes.
  events.onWillType((text) => text.length > 1 && view.trigger('keyboard', 'hideSuggestWidget', null));
  events.onDidType((key) => {
    // A new line ends the snippet. Otherwise its field would grow over the line, and keep its suggestions and Tab.
    if (key === '\n') view.trigger('keyboard', 'leaveSnippet', null);
    if (rewrite) fields.onDidType(rewrite);
    format(key);
  });
  view.onKeyDown((event) => {
    const model = view.getModel();
    if (!model || !view.hasTextFocus()) return;
    // Monaco neither indents nor closes a bracket or quote on a line that it has not yet had the idle time to colour.
    if (event.keyCode === KeyCode.Enter || /^["[{]$/.test(event.browserEvent.key))
      editor.colorizeModelLine(model, view.getPosition()?.lineNumber ?? 1);

    // Suggestions appear unasked, so Enter accepts one only where a new line would leave an error, or by choice.
    const isEnter = event.equals(KeyCode.Enter);
    const isChosen = isChoosing(event);
    const accepts = isChosen || (isEnter && (isAtKeyPrefix() || isInSettingsWord()));
    view.updateOptions({
      acceptSuggestionOnEnter: accepts ? 'on' : 'off',
      autoSurround: fields.isActive() ? 'never' : 'quotes',
    });
    const isTab = event.equals(KeyCode.Tab) && !view.getRawOptions().tabFocusMode;
    if (fields.onKeyDown(event, isChosen) || (isTab && !isSuggesting(view) && format('\t'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
}
