import { digraph, edgesFrom, memoized, reachableFrom, reversed } from '../../../core';
import type { AlpObject, Model } from '../../model';
import { getIndex } from '../../project/queries';
import { getObjectStatus, PENDING } from '../progress';
import type { Edge } from './edges';
import { getDependencyGraph, isMet } from './graph';
import { sortByUrgency } from './waves';

const getReversedOrder = memoized((model: Model) => reversed(getDependencyGraph(model).order));
const getFullGraph = memoized((model: Model) => {
  const { edges } = getDependencyGraph(model);
  const from = Int32Array.from(edges, (edge) => edge.from);
  const to = Int32Array.from(edges, (edge) => edge.to);
  return digraph(model.objects.length, from, to);
});
const getReversedFullGraph = memoized((model: Model) => reversed(getFullGraph(model)));

/** Lists the pending tasks that wait for nothing, most urgent first. */
export function listReadyTasks(model: Model): AlpObject[] {
  const waiting = new Set(
    getDependencyGraph(model).ordering.flatMap((edge) => (isMet(edge) ? [] : edge.dependent)),
  );
  const isReady = (task: AlpObject): boolean =>
    task.type === 'task' && getObjectStatus(task) === PENDING && !waiting.has(task);
  return sortByUrgency(model, model.objects.filter(isReady));
}

/** Lists the unmet edges that block an object, directly or through others, nearest first. */
export function findBlockingEdges(model: Model, object: AlpObject): Edge[] {
  const { ordering } = getDependencyGraph(model);
  const blockers: Edge[] = [];
  const held = new Set([object]);
  for (const waiting of held) {
    for (const number of edgesFrom(getReversedOrder(model), getIndex(model, waiting))) {
      const edge = ordering[number];
      if (!edge || isMet(edge)) continue;
      blockers.push(edge);
      held.add(edge.needed);
    }
  }
  return blockers;
}

/** Lists the indexes of what depends on the object, along edges of every type, nearest first. */
export function listDownstream(model: Model, object: AlpObject): number[] {
  return reachableFrom(getFullGraph(model), getIndex(model, object));
}

/** Lists the indexes of what the object depends on, along edges of every type, nearest first. */
export function listUpstream(model: Model, object: AlpObject): number[] {
  return reachableFrom(getReversedFullGraph(model), getIndex(model, object));
}
