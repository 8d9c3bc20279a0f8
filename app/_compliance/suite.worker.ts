import { expose } from 'comlink';
import { judgeEngine } from '../../lib/compliance/engine';
import type { Result } from '../../lib/compliance/judge';
import type { Case } from '../../lib/compliance/suite';

/** As `alp-test-harness --strict` does. */
function judgeCases(cases: readonly Case[]): Result[] {
  const now = new Date().toISOString();
  return cases.map((item) => judgeEngine(item, { strict: true, now }));
}

export type JudgeCases = typeof judgeCases;

expose(judgeCases);
