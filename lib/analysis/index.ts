// Nothing here brings `yaml` with it, so the page's workers may import it. `./analyze` is the entry that does.

export { STATUS_MARKERS, taskPlanOf } from './aegis-plan';
export { aegisTreeAt } from './aegis-tree';
export { type Analysis, Analyzer, type Models, reanalyze } from './analyzer';
export { placesAt } from './expression-place';
export {
  analyzeVariant,
  createSnapshotBuilder,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
} from './snapshot';
export { draftsOf, locationOf, sourceOf, subjectsAt, titleOf } from './source';
export { anySyntaxOf, type SyntaxTree, syntaxOf } from './syntax';
