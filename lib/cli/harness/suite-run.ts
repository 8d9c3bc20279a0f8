import type { Case, Result } from '../../compliance';

export interface TimedResult extends Result {
  seconds: number;
}

/** Cases that the parser cannot be given. */
export interface Skipped {
  cases: Case[];
  reason: string;
}

/** What every report is made from. */
export interface SuiteRun {
  results: readonly TimedResult[];
  skipped: readonly Skipped[];
  /** The list of known failures, if there is one, and the names in it that are no case of the suite. */
  known?: { file: string; notInSuite: string[] };
}
