import { NONE } from '../../core';
import type { AlpObject, UnlinkedModel } from '../model';
import { getIndex } from './queries';

export interface Moves {
  /** For each object, its index in the earlier model, or `NONE`. */
  wasAt: Int32Array;
  /** For each earlier object, its index in the new model, or `NONE`. */
  isAt: Int32Array;
}

/** How a model's objects differ from the earlier model's. The objects that are kept stay in the same order. */
export interface ObjectChange extends Moves {
  added: AlpObject[];
  dropped: AlpObject[];
}

export function diffObjectLists(
  model: UnlinkedModel | undefined,
  objects: readonly AlpObject[],
): ObjectChange {
  const earlier = model?.objects ?? [];
  const wasAt = new Int32Array(objects.length).fill(NONE);
  const isAt = new Int32Array(earlier.length).fill(NONE);
  const added: AlpObject[] = [];
  let lastKept = NONE;
  objects.forEach((object, place) => {
    // Most objects follow the one that they followed before, and need no lookup.
    const index = !model ? NONE : earlier[lastKept + 1] === object ? lastKept + 1 : getIndex(model, object);
    if (index > lastKept) {
      wasAt[place] = lastKept = index;
      isAt[index] = place;
    } else added.push(object);
  });
  return { wasAt, isAt, added, dropped: earlier.filter((_, index) => isAt[index] === NONE) };
}

/** Whether each dropped object was replaced by one with the same id, type and project. */
export function keepsIds({ added, dropped }: ObjectChange): boolean {
  return (
    added.length === dropped.length &&
    added.every(({ id, type, project }, index) => {
      const other = dropped[index];
      return id === other?.id && type === other?.type && project === other.project;
    })
  );
}
