import { cached, type Location } from '../../core';
import { tasksByFeature } from '../engines/membership';
import type { Edge } from '../engines/order/edges';
import { getDependencyGraph, isInCycle, isMet } from '../engines/order/graph';
import { getWaves, sortByUrgency } from '../engines/order/waves';
import { getSpanLocation, toObjectLink } from '../engines/places';
import { DONE, getObjectStatus, IN_PROGRESS, SKIPPED } from '../engines/progress';
import type { AlpObject, Model } from '../model';
import { getObjectsByType } from '../project/queries';

/** A task that is not over at the start, or something else that such a task waits for. */
export interface Work {
  object: AlpObject;
  name: string;
  place: Location;
  isTask: boolean;
  status: string | undefined;
  /** Its index in the graph's `works`. Of the tasks that could start, the lowest goes first. */
  rank: number;
  /** What it waits for at the start. */
  needs: Need[];
  neededBy: Need[];
  /** Where a dependency of its cycle is written, if it is on one. */
  cycle: Location | undefined;
  /** Whether it is a feature that has tasks, over or not. */
  hasTasks: boolean;
}

export interface Need {
  needed: Work;
  dependent: Work;
  /** A feature needs each of its tasks as a `part`. */
  type: 'blocks' | 'requires' | 'part';
  place: Location;
}

export interface WorkGraph {
  works: Work[];
  /** How many tasks are over at the start. */
  over: number;
}

/** Gathers the tasks of the files that `covers` accepts, and all that they wait for. */
export function buildWorkGraph(model: Model, covers: (file: string) => boolean): WorkGraph {
  const graph = getDependencyGraph(model);
  const incoming = new Map<AlpObject, Edge[]>();
  for (const edge of graph.ordering) cached(incoming, edge.dependent, () => []).push(edge);

  const found = new Map<AlpObject, Work>();
  const getWork = (object: AlpObject): Work =>
    cached(found, object, () => {
      const { label: name, place } = toObjectLink(model, object);
      const facts = { isTask: object.type === 'task', status: getObjectStatus(object), hasTasks: false };
      return { object, name, place, ...facts, rank: 0, needs: [], neededBy: [], cycle: undefined };
    });
  const link = (needed: Work, dependent: Work, type: Need['type'], place: Location): void => {
    const need = { needed, dependent, type, place };
    needed.neededBy.push(need);
    dependent.needs.push(need);
  };

  const tasks = getObjectsByType(model, 'task').filter(({ file }) => covers(file));
  for (const task of tasks) if (!isOver(task)) getWork(task);
  const over = tasks.length - found.size;
  // This loop also visits the work that it adds.
  for (const work of found.values()) {
    for (const edge of incoming.get(work.object) ?? []) {
      const place = getSpanLocation(model, edge.declaredBy, edge.reference.node);
      if (isInCycle(graph, edge)) work.cycle ??= place;
      if (isMet(edge) || isOver(edge.needed)) continue;
      link(getWork(edge.needed), work, edge.type === 'blocks' ? 'blocks' : 'requires', place);
    }
    for (const task of tasksByFeature(model).get(work.object) ?? []) {
      work.hasTasks = true;
      if (!isOver(task)) link(getWork(task), work, 'part', work.place);
    }
  }

  const { waves, unordered } = getWaves(model);
  const ordered = [...waves.flat(), ...sortByUrgency(model, unordered)].flatMap(
    (object) => found.get(object) ?? [],
  );
  const works = ordered.sort((a, b) => Number(b.status === IN_PROGRESS) - Number(a.status === IN_PROGRESS));
  for (const [rank, work] of works.entries()) work.rank = rank;
  return { works, over };
}

export function isOver(object: AlpObject): boolean {
  const status = getObjectStatus(object);
  return status === DONE || status === SKIPPED;
}
