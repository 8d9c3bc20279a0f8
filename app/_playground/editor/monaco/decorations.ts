import { editor, MarkerSeverity, Uri } from 'monaco-editor/editor';
import { type Diagnostic, errorRoute, plainMessage, type Range } from '../../../../lib/core';
import { sitePath } from '../../../_site/site-path';
import styles from '../editor-pane.module.css';
import { ALP } from './language';
import { toMonaco } from './ranges';
import { onViewChange } from './view-changes';

const SEVERITIES = {
  error: MarkerSeverity.Error,
  warning: MarkerSeverity.Warning,
  info: MarkerSeverity.Info,
};

export function showDiagnostics(model: editor.ITextModel, diagnostics: readonly Diagnostic[]): void {
  const markers = diagnostics.map((diagnostic) => ({
    ...toMonaco(diagnostic),
    severity: SEVERITIES[diagnostic.severity],
    // Monaco shows a marker's message as plain text.
    message: plainMessage(diagnostic.message),
    source: diagnostic.category,
    code: {
      value: diagnostic.code,
      target: Uri.parse(location.origin + sitePath(errorRoute(diagnostic.code))),
    },
  }));
  editor.setModelMarkers(model, ALP, markers);
}

export function markDecorations(range: Range | undefined): editor.IModelDeltaDecoration[] {
  return range ? [{ range: toMonaco(range), options: { className: styles.marked } }] : [];
}

export function removedDecorations(ranges: readonly Range[]): editor.IModelDeltaDecoration[] {
  const options = { inlineClassName: styles.removed, hoverMessage: { value: 'Removed by a false `!if`.' } };
  return ranges.map((range) => ({ range: toMonaco(range), options }));
}

/** Monaco can draw all whitespace or none; here tabs matter, and dots for every space would hide them. */
export function showTabs(view: editor.IStandaloneCodeEditor): void {
  const tabs = view.createDecorationsCollection();
  let drawing = false;
  const draw = () => {
    drawing = false;
    const visible = view.getVisibleRanges();
    const found =
      visible.length > 0 ? view.getModel()?.findMatches('\t', visible, false, true, null, false) : [];
    tabs.set((found ?? []).map(({ range }) => ({ range, options: { className: styles.tab } })));
  };
  const drawSoon = () => {
    if (!drawing) requestAnimationFrame(draw);
    drawing = true;
  };
  onViewChange(view, drawSoon);
}
