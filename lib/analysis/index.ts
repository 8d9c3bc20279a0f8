// Nothing here imports `yaml` eagerly, so the page's workers may use this entry. `./analyze` does import it.

export { STATUS_MARKERS, taskPlanOf } from './aegis-plan';
export { type Analysis, Analyzer, type Models, reanalyze } from './analyzer';
export { placesAt } from './expression-place';
export {
  aegisTreeAt,
  analyzeVariant,
  createSnapshotBuilder,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
} from './snapshot';
export { draftsOf, locationOf, sourceOf, subjectsAt, titleOf } from './source';
export { anySyntaxOf, type SyntaxTree, syntaxOf } from './syntax';
