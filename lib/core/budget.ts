import { LIMITS } from './limits';
import { count } from './text/wording';

// Size in bytes does not bound memory: 16 MiB of `@` lines is millions of blocks and problems. So memory is estimated
// in parts of about 45 bytes each. A file's text is counted before it is parsed. Objects (which macros multiply),
// patterns and problems are counted where they are created. The budget is module state and running out throws, because
// any function of the engine may report a problem.

export const PARTS = {
  /** A line, including its value. */
  line: 4,
  object: 8,
  /** For each reference of an object. */
  edge: 2,
  problem: 14,
  /** A glob, or a command in a policy. */
  pattern: 24,
  /** For a glob that has wildcards or folders. */
  automaton: 60,
  globCharacter: 10,
} as const;

export const TOO_MANY_PARTS = `at most ${count(LIMITS.parts, 'part')} (a line is ${PARTS.line}, an object ${PARTS.object}, a problem ${PARTS.problem})`;

export class Budget {
  spent = 0;
}

class OverBudget extends Error {}

/** The budget of the running job, if there is one. */
let active: Budget | undefined;

export function spend(parts: number): void {
  if (!active) return;
  active.spent += parts;
  if (active.spent > LIMITS.parts) throw new OverBudget();
}

/** Runs a synchronous job, or `refuse` once the budget is spent. A job within another uses the outer job's budget. */
export function withinBudget<Result>(job: () => Result, refuse: () => Result, budget = new Budget()): Result {
  if (active) return job();
  active = budget;
  try {
    return job();
  } catch (thrown) {
    if (!(thrown instanceof OverBudget)) throw thrown;
  } finally {
    active = undefined;
  }
  return refuse();
}
