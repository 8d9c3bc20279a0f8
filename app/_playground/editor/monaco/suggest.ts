import { editor, KeyCode, KeyMod } from 'monaco-editor/editor';

export const SUGGEST_OPTIONS = {
  acceptSuggestionOnEnter: 'off',
  acceptSuggestionOnCommitCharacter: false,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { showStatusBar: true, showWords: false, snippetsPreventQuickSuggestions: false },
} satisfies editor.IStandaloneEditorConstructionOptions;

// Otherwise it would accept the suggestion that an open list shows.
editor.addKeybindingRule({
  keybinding: KeyMod.Shift | KeyCode.Tab,
  command: 'jumpToPrevSnippetPlaceholder',
  when: 'inSnippetMode && hasPrevTabstop && textInputFocus',
});

// A new line would wipe out the selected value, which the list is there to choose.
editor.addKeybindingRule({
  keybinding: KeyCode.Enter,
  command: 'acceptSelectedSuggestion',
  when: 'inSnippetChoice && suggestWidgetVisible && textInputFocus',
});

const CHOOSING = [KeyCode.DownArrow, KeyCode.UpArrow, KeyCode.PageDown, KeyCode.PageUp];

/** Suggestions appear unasked, so Enter starts a line, unless the user asked for the list or moved in it. */
export function acceptOnEnterByChoice(view: editor.IStandaloneCodeEditor): void {
  let isAsked = false;
  view.onKeyDown(({ keyCode, ctrlKey, browserEvent: { key } }) => {
    if (keyCode === KeyCode.Shift) return;
    const isChosen = isAsked;
    // Typing narrows a list that was asked for, and leaves it so.
    isAsked =
      (ctrlKey && keyCode === KeyCode.Space) ||
      CHOOSING.includes(keyCode) ||
      (isAsked && /^[\w-]$/.test(key) && view.getDomNode()?.querySelector('.suggest-widget.visible') != null);
    const accepts = keyCode === KeyCode.Enter ? isChosen : isAsked;
    view.updateOptions({ acceptSuggestionOnEnter: accepts ? 'on' : 'off' });
  });
  // Otherwise a snippet's stop grows over the new line, and keeps its own suggestions and Tab.
  view.onDidChangeModelContent(({ changes }) => {
    if (changes.every(({ text }) => /^\n *$/.test(text))) view.trigger('keyboard', 'leaveSnippet', null);
  });
}
