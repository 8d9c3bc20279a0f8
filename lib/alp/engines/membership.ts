import { cached, memoized } from '../../core';
import type { AlpObject, Model } from '../model';
import { peekReferences } from '../objects/shift-objects';
import { getTargetIndex } from '../project/queries';

/** A child belongs to a container by nesting, by the container's list, or by a field named after its type. */
interface Containment {
  container: string;
  child: string;
  listedIn: string;
}

/** The children of each container, in the order that they are first linked. */
export type ChildrenByContainer = ReadonlyMap<AlpObject, ReadonlySet<AlpObject>>;

export const tasksByFeature = memoized((model: Model) =>
  groupByContainer(model, { container: 'feature', child: 'task', listedIn: 'tasks' }),
);

export const artifactsByTask = memoized((model: Model) =>
  groupByContainer(model, { container: 'task', child: 'artifact', listedIn: 'artifacts' }),
);

const invert = memoized((children: ChildrenByContainer) => {
  const containers = new Map<AlpObject, AlpObject[]>();
  for (const [container, members] of children)
    for (const child of members) cached(containers, child, () => []).push(container);
  return containers;
});

export function findContainers(children: ChildrenByContainer, child: AlpObject): AlpObject[] {
  return [...(invert(children).get(child) ?? [])];
}

function groupByContainer(model: Model, kinds: Containment): ChildrenByContainer {
  const children = new Map<AlpObject, Set<AlpObject>>();
  const link = (container: AlpObject | undefined, child: AlpObject | undefined): void => {
    if (container?.type !== kinds.container || child?.type !== kinds.child) return;
    cached(children, container, () => new Set()).add(child);
  };
  model.objects.forEach((object, index) => {
    if (object.type !== kinds.container && object.type !== kinds.child) return;
    link(object.parent, object);
    for (const reference of peekReferences(object)) {
      if (reference.field === kinds.listedIn)
        link(object, model.objects[getTargetIndex(model, index, reference)]);
      else if (reference.field === kinds.container)
        link(model.objects[getTargetIndex(model, index, reference)], object);
    }
  });
  return children;
}
