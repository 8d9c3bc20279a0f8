import { cached, closesCycle, memoized, NONE } from '../../core';
import { type EdgeVisitor, isOrdering, visitEdges } from '../engines/order/edges';
import type { AlpObject, Model, Project, Reference } from '../model';
import { findReferencedProject } from '../objects/lookup';
import { getIndex, getTargetIndex } from '../project/queries';

/** Each pair of edges costs a search of the graph, so more pairs than this are taken to close a cycle. */
const MAX_EDGE_PAIRS = 100;

type Waiting = readonly (readonly [AlpObject, Reference])[];

/** Lists the references that have no target. It reads no other object, as a key leaves one while an id is typed. */
export function listUnresolvedReferences({ objects, targets }: Model): [AlpObject, Reference][] {
  const found: [AlpObject, Reference][] = [];
  const { values } = targets;
  for (let place = values.indexOf(NONE); place !== -1; place = values.indexOf(NONE, place + 1)) {
    const index = targets.findRow(place);
    const object = objects[index];
    const reference = object?.references[place - targets.start(index)];
    if (object && reference) found.push([object, reference]);
  }
  return found;
}

const getWaitingById = memoized((model: Model) => {
  const found = new Map<string, [AlpObject, Reference][]>();
  for (const waiting of listUnresolvedReferences(model)) cached(found, waiting[1].id, () => []).push(waiting);
  return found;
});

/** Finds the references, in any project, that name the id and have no target. */
export function findWaitingReferences(model: Model, id: string): Waiting {
  return getWaitingById(model).get(id) ?? [];
}

const getCycleAnswers = memoized((_: Model) => new Map<Project, Map<string, { isCycle: boolean }>>());

/** Whether the references that wait for an id would form a cycle once an object of the project has it. */
export function waitingClosesCycle(model: Model, project: Project, id: string): boolean {
  const answers = cached(getCycleAnswers(model), project, () => new Map());
  return cached(answers, id, () => {
    const { needed, dependents } = findNeighbours(model, project, id);
    if (needed.size * dependents.size > MAX_EDGE_PAIRS) return { isCycle: true };
    const { order, component } = model.order;
    const isCycle = [...needed].some((from) =>
      [...dependents].some((to) => closesCycle(order, component, from, to)),
    );
    return { isCycle };
  }).isCycle;
}

/** Finds the indexes of the objects that an object with the id would need, and of those that would need it. */
function findNeighbours(
  model: Model,
  project: Project,
  id: string,
): Record<'needed' | 'dependents', Set<number>> {
  const newIndex = model.objects.length;
  const needed = new Set<number>();
  const dependents = new Set<number>();
  const visit: EdgeVisitor = (from, to, type) => {
    if (!isOrdering({ type }) || from === to) return;
    if (to === newIndex) needed.add(from);
    else if (from === newIndex) dependents.add(to);
  };
  const waiting = findWaitingReferences(model, id).filter(
    ([referrer, reference]) => findReferencedProject(referrer.project, reference) === project,
  );
  const references = new Set(waiting.map(([, reference]) => reference));
  for (const referrer of new Set(waiting.map(([object]) => object))) {
    const index = getIndex(model, referrer);
    visitEdges(model, referrer, index, visit, (reference) =>
      references.has(reference) ? newIndex : getTargetIndex(model, index, reference),
    );
  }
  return { needed, dependents };
}
