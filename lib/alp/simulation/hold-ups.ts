import { digraph, findComponents, quote, read } from '../../core';
import { getValueLocation } from '../engines/places';
import { BLOCKED, IN_REVIEW, statusName } from '../engines/progress';
import type { Model } from '../model';
import type { HoldUp } from './result';
import type { Need, Work } from './work-graph';

/** Why work never finishes, apart from waiting for other work. */
export type Obstacle = Pick<HoldUp, 'cause' | 'reason' | 'place'>;

// Many blocked tasks may each hold up the same long chain, so the lists share a budget to keep the cost linear.
const MAX_HOLDS_IN_ALL = 100_000;
const MIN_HOLDS_EACH = 10;

export function getMaxHolds(holdUps: number): number {
  return Math.max(MIN_HOLDS_EACH, Math.floor(MAX_HOLDS_IN_ALL / holdUps));
}

/** Finds what keeps work from ever starting, as far as the files show it before the run. */
export function findObstacle(model: Model, work: Work): Obstacle | undefined {
  const { object, status, cycle, isTask, hasTasks, place } = work;
  if (status === BLOCKED || status === IN_REVIEW) {
    const because = String(object.data.status).slice(status.length).trim();
    return {
      cause: status === BLOCKED ? 'blocked' : 'in-review',
      reason: `It is ${statusName(status)}${because && `: ${quote(because)}`}.`,
      place: getValueLocation(model, object, 'status'),
    };
  }
  if (cycle) return { cause: 'cycle', reason: 'It is on a cycle of dependencies.', place: cycle };
  if (isTask || hasTasks) return undefined;
  const reason = `This ${quote(`@${object.type}`)} is ${statusName(status)}, and has no tasks that would finish it.`;
  return { cause: 'no-tasks', reason, place };
}

/** Lists the work that has an obstacle, each with the tasks that wait for it along the needs that were never met. */
export function listHoldUps(
  works: readonly Work[],
  obstacles: ReadonlyMap<Work, Obstacle>,
  unmet: ReadonlySet<Need>,
): HoldUp[] {
  const cycles = findFeatureCycles(works, unmet);
  const stuck = works.flatMap((work) => {
    const obstacle = obstacles.get(work) ?? cycles.get(work);
    return obstacle ? [{ work, obstacle }] : [];
  });
  const waiters = works.map(({ neededBy }) => [
    ...new Set(neededBy.filter((need) => unmet.has(need)).map(({ dependent }) => dependent)),
  ]);
  const maxHolds = getMaxHolds(stuck.length);
  return stuck.map(({ work, obstacle }) => ({
    subject: work.name,
    ...obstacle,
    ...findHeld(work, waiters, maxHolds),
  }));
}

function findHeld(start: Work, waiters: readonly Work[][], max: number): Pick<HoldUp, 'holds' | 'holdsMore'> {
  const reached = new Set([start]);
  const holds: string[] = [];
  for (const { rank } of reached) {
    for (const waiter of waiters[rank] ?? []) {
      if (reached.has(waiter)) continue;
      if (reached.size > max) return { holds, holdsMore: true };
      reached.add(waiter);
      if (waiter.isTask) holds.push(waiter.name);
    }
  }
  return { holds, holdsMore: false };
}

/** Finds the tasks that wait for a feature which needs them. The order of work does not see such a cycle. */
function findFeatureCycles(works: readonly Work[], unmet: ReadonlySet<Need>): Map<Work, Obstacle> {
  const from = Int32Array.from(unmet, ({ needed }) => needed.rank);
  const to = Int32Array.from(unmet, ({ dependent }) => dependent.rank);
  const component = findComponents(digraph(works.length, from, to));
  const cycles = new Map<Work, Obstacle>();
  for (const { needed, dependent, place } of unmet) {
    if (!dependent.isTask || read(component, needed.rank) !== read(component, dependent.rank)) continue;
    const reason = `It waits for ${quote(needed.name)}, which in turn waits for it, since a feature needs its tasks.`;
    cycles.set(dependent, { cause: 'cycle', reason, place });
  }
  return cycles;
}
