import {
  editor,
  type IKeyboardEvent,
  type IRange,
  KeyCode,
  type Position,
  Range,
  Selection,
} from 'monaco-editor/editor';
import type { rewriteSnippet } from '../../../../lib/language-service/typing';

interface SnippetController extends editor.IEditorContribution {
  isInSnippet(): boolean;
}

export interface SnippetFields {
  isActive(): boolean;
  /** Handles a key in a snippet's field. Returns whether that used the key up. */
  onKeyDown(event: IKeyboardEvent, isChosen: boolean): boolean;
  /** Ends a block's snippet if the user has started a line of their own in one of its fields. */
  onDidType(rewrite: typeof rewriteSnippet): void;
}

function hasSnippet(view: editor.IStandaloneCodeEditor): boolean {
  return view.getContribution<SnippetController>('snippetController2')?.isInSnippet() === true;
}

/** Goes to the snippet's field that holds `place`. If none does, it ends the snippet. */
export function goToField(view: editor.IStandaloneCodeEditor, place: IRange): void {
  const model = view.getModel();
  if (!model || !hasSnippet(view)) return;
  const fields = model
    .getAllDecorations()
    .filter(({ options }) => options.className === 'snippet-placeholder')
    .sort((a, b) => Range.compareRangesUsingStarts(a.range, b.range));
  const target = fields.findIndex(({ range }) => range.containsRange(place));
  // Only the current field grows with text that is put at its edges.
  const current = fields.findIndex(
    ({ options }) => options.stickiness === editor.TrackedRangeStickiness.AlwaysGrowsWhenTypingAtEdges,
  );
  const run = (command: string) => view.trigger('store', command, null);
  if (target === -1) run('leaveSnippet');
  else
    for (let step = Math.abs(target - current); step > 0; step--)
      run(target < current ? 'jumpToPrevSnippetPlaceholder' : 'jumpToNextSnippetPlaceholder');
}

export function bindSnippetFields(view: editor.IStandaloneCodeEditor): SnippetFields {
  const isInSnippet = () => hasSnippet(view);
  const run = (command: string, payload?: unknown) => view.trigger('keyboard', command, payload);
  /** The block's snippet, as it was inserted. */
  let block: { line: number; lines: string[] } | undefined;
  let fieldStart: Position | undefined;

  view.onDidChangeModelContent(({ changes: [change] }) => {
    if (!change || !/^@.*\n/.test(change.text)) return;
    block = { line: change.range.startLineNumber, lines: change.text.split('\n') };
  });

  /** Goes to the next field, or from the last one to a new line. */
  function goOn(accepts: boolean): void {
    const from = view.getSelection()?.getStartPosition();
    if (accepts) run('acceptSelectedSuggestion');
    // An accepted choice moves on by itself, and selects the next field.
    const now = view.getSelection();
    if (now?.isEmpty() || now?.getStartPosition().equals(from ?? now.getStartPosition()))
      run('jumpToNextSnippetPlaceholder');
    if (!isInSnippet()) run('type', { text: '\n' });
  }

  return {
    isActive: isInSnippet,

    onKeyDown(event, isChosen) {
      const [model, selection] = [view.getModel(), view.getSelection()];
      if (!model || !selection || !isInSnippet()) {
        block = fieldStart = undefined;
        return false;
      }
      if (!selection.isEmpty()) fieldStart = selection.getStartPosition();
      const line = model.getLineContent(selection.startLineNumber);
      const [before, after] = [line.slice(0, selection.startColumn - 1), line.slice(selection.endColumn - 1)];
      if (event.equals(KeyCode.Enter)) {
        // A reference may be to an object that is still to be written, so the nearest id does not replace it.
        goOn(isChosen || !before.includes('->'));
        return true;
      }
      // The field has its quotes already, and moving past the last would end the snippet.
      const { key } = event.browserEvent;
      if (key === '"') return after.startsWith('"') && !before.endsWith('\\');
      // A space before the value is the one after a colon, or indentation.
      return key === ' ' && !selection.isEmpty() && !event.ctrlKey;
    },

    onDidType(rewrite) {
      const [model, cursor] = [view.getModel(), view.getPosition()];
      if (!model || !block || !cursor || cursor.lineNumber !== fieldStart?.lineNumber || !isInSnippet())
        return;
      const last = block.line + block.lines.length - 1;
      if (last > model.getLineCount()) return;
      const range = new Range(block.line, 1, last, model.getLineMaxColumn(last));
      const typed = model.getValueInRange(Range.fromPositions(fieldStart, cursor));
      const text = rewrite(
        block.lines,
        model.getValueInRange(range).split('\n'),
        cursor.lineNumber - block.line,
        typed,
      );
      if (text === undefined) return;
      run('leaveSnippet');
      const end = model.getOffsetAt(range.getStartPosition()) + text.length;
      view.executeEdits('keyboard', [{ range, text }], () => [
        Selection.fromPositions(model.getPositionAt(end)),
      ]);
    },
  };
}
