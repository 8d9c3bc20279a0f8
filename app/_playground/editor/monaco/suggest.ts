import { editor, type IKeyboardEvent, KeyCode, KeyMod } from 'monaco-editor/editor';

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

const CHOOSING = [KeyCode.DownArrow, KeyCode.UpArrow, KeyCode.PageDown, KeyCode.PageUp];

export function isSuggesting(view: editor.IStandaloneCodeEditor): boolean {
  return view.getDomNode()?.querySelector('.suggest-widget.visible') != null;
}

/** Makes a function that takes each key, and says whether the user has asked for the list or moved in it. */
export function trackChoosing(view: editor.IStandaloneCodeEditor): (event: IKeyboardEvent) => boolean {
  let isAsked = false;
  return ({ keyCode, ctrlKey, browserEvent: { key } }) => {
    if (keyCode === KeyCode.Shift) return isAsked;
    const wasAsked = isAsked;
    // A list that the user asked for still counts as asked for while typing narrows it.
    isAsked =
      (ctrlKey && keyCode === KeyCode.Space) ||
      CHOOSING.includes(keyCode) ||
      (isAsked && /^[\w-]$/.test(key) && isSuggesting(view));
    return keyCode === KeyCode.Enter ? wasAsked : isAsked;
  };
}
