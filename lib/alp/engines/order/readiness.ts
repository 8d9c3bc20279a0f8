import { edgesFrom, reachableFrom, reversed } from '../../../core/graph/digraph';
import { memoized } from '../../../core/memo';
import type { AlpObject, Model } from '../../model';
import { getIndex } from '../../project/queries';
import { PENDING, statusOf } from '../progress';
import type { Edge } from './edges';
import { digraphOf, graphOf, isMet } from './graph';
import { byUrgency } from './waves';

const needsOf = memoized((model: Model) => reversed(graphOf(model).order));
const everyEdgeOf = memoized((model: Model) => digraphOf(model, graphOf(model).edges));
const everyNeedOf = memoized((model: Model) => reversed(everyEdgeOf(model)));

/** Lists the pending tasks that wait for nothing, most urgent first. */
export function readyTasks(model: Model): AlpObject[] {
  const waiting = new Set(graphOf(model).ordering.flatMap((edge) => (isMet(edge) ? [] : edge.dependent)));
  const isReady = (task: AlpObject): boolean =>
    task.type === 'task' && statusOf(task) === PENDING && !waiting.has(task);
  return byUrgency(model, model.objects.filter(isReady));
}

/** Lists the unmet edges that block an object, directly or through others, nearest first. */
export function blockersOf(model: Model, object: AlpObject): Edge[] {
  const { ordering } = graphOf(model);
  const blockers: Edge[] = [];
  const held = new Set([object]);
  for (const waiting of held) {
    for (const number of edgesFrom(needsOf(model), getIndex(model, waiting))) {
      const edge = ordering[number];
      if (!edge || isMet(edge)) continue;
      blockers.push(edge);
      held.add(edge.needed);
    }
  }
  return blockers;
}

/** Lists the indexes of what depends on the object, along edges of every type, nearest first. */
export function downstreamOf(model: Model, object: AlpObject): number[] {
  return reachableFrom(everyEdgeOf(model), getIndex(model, object));
}

/** Lists the indexes of what the object depends on, along edges of every type, nearest first. */
export function upstreamOf(model: Model, object: AlpObject): number[] {
  return reachableFrom(everyNeedOf(model), getIndex(model, object));
}
