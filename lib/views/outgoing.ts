import { analyzeVariant, type Snapshot } from '../analysis';
import { buildFixture } from '../compliance';
import type { Withheld } from '../share';

/** Returns the tree as its recipient will see it. Withheld `env` names need no removal, as no shared file reads them. */
export function withoutWithheld(snapshot: Snapshot, withheld: Withheld): Snapshot {
  if (withheld.files.length === 0) return snapshot;
  const paths = new Set(withheld.files.map(({ path }) => path));
  const files = Object.fromEntries(Object.entries(snapshot.files).filter(([path]) => !paths.has(path)));
  return analyzeVariant(snapshot, files);
}

export function outgoingDiagnostics(snapshot: Snapshot, withheld: Withheld) {
  return withoutWithheld(snapshot, withheld).analysis.diagnostics;
}

export function fixture(snapshot: Snapshot, name: string, withheld: Withheld) {
  const { files, analysis } = withoutWithheld(snapshot, withheld);
  return buildFixture(files, name, analysis);
}
