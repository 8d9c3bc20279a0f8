import type { Snapshot } from '../analysis';
import { type ExampleFilter, filterDiagnostics } from '../examples';

/** The views that show problems. The others keep them all: a rename, for one, compares them before and after. */
const LISTING_VIEWS = new Set([
  'counts',
  'diagnostics',
  'problemRows',
  'problemsByEntry',
  'getQuickFixes',
  'canFixAll',
]);

const filtered = new WeakMap<Snapshot, Snapshot>();

/** Gives the snapshot that a view of an example is to see. A snapshot is only ever used with one filter. */
export function filterSnapshot(snapshot: Snapshot, filter: ExampleFilter, view: string): Snapshot {
  if (!LISTING_VIEWS.has(view)) return snapshot;
  const { analysis, files } = snapshot;
  const result = filtered.get(snapshot) ?? {
    ...snapshot,
    analysis: { ...analysis, diagnostics: filterDiagnostics(analysis.diagnostics, files, filter) },
  };
  filtered.set(snapshot, result);
  return result;
}
