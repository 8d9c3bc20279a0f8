// Reads the compliance suite, and judges a parser's output against it.

export { judgeEngine } from './engine';
export { buildFixture, type Fixture } from './fixture';
export { judge, type Result } from './judge';
export { listErrors, type Outcome, toProtocolOutput } from './protocol';
export {
  type Case,
  type CaseFiles,
  type ErrorDetails,
  filterCases,
  listCaseCategories,
  readSuite,
  SuiteError,
  unpackSuite,
} from './suite';
export { tally } from './tally';
