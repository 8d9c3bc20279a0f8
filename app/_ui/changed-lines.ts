import type { Span } from '../../lib/core';

/** Beyond this many added and removed lines, all that lies between the first and the last is one difference. */
const MAX_DISTANCE = 1_000;

/** A run of lines that another run replaces. Either may be empty. */
export interface Difference {
  before: Span;
  after: Span;
}

/** The indexes of the lines of `after` that are new or different. */
export function changedLines(before: readonly string[], after: readonly string[]): Set<number> {
  return new Set(findDifferences(before, after).flatMap(({ after }) => listIndexes(after)));
}

export function listIndexes({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** How many lines two texts share at their start, and how many more at their end. */
export function countSharedLines(a: readonly string[], b: readonly string[]): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}

/** A way through both texts: how far it has come in `before`, and its differences, the latest first. */
interface Route {
  at: number;
  last?: Difference;
  earlier?: Route;
}

/** Finds the fewest lines to remove and add, by Myers' algorithm. */
export function findDifferences(before: readonly string[], after: readonly string[]): Difference[] {
  const { head, tail } = countSharedLines(before, after);
  const [oldEnd, newEnd] = [before.length - tail, after.length - tail];
  // The furthest route for each lead that `before` has over `after`.
  const routes = new Map<number, Route>();
  for (let distance = 0; distance <= MAX_DISTANCE; distance++) {
    for (let lead = -distance; lead <= distance; lead += 2) {
      const [adding, removing] = [routes.get(lead + 1), routes.get(lead - 1)];
      let route: Route = { at: head };
      if (removing && removing.at >= (adding?.at ?? 0)) route = extend(removing, lead - 1, 1, 0);
      else if (adding) route = extend(adding, lead + 1, 0, 1);
      while (route.at < oldEnd && route.at - lead < newEnd && before[route.at] === after[route.at - lead])
        route.at++;
      if (route.at === oldEnd && route.at - lead === newEnd) return listDifferences(route);
      routes.set(lead, route);
    }
  }
  return [{ before: { start: head, end: oldEnd }, after: { start: head, end: newEnd } }];
}

function extend(route: Route, lead: number, removed: number, added: number): Route {
  const { at, last, earlier } = route;
  const joined = last?.before.end === at ? last : undefined;
  return {
    at: at + removed,
    last: {
      before: { start: joined?.before.start ?? at, end: at + removed },
      after: { start: joined?.after.start ?? at - lead, end: at - lead + added },
    },
    earlier: joined ? earlier : route,
  };
}

function listDifferences(end: Route): Difference[] {
  const differences: Difference[] = [];
  for (let route: Route | undefined = end; route?.last; route = route.earlier) differences.push(route.last);
  return differences.reverse();
}
