import { digraph, findComponentCycles, findComponents, NONE } from '../core';
import { getLinkTarget } from './links';
import type { AegisTree, Dependency, TaskGraph } from './model';

/** Builds the graph of tasks from the dependencies, in the field or the section, that resolve to exactly one task. */
export function buildTaskGraph({ records, links }: Pick<AegisTree, 'records' | 'links'>): TaskGraph {
  const tasks = records.filter(({ kind }) => kind === 'task');
  const numbers = new Map<string | undefined, number>(tasks.map(({ path }, index) => [path, index]));
  const dependencies: Dependency[] = [];
  const [from, to]: [number[], number[]] = [[], []];
  for (const [index, dependent] of tasks.entries()) {
    const seen = new Set<number>();
    for (const link of links.get(dependent) ?? []) {
      const number = numbers.get(getLinkTarget(link)) ?? NONE;
      const needed = tasks[number];
      if (link.reference.field !== 'dependencies' || !needed || seen.has(number)) continue;
      seen.add(number);
      dependencies.push({ dependent, needed, reference: link.reference, inCycle: false });
      from.push(number);
      to.push(index);
    }
  }
  const order = digraph(tasks.length, Int32Array.from(from), Int32Array.from(to));
  const component = findComponents(order);
  for (const [edge, dependency] of dependencies.entries())
    dependency.inCycle = component[from[edge] ?? NONE] === component[to[edge] ?? NONE];
  const cycles = findComponentCycles(order, component).map((cycle) =>
    [...cycle.slice(0, 1), ...cycle.slice(1).reverse()].flatMap((edge) => dependencies[edge] ?? []),
  );
  return { tasks, dependencies, order, component, numbers, cycles };
}
