import { cached, memoized } from '../../core/memo';
import type { AlpObject, Model } from '../model';

const byType = memoized(({ objects }: Model): ReadonlyMap<string, readonly AlpObject[]> => {
  const groups = new Map<string, AlpObject[]>();
  let group: AlpObject[] = [];
  let type: string | undefined;
  for (const object of objects) {
    // Most neighbours are of one type.
    if (object.type !== type) {
      type = object.type;
      group = cached(groups, type, () => []);
    }
    group.push(object);
  }
  return groups;
});

/** In load and source order. One pass over the model serves every rule that looks at a single type. */
export function objectsOfType(model: Model, type: string): readonly AlpObject[] {
  return byType(model).get(type) ?? [];
}
