import { editor, KeyCode, KeyMod } from 'monaco-editor/editor';

export const SUGGEST_OPTIONS = {
  acceptSuggestionOnEnter: 'off',
  acceptSuggestionOnCommitCharacter: false,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { showStatusBar: true, showWords: false, snippetsPreventQuickSuggestions: false },
} satisfies editor.IStandaloneEditorConstructionOptions;

// Without this rule, Shift+Tab would accept the selected suggestion.
editor.addKeybindingRule({
  keybinding: KeyMod.Shift | KeyCode.Tab,
  command: 'jumpToPrevSnippetPlaceholder',
  when: 'inSnippetMode && hasPrevTabstop && textInputFocus',
});

// In a snippet's list of choices Enter accepts, since a new line would replace the selected value.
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
    // A list that the user asked for still counts as asked for while typing narrows it.
    isAsked =
      (ctrlKey && keyCode === KeyCode.Space) ||
      CHOOSING.includes(keyCode) ||
      (isAsked && /^[\w-]$/.test(key) && view.getDomNode()?.querySelector('.suggest-widget.visible') != null);
    const accepts = keyCode === KeyCode.Enter ? isChosen : isAsked;
    view.updateOptions({ acceptSuggestionOnEnter: accepts ? 'on' : 'off' });
  });
  // A new line ends the snippet. Otherwise its tab stop would grow over the line, and keep its suggestions and Tab.
  view.onDidChangeModelContent(({ changes }) => {
    if (changes.every(({ text }) => /^\n *$/.test(text))) view.trigger('keyboard', 'leaveSnippet', null);
  });
}
