import type { Snapshot } from '../analysis';
import { cached } from '../core/memo';
import type { Check, CheckKind, Goal, GoalResult, Obstacle } from './goal';
import { checkObject } from './object-check';
import { checkRecord } from './record-check';
import { checkCase, checkFile, checkProblems } from './tree-checks';
import { suppose } from './what-if';
import { checkContext, checkNeeds, checkOperation, checkPolicy, checkReady } from './work-checks';

const JUDGES: { [Kind in CheckKind]: (check: Check<Kind>, snapshot: Snapshot) => Obstacle } = {
  object: checkObject,
  record: checkRecord,
  problems: checkProblems,
  file: checkFile,
  needs: checkNeeds,
  ready: checkReady,
  context: checkContext,
  policy: checkPolicy,
  contract: checkOperation,
  case: checkCase,
};

/** Judges what a tree means, never how it is written. */
export function judgeGoals(snapshot: Snapshot, goals: readonly Goal[]): GoalResult[] {
  const supposed = new Map<string, Snapshot>();

  function obstacleTo<Kind extends CheckKind>(check: Check<Kind>): Obstacle {
    const { given } = check;
    const seen = given ? cached(supposed, JSON.stringify(given), () => suppose(given, snapshot)) : snapshot;
    const obstacle = JUDGES[check.kind](check, seen);
    return obstacle && (check.otherwise ?? obstacle);
  }

  function judge({ checks }: Goal): GoalResult {
    for (const check of checks) {
      const obstacle = obstacleTo(check);
      if (obstacle) return { met: false, obstacle };
    }
    return { met: true };
  }

  const results: GoalResult[] = [];
  for (const goal of goals) {
    const isEarly = goal.last && results.some(({ met }) => !met);
    results.push(isEarly ? { met: false } : judge(goal));
  }
  return results;
}
