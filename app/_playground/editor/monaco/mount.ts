import './features';
import { editor, Selection } from 'monaco-editor/editor';
import type { Diagnostic } from '../../../../lib/core/diagnostics/diagnostic';
import { watchTheme } from '../../../_ui/theme';
import type { EngineClient } from '../../engine/client';
import type { PlaygroundState, PlaygroundStore } from '../../store/state';
import { editorLabel, METRICS } from '../appearance';
import { repairAria } from './aria-repairs';
import { markDecorations, showDiagnostics, showTabs } from './decorations';
import type { EditorDocument } from './document';
import { Documents } from './documents';
import { bindFixes } from './fixes';
import { bindKeys } from './keys';
import { registerLanguages } from './language';
import { bindNavigation } from './navigation';
import { registerProviders } from './providers';
import { fromMonaco, toMonaco } from './ranges';
import { acceptOnEnterByChoice, SUGGEST_OPTIONS } from './suggest';
import { applyTheme } from './theme';

self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
};
registerLanguages();
applyTheme();
watchTheme(applyTheme);

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ...SUGGEST_OPTIONS,
  model: null,
  automaticLayout: true,
  fontSize: METRICS.fontSize,
  lineHeight: METRICS.lineHeight,
  padding: { top: METRICS.paddingTop, bottom: METRICS.paddingTop },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 4,
  minimap: { enabled: false },
  // Here and not on each model, which Monaco sets back to these whenever an option changes.
  tabSize: METRICS.tabSize,
  insertSpaces: true,
  detectIndentation: false,
  scrollBeyondLastLine: false,
  scrollbar: {
    useShadows: false,
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 10,
    // At the text's ends the wheel goes on to the page around the editor.
    alwaysConsumeMouseWheel: false,
  },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  // On Linux the last line's number would be dimmed until it is hard to read.
  renderFinalNewline: 'on',
  renderValidationDecorations: 'on',
  fixedOverflowWidgets: true,
  unicodeHighlight: { ambiguousCharacters: false },
  unusualLineTerminators: 'off',
};

export interface MountedEditor {
  view: editor.IStandaloneCodeEditor;
  showDiagnostics(file: string, diagnostics: readonly Diagnostic[]): void;
  dispose(): void;
}

/** Puts Monaco in `host`, and keeps it and the store in step until it is disposed. */
export function mountEditor(host: HTMLElement, store: PlaygroundStore, engine: EngineClient): MountedEditor {
  const fontFamily = getComputedStyle(host).getPropertyValue('--font-mono');
  const view = editor.create(host, {
    ...OPTIONS,
    fontFamily,
    cursorBlinking: matchMedia('(prefers-reduced-motion)').matches ? 'solid' : 'blink',
    readOnly: store.getState().options.readOnly,
  });
  const documents = new Documents(store);
  const mark = view.createDecorationsCollection();
  let shown: EditorDocument | undefined;
  let following = false;

  function select({ selection, cursor }: PlaygroundState): void {
    const atStart = cursor.line === selection.line && cursor.column === selection.column;
    const [line, column] = atStart
      ? [selection.endLine, selection.endColumn]
      : [selection.line, selection.column];
    view.setSelection(new Selection(line, column, cursor.line, cursor.column));
    view.revealRangeInCenterIfOutsideViewport(toMonaco(selection), editor.ScrollType.Immediate);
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
    if (revealed) select(state);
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
    if (moved || state.moves !== before.moves) queueMicrotask(reportSelection);
  }

  function refocus(state: PlaygroundState): void {
    view.layout();
    select(state);
    view.focus();
  }

  bindKeys(view, store);
  acceptOnEnterByChoice(view);
  const features = [
    repairAria(host),
    ...registerProviders(view, store, engine),
    ...bindNavigation(view, store, engine),
    ...bindFixes(view, store, engine),
  ];
  showTabs(view);
  showActive(store.getState());
  view.onDidChangeCursorSelection(reportSelection);
  const unsubscribe = store.subscribe(follow);

  return {
    view,
    showDiagnostics(file, diagnostics) {
      if (shown?.path === file) showDiagnostics(shown.model, diagnostics);
    },
    dispose() {
      unsubscribe();
      for (const feature of features) feature.dispose();
      view.dispose();
      documents.dispose();
    },
  };
}
