import type { Obstacle } from './goal';

export type CandidateCondition<Candidate> = (candidate: Candidate) => Obstacle;

/** Keeps the candidates that meet every condition. If none does, explains the one that got furthest. */
export function filterCandidates<Candidate>(
  candidates: readonly Candidate[],
  conditions: Iterable<CandidateCondition<Candidate>>,
  ifNone: string,
): { passed: readonly Candidate[]; obstacle: Obstacle } {
  let passed = candidates;
  let obstacle: Obstacle = ifNone;
  for (const condition of conditions) {
    const attempt = passed.at(-1);
    if (!attempt) break;
    obstacle = condition(attempt);
    passed = passed.filter((candidate) => condition(candidate) === undefined);
  }
  return { passed, obstacle: passed.length > 0 ? undefined : obstacle };
}
