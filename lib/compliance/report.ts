import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { compareText } from '../core';
import type { Difference } from './diff';
import { groupByCause } from './groups';
import type { FailureKind, Result } from './judge';
import { getErrorReport } from './protocol';
import { readErrorMessage } from './read-error';
import type { Case, ErrorDetails } from './suite';
import { type KnownTally, type Tally, tally } from './tally';

/** What `alp-test-harness --format json` prints, and the matrix reads. */
export interface SuiteReport extends Tally {
  parser: { name: string; version?: string };
  strict: boolean;
  /** How many cases the parser could not be given. They are neither in `total` nor in `cases`. */
  skipped?: number;
  /** Set when there is a list of known failures. */
  knownFailures?: KnownTally & { notInSuite: string[] };
  cases: CaseReport[];
}

export interface CaseReport extends Pick<Case, 'name' | 'kind' | 'area' | 'spec' | 'ruling'> {
  /** Changes with the case's files and baseline, which shows a verdict on an older form of the case. */
  digest: string;
  passed: boolean;
  /** Set when the case is listed as a known failure, even if it passed. */
  known?: boolean;
  fault?: FailureKind;
  message?: string;
  /** The same for the cases that fail, or differ, for the same reason. */
  cause?: string;
  /** The line of the parser's own output that says what went wrong. */
  said?: string;
  error?: ErrorDetails;
  differences: Difference[];
  order?: string;
}

const DIGEST_LENGTH = 8;

export function buildReport(
  results: readonly Result[],
  run: Pick<SuiteReport, 'parser' | 'strict' | 'skipped' | 'knownFailures'>,
): SuiteReport {
  const causes = new Map(
    groupByCause(results).flatMap((group) => group.results.map((result) => [result, group.cause] as const)),
  );
  const cases = results.map((result): CaseReport => {
    const { name, kind, area, spec, ruling } = result.case;
    const { failure, differences, order, error } = result.verdict;
    const said = failure && result.outcome.exitCode !== 0 && readErrorMessage(getErrorReport(result.outcome));
    return {
      ...{ name, kind, area, spec, ruling, digest: digestCase(result.case) },
      ...{ passed: !failure, ...failure, cause: causes.get(result), said: said || undefined },
      ...{ error, differences, order, known: result.known || undefined },
    };
  });
  return { ...run, ...tally(results), cases };
}

export function digestCase({ files, expected }: Case): string {
  const hash = sha256.create().update(utf8ToBytes(JSON.stringify(expected ?? null)));
  for (const [path, content] of Object.entries(files).sort(([a], [b]) => compareText(a, b))) {
    hash
      .update(utf8ToBytes(`\0${path}\0`))
      .update(typeof content === 'string' ? utf8ToBytes(content) : content);
  }
  return bytesToHex(hash.digest()).slice(0, DIGEST_LENGTH);
}
