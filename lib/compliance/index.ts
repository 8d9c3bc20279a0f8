// Reads the compliance suite, and judges a parser's output against it.

export { judgeEngine } from './engine';
export { type Fixture, buildFixture } from './fixture';
export { judge, type Result } from './judge';
export { toProtocolOutput, listErrors, type Outcome } from './protocol';
export {
  type Case,
  type CaseFiles,
  listCaseCategories,
  type ErrorDetails,
  filterCases,
  readSuite,
  SuiteError,
  unpackSuite,
} from './suite';
export { tally } from './tally';
