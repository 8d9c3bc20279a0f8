import { cached, memoized } from '../../core';
import type { AlpObject, Model } from '../model';

const groupObjectsByType = memoized(({ objects }: Model): ReadonlyMap<string, readonly AlpObject[]> => {
  const groups = new Map<string, AlpObject[]>();
  let group: AlpObject[] = [];
  let type: string | undefined;
  for (const object of objects) {
    // Neighbouring objects mostly have the same type, which saves a lookup.
    if (object.type !== type) {
      type = object.type;
      group = cached(groups, type, () => []);
    }
    group.push(object);
  }
  return groups;
});

/** Lists objects in load and source order. One pass over the model serves the lookups of all types. */
export function getObjectsByType(model: Model, type: string): readonly AlpObject[] {
  return groupObjectsByType(model).get(type) ?? [];
}
