import { cached, digraph, findComponents, partitionPoint } from '../../core';
import type { AegisRecord, Dependency, TaskGraph } from '../model';
import type { KnownTask } from './match-tasks';
import { canEditDependencies } from './mend-task';
import type { Phase } from './phase';

/** One phase's place in the chain. */
export interface ChainEntry {
  phase: Phase;
  /** The task that it has already. */
  task: KnownTask | undefined;
  /** Whether that task's `phase` is out of date. */
  isRelabelled: boolean;
}

export interface ChainChange extends ChainEntry {
  /** The dependency on the phase that used to come before. */
  removed: Dependency | undefined;
  /** Whether to add a dependency on the phase that now comes before. */
  adds: boolean;
  /** Why the task does not get that dependency. */
  obstacle: 'cycle' | 'unreadable' | undefined;
}

/**
 * Works out how to make each task wait for the one before. Nothing records which dependency an earlier run wrote, so
 * it is taken to be that on the task whose `phase` has the number before. Any other was added by hand, and stays.
 */
export function planChain(
  entries: readonly ChainEntry[],
  dropped: readonly KnownTask[],
  graph: TaskGraph,
): ChainChange[] {
  const live = entries.flatMap(({ task }) => (task?.was ? task : []));
  const family = new Map([...live, ...dropped].map((task) => [task.record, task.was?.order ?? 0]));
  const gone = new Set(dropped.map(({ record }) => record));
  const liveOrders = live.map(({ was }) => was?.order ?? 0).sort((a, b) => a - b);
  const allOrders = [...family.values()].sort((a, b) => a - b);
  const needs = new Map<AegisRecord, Dependency[]>();
  for (const dependency of graph.dependencies) cached(needs, dependency.dependent, () => []).push(dependency);

  const changes = entries.map((entry, index): ChainChange => {
    const { task, isRelabelled } = entry;
    const unchanged = { ...entry, removed: undefined, adds: false, obstacle: undefined };
    if (!task) return { ...unchanged, adds: index > 0 };
    // A task that someone wrote is left as it is.
    if (!task.was) return unchanged;
    const { order } = task.was;
    const before = entries[index - 1]?.task?.record;
    const own = needs.get(task.record) ?? [];
    const inChain = own.filter(({ needed }) => family.has(needed) || needed === before);
    if (!isRelabelled && before && inChain[0]?.needed === before) return unchanged;

    const getOrder = ({ needed }: Dependency): number => family.get(needed) ?? Number.NEGATIVE_INFINITY;
    const [old] = inChain
      .filter((dependency) => {
        const isGone = gone.has(dependency.needed);
        const orders = isGone && index === 0 ? allOrders : liveOrders;
        const nearest = orders[partitionPoint(orders.length, (at) => (orders[at] ?? 0) < order) - 1];
        const at = getOrder(dependency);
        return at >= (nearest ?? Number.MIN_SAFE_INTEGER) && (isGone ? at < order : at <= order);
      })
      .sort((a, b) => getOrder(b) - getOrder(a) || Number(gone.has(a.needed)) - Number(gone.has(b.needed)));
    const adds = index > 0 && !own.some(({ needed }) => needed === before);
    const removed = old?.needed === before ? undefined : old;
    if ((adds || removed) && !canEditDependencies(task.record))
      return { ...unchanged, obstacle: 'unreadable' };
    return { ...unchanged, removed, adds };
  });
  return withoutCycles(changes, entries, graph);
}

/** Takes back each new dependency that would close a cycle with those added by hand. */
function withoutCycles(
  changes: ChainChange[],
  entries: readonly ChainEntry[],
  { tasks, dependencies, numbers }: TaskGraph,
): ChainChange[] {
  const removed = new Set(changes.map((change) => change.removed));
  const getNode = (index: number): number =>
    numbers.get(entries[index]?.task?.record.path) ?? tasks.length + index;
  const kept = dependencies
    .filter((dependency) => !removed.has(dependency))
    .map(({ dependent, needed }) => ({
      from: numbers.get(dependent.path) ?? 0,
      to: numbers.get(needed.path) ?? 0,
    }));
  const added = changes.flatMap(({ adds }, index) =>
    adds ? { from: getNode(index), to: getNode(index - 1) } : [],
  );
  const edges = [...kept, ...added];
  const component = findComponents(
    digraph(
      tasks.length + entries.length,
      Int32Array.from(edges, ({ from }) => from),
      Int32Array.from(edges, ({ to }) => to),
    ),
  );
  // Only the edges within a component can lie on a cycle, so the search keeps to those.
  const next = new Map<number, number[]>();
  for (const { from, to } of kept)
    if (component[from] === component[to]) cached(next, from, () => []).push(to);
  return changes.map((change, index) => {
    const [from, to] = [getNode(index), getNode(index - 1)];
    if (!change.adds || component[from] !== component[to]) return change;
    const reached = new Set([to]);
    for (const node of reached) for (const other of next.get(node) ?? []) reached.add(other);
    if (reached.has(from)) return { ...change, adds: false, obstacle: 'cycle' };
    cached(next, from, () => []).push(to);
    return change;
  });
}
