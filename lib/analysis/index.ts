// Nothing here imports `yaml` eagerly, so the page's workers may use this entry. `./analyze` does import it.

export { STATUS_MARKERS, buildAegisWorkPlan } from './aegis-plan';
export { type Analysis, Analyzer, type Models, reanalyze } from './analyzer';
export { findExpressionPlaces } from './expression-place';
export {
  findAegisTree,
  analyzeVariant,
  createSnapshotBuilder,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
} from './snapshot';
export { buildBlockObjects, toSourceLocation, getSourceFile, subjectsAt, getObjectTitle } from './source';
export { getAnySyntax, type SyntaxTree, getAlpSyntax } from './syntax';
