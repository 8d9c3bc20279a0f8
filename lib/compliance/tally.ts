import type { Result } from './judge';

export interface Tally {
  total: number;
  passed: number;
  failed: number;
  /** Of those that passed, how many differ from their baselines. */
  differing: number;
}

export function tally(results: readonly Result[]): Tally {
  const passed = results.filter(({ verdict }) => !verdict.failure);
  return {
    total: results.length,
    passed: passed.length,
    failed: results.length - passed.length,
    differing: passed.filter(({ verdict }) => verdict.differences.length > 0 || verdict.order).length,
  };
}

/** How results compare with a list of known failures. */
export interface KnownTally {
  expectedFailures: number;
  newFailures: number;
  unexpectedPasses: number;
}

export function tallyKnown(results: readonly Result[]): KnownTally {
  const listed = tally(results.filter(({ known }) => known));
  return {
    expectedFailures: listed.failed,
    newFailures: tally(results).failed - listed.failed,
    unexpectedPasses: listed.passed,
  };
}
