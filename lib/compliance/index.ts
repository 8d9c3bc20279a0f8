// Judges another parser's output against the compliance suite, or compares it with our own reading of a tree.

export {
  type CompareOptions,
  type Comparison,
  compareOutcome,
  type Disagreement,
  MAX_DISAGREEMENTS,
  type Parse,
  type Side,
} from './compare';
export type { Difference } from './diff';
export { judgeEngine } from './engine';
export { buildFixture, type Fixture, isForParser } from './fixture';
export { type CauseGroup, groupByCause } from './groups';
export { judge, judgeAbnormalExit, type Result } from './judge';
export { callModule, describeThrown, type ParserModule } from './module';
export { findFirstDifference } from './preview';
export {
  fromObserved,
  getErrorReport,
  listErrors,
  type Outcome,
  toObserved,
  toProtocolOutput,
} from './protocol';
export { readError, readErrorMessage } from './read-error';
export {
  checkReportSize,
  type ParserReport,
  ReportError,
  type ReportedCase,
  readReport,
} from './read-report';
export { buildReport, type CaseReport, digestCase, type SuiteReport } from './report';
export { type Comparer, createDisagreementShrinker, type Repro } from './shrink';
export {
  type Case,
  type CaseFiles,
  type ErrorDetails,
  filterCases,
  isFileCase,
  listCaseCategories,
  readSuite,
  SuiteError,
  unpackSuite,
} from './suite';
export { tally, tallyKnown } from './tally';
