import { compareText, computeDepths, edgesFrom, findHeaviestPath, memoized, NONE, read } from '../../../core';
import type { AlpObject, Model } from '../../model';
import { getIndex } from '../../project/queries';
import { PRIORITY } from '../../schema/enums';
import { durationInSeconds } from '../fields';
import type { Edge } from './edges';
import { getDependencyGraph } from './graph';

export interface Waves {
  /** Each wave holds the work of one depth, most urgent first. */
  waves: AlpObject[][];
  /** Work in or after a cycle, which has no depth. */
  unordered: AlpObject[];
}

const PRIORITIES = [...PRIORITY.values];

/** Lists every task, and every other object at an end of one of the edges, in the model's order. */
export function listWork(model: Model, edges: readonly Edge[]): AlpObject[] {
  const ends = new Set(edges.flatMap(({ needed, dependent }) => [needed, dependent]));
  return model.objects.filter((object) => object.type === 'task' || ends.has(object));
}

const getWorkItems = memoized((model: Model) => new Set(listWork(model, getDependencyGraph(model).ordering)));

export const getWaves = memoized((model: Model): Waves => {
  const depths = computeDepths(getDependencyGraph(model).order);
  const waves: AlpObject[][] = [];
  const unordered: AlpObject[] = [];
  for (const object of getWorkItems(model)) {
    const depth = read(depths, getIndex(model, object));
    while (waves.length <= depth) waves.push([]);
    (depth === NONE ? unordered : waves[depth])?.push(object);
  }
  return { waves: waves.map((wave) => sortByUrgency(model, wave)), unordered };
});

/** Finds the chain with the greatest total estimate. A tie, as when there are no estimates, goes to the longest. */
export function findCriticalPath(model: Model): number[] {
  const work = getWorkItems(model);
  return findHeaviestPath(getDependencyGraph(model).order, (node) => {
    const object = model.objects[node];
    return object && work.has(object) ? (getEstimateSeconds(object) ?? 0) : undefined;
  });
}

export function getEstimateSeconds({ data }: AlpObject): number | undefined {
  return durationInSeconds(data.estimated_time);
}

/** Sorts by priority (`medium` when absent), then most direct dependents, shortest estimate (none is last) and id. */
export function sortByUrgency(model: Model, objects: readonly AlpObject[]): AlpObject[] {
  if (objects.length < 2) return [...objects];
  const { order } = getDependencyGraph(model);
  const ranked = objects.map((object) => {
    const { priority } = object.data;
    const isKnown = typeof priority === 'string' && PRIORITY.values.has(priority);
    return {
      object,
      priority: PRIORITIES.indexOf(isKnown ? priority : 'medium'),
      dependents: new Set(edgesFrom(order, getIndex(model, object)).map((edge) => read(order.to, edge))).size,
      estimate: getEstimateSeconds(object) ?? Number.MAX_VALUE,
    };
  });
  ranked.sort(
    (a, b) =>
      a.priority - b.priority ||
      b.dependents - a.dependents ||
      a.estimate - b.estimate ||
      compareText(a.object.id ?? '', b.object.id ?? '') ||
      compareText(a.object.project.id ?? '', b.object.project.id ?? ''),
  );
  return ranked.map(({ object }) => object);
}
