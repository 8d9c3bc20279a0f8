// Examples in docs: their options, and checking them as examples. Nothing here loads the engine or a Markdown parser
// unless it is used, so a page's script can import this entry.

export { type CodeBlock, isStatic, type PageOptions, readBlock } from './block';
export {
  type CheckedBlock,
  type CheckOptions,
  checkExamples,
  DEFAULT_NOW,
  EXAMPLE_PATH,
  type Example,
  type ExampleProblem,
} from './check';
export { createFenceLocator, type Fence } from './fence-locator';
export { type ExampleFilter, filterDiagnostics } from './filter';
export { findFences } from './markdown';
export type { ExampleOptions } from './options';
export { buildRunInputs } from './run-inputs';
export type { Locate } from './source-map';
