import './features';
import { Editor, loader } from '@monaco-editor/react';
import * as monaco from 'monaco-editor/editor';
import { type RefObject, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Diagnostic, Range } from '../../../../lib/core';
import { watchTheme } from '../../../_ui/theme';
import { useEngine } from '../../engine/provider';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import { METRICS } from '../appearance';
import type { LightEditorHandle } from '../editor-props';
import { loadFormatter } from '../load-formatter';
import { bindStore } from './bind-store';
import { removedDecorations, showDiagnostics } from './decorations';
import { ALP, registerLanguages } from './language';
import { tokenizeDownToView } from './lazy-tokens';
import { SUGGEST_OPTIONS } from './suggest';
import { applyTheme } from './theme';

// Without this, the wrapper would download Monaco from a CDN.
loader.config({ monaco });
self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
};
registerLanguages();
applyTheme();
watchTheme(applyTheme);

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ...SUGGEST_OPTIONS,
  // `bindStore` gives each file a model. The wrapper's `value` and `path` would lose line ends and undo.
  model: null,
  fontFamily: getComputedStyle(document.body).getPropertyValue('--font-mono'),
  cursorBlinking: matchMedia('(prefers-reduced-motion)').matches ? 'solid' : 'blink',
  fontSize: METRICS.fontSize,
  lineHeight: METRICS.lineHeight,
  padding: { top: METRICS.paddingTop, bottom: METRICS.paddingTop },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 4,
  minimap: { enabled: false },
  // Indentation is set here because Monaco resets each model to these values whenever an option changes.
  tabSize: METRICS.tabSize,
  insertSpaces: true,
  detectIndentation: false,
  // The formatter empties a blank line. If Monaco did so first, the line would seem to have been moved to the margin.
  trimAutoWhitespace: false,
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

export interface FullEditorProps {
  file: string | undefined;
  diagnostics: readonly Diagnostic[] | undefined;
  /** The blocks that `!if` removed. */
  removed: readonly Range[] | undefined;
  light: RefObject<LightEditorHandle | null>;
  /** Whether Monaco has taken over from the light editor, which covers it until then. */
  hasTakenOver: boolean;
  onTakeOver(hasTakenOver: boolean): void;
}

/** The Monaco editor. It replaces the light editor within one task, so that no keystroke is lost. */
export function FullEditor({ file, diagnostics, removed, light, hasTakenOver, onTakeOver }: FullEditorProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const readOnly = usePlayground((state) => state.options.readOnly);
  const options = useMemo(() => ({ ...OPTIONS, readOnly }), [readOnly]);
  const [view, setView] = useState<monaco.editor.IStandaloneCodeEditor>();

  useEffect(() => {
    if (!view) return;
    let cancelled = false;
    let binding: monaco.IDisposable | undefined;
    const ready = loadFormatter().then(() => light.current?.settled());
    void ready.then(() => {
      if (cancelled) return;
      const left = light.current?.handOver();
      // The wrapper creates the editor in a hidden element, where it measured no size.
      view.layout();
      tokenizeDownToView(view);
      binding = bindStore(view, { store, engine });
      flushSync(() => onTakeOver(true));
      if (left) view.setScrollPosition(left);
      if (left?.focused) view.focus();
    });
    return () => {
      cancelled = true;
      binding?.dispose();
      onTakeOver(false);
    };
  }, [view, store, engine, light, onTakeOver]);

  useEffect(() => {
    const model = hasTakenOver && store.getState().active === file && view?.getModel();
    if (model && diagnostics) showDiagnostics(model, diagnostics);
  }, [view, hasTakenOver, store, file, diagnostics]);

  useEffect(() => {
    if (!hasTakenOver) return;
    const dimmed = view?.createDecorationsCollection(removed && removedDecorations(removed));
    return () => dimmed?.clear();
  }, [view, hasTakenOver, removed]);

  return (
    <Editor
      theme={ALP}
      options={options}
      loading={null}
      // The wrapper always makes a model of its own. With a path, all editors share that one empty model.
      defaultPath="inmemory://unused"
      keepCurrentModel
      saveViewState={false}
      onMount={setView}
    />
  );
}
