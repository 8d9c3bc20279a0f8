// Nothing here imports `yaml` eagerly, so the page's workers may use this entry. `./analyze` does import it.

export { buildAegisWorkPlan, STATUS_MARKERS } from './aegis-plan';
export { type Analysis, Analyzer, type Models, reanalyze } from './analyzer';
export { findExpressionPlaces } from './expression-place';
export {
  analyzeVariant,
  createSnapshotBuilder,
  findAegisTree,
  getProfile,
  listDiagnostics,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
  withoutSettings,
} from './snapshot';
export { buildBlockObjects, getObjectTitle, getSourceFile, subjectsAt, toSourceLocation } from './source';
export { getAlpSyntax, getAnySyntax, type SyntaxTree } from './syntax';
