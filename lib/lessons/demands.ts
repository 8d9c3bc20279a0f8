import type { Obstacle } from './goal';

export type Demand<Candidate> = (candidate: Candidate) => Obstacle;

/** Keeps the candidates that meet every condition. If none does, explains the one that got furthest. */
export function sift<Candidate>(
  candidates: readonly Candidate[],
  demands: Iterable<Demand<Candidate>>,
  ifNone: string,
): { passed: readonly Candidate[]; obstacle: Obstacle } {
  let passed = candidates;
  let obstacle: Obstacle = ifNone;
  for (const demand of demands) {
    const attempt = passed.at(-1);
    if (!attempt) break;
    obstacle = demand(attempt);
    passed = passed.filter((candidate) => demand(candidate) === undefined);
  }
  return { passed, obstacle: passed.length > 0 ? undefined : obstacle };
}
