import { expose } from 'comlink';
import { type Case, judgeEngine, type Result } from '../../lib/compliance';

/** Judges the cases as `alp-test-harness --strict` does. */
function judgeCases(cases: readonly Case[]): Result[] {
  const now = new Date().toISOString();
  return cases.map((item) => judgeEngine(item, { strict: true, now }));
}

export type JudgeCases = typeof judgeCases;

expose(judgeCases);
