import { editor, type IDisposable, Selection } from 'monaco-editor/editor';
import type { Playground } from '../../engine/client';
import type { PlaygroundState } from '../../store/state';
import { editorLabel } from '../appearance';
import { repairAria } from './aria-repairs';
import { markDecorations, showTabs } from './decorations';
import type { EditorDocument } from './document';
import { Documents } from './documents';
import { bindFixes } from './fixes';
import { bindKeys } from './keys';
import { bindNavigation } from './navigation';
import { registerProviders } from './providers';
import { fromMonaco, toMonaco } from './ranges';
import { reportTyping } from './report-typing';
import { goToField } from './snippet-fields';
import { bindTyping } from './typing';

/** Keeps the editor and the store in step, and adds the playground's features, until the result is disposed. */
export function bindStore(view: editor.IStandaloneCodeEditor, playground: Playground): IDisposable {
  const { store } = playground;
  const documents = new Documents(store, reportTyping(view, store), (model, range) => {
    if (model === view.getModel()) goToField(view, range);
  });
  const mark = view.createDecorationsCollection();
  let shown: EditorDocument | undefined;
  let following = false;

  function setSelection({ selection, cursor }: PlaygroundState): void {
    const atStart = cursor.line === selection.line && cursor.column === selection.column;
    const [line, column] = atStart
      ? [selection.endLine, selection.endColumn]
      : [selection.line, selection.column];
    view.setSelection(new Selection(line, column, cursor.line, cursor.column));
  }

  function select(state: PlaygroundState): void {
    setSelection(state);
    view.revealRangeInCenterIfOutsideViewport(toMonaco(state.selection), editor.ScrollType.Immediate);
  }

  function showActive(state: PlaygroundState): void {
    const next = state.active === undefined ? undefined : documents.open(state.active);
    if (next) view.updateOptions({ ariaLabel: editorLabel(next.path) });
    if (next === shown) return;
    if (shown) shown.viewState = view.saveViewState();
    shown = next;
    view.setModel(next?.model ?? null);
    if (next?.viewState) view.restoreViewState(next.viewState);
    else select(state);
  }

  function reportSelection(): void {
    const selection = view.getSelection();
    if (following || !selection) return;
    const cursor = { line: selection.positionLineNumber, column: selection.positionColumn };
    store.getState().setSelection(fromMonaco(selection), cursor);
  }

  function follow(state: PlaygroundState, before: PlaygroundState): void {
    const moved = state.active !== before.active || state.generation !== before.generation;
    const revealed = state.revealed !== before.revealed ? state.revealed : undefined;
    const hadFocus = view.hasTextFocus();
    following = true;
    documents.follow(state, before);
    if (moved || state.moves !== before.moves) showActive(state);
    if (revealed) {
      goToField(view, toMonaco(state.selection));
      view.trigger('store', 'hideSuggestWidget', null);
      select(state);
    } else if (!moved && state.files !== before.files && state.selection !== before.selection) {
      // A change from disk says where the cursor's text went.
      setSelection(state);
    }
    following = false;

    if (moved || state.marked !== before.marked) {
      mark.set(markDecorations(state.marked?.file === state.active ? state.marked : undefined));
    }
    if (hadFocus && !view.hasTextFocus()) view.focus();
    if (revealed?.focus) {
      view.focus();
      // On a narrow screen the editor is hidden until React has rendered this change.
      if (state.part !== before.part) requestAnimationFrame(() => refocus(state));
    }
    if (moved || revealed || state.moves !== before.moves) queueMicrotask(reportSelection);
  }

  function refocus(state: PlaygroundState): void {
    view.layout();
    select(state);
    view.focus();
  }

  bindKeys(view);
  bindTyping(view, playground);
  const features = [
    repairAria(view.getContainerDomNode()),
    ...registerProviders(view, playground),
    ...bindNavigation(view, playground),
    ...bindFixes(view, playground),
  ];
  showTabs(view);
  showActive(store.getState());
  view.onDidChangeCursorSelection(reportSelection);
  const unsubscribe = store.subscribe(follow);

  return {
    dispose() {
      unsubscribe();
      for (const feature of features) feature.dispose();
      documents.dispose();
    },
  };
}
