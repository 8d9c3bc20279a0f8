import { cached, digraph, findComponents, partitionPoint } from '../../core';
import { getLinkTarget } from '../links';
import type { AegisRecord, AegisTree, Dependency } from '../model';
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
  tree: AegisTree,
): ChainChange[] {
  const live = entries.flatMap(({ task }) => (task?.was ? task : []));
  const family = new Map([...live, ...dropped].map((task) => [task.record, task.was?.order ?? 0]));
  const gone = new Set(dropped.map(({ record }) => record));
  const liveOrders = live.map(({ was }) => was?.order ?? 0).sort((a, b) => a - b);
  const allOrders = [...family.values()].sort((a, b) => a - b);
  const needs = new Map<AegisRecord, Dependency[]>();
  for (const dependency of tree.graph.dependencies)
    cached(needs, dependency.dependent, () => []).push(dependency);

  const changes = entries.map((entry, index): ChainChange => {
    const { task, isRelabelled } = entry;
    const unchanged = { ...entry, removed: undefined, adds: false, obstacle: undefined };
    if (!task) return { ...unchanged, adds: index > 0 };
    // A task that someone wrote is left as it is.
    if (!task.was) return unchanged;
    const { order } = task.was;
    const before = entries[index - 1]?.task?.record;
    const own = needs.get(task.record) ?? [];
    const inChain = own.filter(({ needed, reference }) => family.has(needed) && !reference.isInBody);
    if (!isRelabelled && before && inChain[0]?.needed === before) return unchanged;

    const getOrder = ({ needed }: Dependency): number => family.get(needed) ?? 0;
    const [old] = inChain
      .filter((dependency) => {
        const at = getOrder(dependency);
        const nearest = findBelow(liveOrders, order);
        if (!gone.has(dependency.needed)) return at >= nearest && at <= order;
        // A task that an earlier run left behind keeps its number, which a phase may now have too.
        return at > nearest && at < order && (index > 0 || at >= findBelow(allOrders, order));
      })
      .sort((a, b) => getOrder(b) - getOrder(a));
    const adds = index > 0 && !own.some(({ needed }) => needed === before);
    const removed = old?.needed === before ? undefined : old;
    if ((adds || removed) && !canEditDependencies(task.record))
      return { ...unchanged, obstacle: 'unreadable' };
    return { ...unchanged, removed, adds };
  });
  return withoutCycles(changes, entries, tree);
}

/** The greatest of the sorted numbers that is less than `limit`. */
function findBelow(sorted: readonly number[], limit: number): number {
  return (
    sorted[partitionPoint(sorted.length, (at) => (sorted[at] ?? 0) < limit) - 1] ?? Number.NEGATIVE_INFINITY
  );
}

/** Takes back each new dependency that would close a cycle with those added by hand. */
function withoutCycles(
  changes: ChainChange[],
  entries: readonly ChainEntry[],
  { graph: { tasks, dependencies, numbers }, links }: AegisTree,
): ChainChange[] {
  // A task may name a dependency twice, and then still has it after one name is removed.
  const isNamedOnce = ({ dependent, needed }: Dependency): boolean =>
    links
      .get(dependent)
      ?.filter((link) => link.reference.field === 'dependencies' && getLinkTarget(link) === needed.path)
      .length === 1;
  const removed = new Set(changes.flatMap((change) => change.removed ?? []).filter(isNamedOnce));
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
