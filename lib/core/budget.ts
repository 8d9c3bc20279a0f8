import { LIMITS } from './limits';
import { count } from './text/wording';

// Size in bytes does not bound memory: 16 MiB of `@` lines is millions of blocks and problems. So what a job builds
// is counted. The count is ambient, since handing it down would reach nearly every function of the engine.

/** By the memory that each takes, at about 45 bytes a part. 64 MiB of ordinary tasks just fit. */
export const PARTS = {
  value: 4,
  comment: 3,
  level: 4,
  brackets: 8,
  separator: 2,
  directive: 4,
  reference: 3,
  edge: 2,
  token: 6,
  interpolation: 12,
  object: 6,
  problem: 14,
  /** A glob, or a command in a policy. */
  pattern: 24,
  /** For a glob that has wildcards or folders. */
  automaton: 60,
  globCharacter: 10,
} as const;

export const TOO_MANY_PARTS = `at most ${count(LIMITS.parts, 'part')} (a value is ${PARTS.value}, an object ${PARTS.object}, a problem ${PARTS.problem})`;

class Overspent extends Error {}

/** Negative between jobs. */
let left = -1;

export function spend(parts: number): void {
  if (left < 0) return;
  if (parts > left) throw new Overspent();
  left -= parts;
}

/** Runs a step that keeps nothing of what it builds. */
export function withRefund(step: () => void): void {
  const before = left;
  step();
  left = before;
}

/** Runs a synchronous job, or `refuse` once the job has built too much. A job within another shares its allowance. */
export function withinBudget<Result>(job: () => Result, refuse: () => Result): Result {
  if (left >= 0) return job();
  left = LIMITS.parts;
  try {
    return job();
  } catch (thrown) {
    if (!(thrown instanceof Overspent)) throw thrown;
  } finally {
    left = -1;
  }
  return refuse();
}
