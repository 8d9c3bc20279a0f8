import { cached, memoized } from '../../core/memo';
import type { AlpObject, Model } from '../model';
import { getTargetIndex } from '../project/queries';

/** A child belongs to a container by nesting, by the container's list, or by a field named after its type. */
interface Belonging {
  whole: string;
  part: string;
  listedIn: string;
}

/** The children of each container, in the order that they are first linked. */
export type Parts = ReadonlyMap<AlpObject, ReadonlySet<AlpObject>>;

export const tasksByFeature = memoized((model: Model) =>
  partsOf(model, { whole: 'feature', part: 'task', listedIn: 'tasks' }),
);

export const artifactsByTask = memoized((model: Model) =>
  partsOf(model, { whole: 'task', part: 'artifact', listedIn: 'artifacts' }),
);

const invert = memoized((parts: Parts) => {
  const wholes = new Map<AlpObject, AlpObject[]>();
  for (const [whole, members] of parts)
    for (const part of members) cached(wholes, part, () => []).push(whole);
  return wholes;
});

export function wholesOf(parts: Parts, part: AlpObject): AlpObject[] {
  return [...(invert(parts).get(part) ?? [])];
}

function partsOf(model: Model, kinds: Belonging): Parts {
  const parts = new Map<AlpObject, Set<AlpObject>>();
  const link = (whole: AlpObject | undefined, part: AlpObject | undefined): void => {
    if (whole?.type !== kinds.whole || part?.type !== kinds.part) return;
    cached(parts, whole, () => new Set()).add(part);
  };
  model.objects.forEach((object, index) => {
    if (object.type !== kinds.whole && object.type !== kinds.part) return;
    link(object.parent, object);
    for (const reference of object.references) {
      if (reference.field === kinds.listedIn)
        link(object, model.objects[getTargetIndex(model, index, reference)]);
      else if (reference.field === kinds.whole)
        link(model.objects[getTargetIndex(model, index, reference)], object);
    }
  });
  return parts;
}
