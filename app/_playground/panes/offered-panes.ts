import { cached, type Files } from '../../../lib/core';
import { findProjectFolder } from '../../../lib/files';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { INSPECTOR_PANES, type InspectorPane, type PaneContext } from './registry';

type Languages = Pick<PaneContext, 'hasAlpFiles' | 'hasAegisFiles'>;

// Selectors run at every change of the store, such as a move of the cursor.
const languages = new WeakMap<Files, Languages>();

/** The paths alone decide this, so that the tabs need not wait for the worker. */
export function detectLanguages(files: Files): Languages {
  return cached(languages, files, () => {
    const paths = Object.keys(files);
    return {
      hasAlpFiles: paths.some((path) => path.endsWith('.alp')),
      hasAegisFiles: paths.some((path) => findProjectFolder(path)?.endsWith('.context/')),
    };
  });
}

/** The panes that apply, and those whose ids are in `kept` whether they apply or not. */
export function listOfferedPanes(context: PaneContext, kept: readonly string[]): InspectorPane[] {
  return INSPECTOR_PANES.filter((pane) => kept.includes(pane.id) || pane.appliesTo(context));
}

/** The pane in use is always offered, and so is the one that a lesson or an embed starts with. */
export function useOfferedPanes(): InspectorPane[] {
  const firstPane = usePlaygroundStore().getInitialState().pane;
  const pane = usePlayground((state) => state.pane);
  const hasAlpFiles = usePlayground((state) => detectLanguages(state.files).hasAlpFiles);
  const hasAegisFiles = usePlayground((state) => detectLanguages(state.files).hasAegisFiles);
  const hasRecordings = usePlayground((state) => state.recordings.length > 0);
  const canRecord = usePlayground((state) => state.options.canRecord ?? false);
  return listOfferedPanes({ hasAlpFiles, hasAegisFiles, hasRecordings, canRecord }, [pane, firstPane]);
}
