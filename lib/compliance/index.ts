// Reads the compliance suite, and judges a parser's output against it.

export { judgeEngine } from './engine';
export { type Fixture, fixtureOf } from './fixture';
export { judge, type Result } from './judge';
export { answer, errorsOf, type Outcome } from './protocol';
export {
  type Case,
  type CaseFiles,
  categoriesOf,
  type ErrorFacts,
  filterCases,
  readSuite,
  SuiteError,
  unpackSuite,
} from './suite';
export { tally } from './tally';
