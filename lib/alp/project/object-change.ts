import { NONE } from '../../core';
import type { AlpObject, LinkedModel } from '../model';
import type { Inheritance } from './object-tables';
import { findCounterpart } from './queries';

/**
 * How a model's objects differ from the earlier model's. An object continues an earlier one that has the same `data`, or
 * that it replaces with the same id, type and project. Those that continue stay in the same order.
 */
export interface ObjectChange extends Inheritance {
  /** The indexes of the fresh objects that continue no earlier object. */
  added: number[];
  /** The earlier indexes of the objects that nothing continues. */
  dropped: number[];
}

export function diffObjectLists(model: LinkedModel | undefined, objects: readonly AlpObject[]): ObjectChange {
  const earlier = model?.objects ?? [];
  const wasAt = new Int32Array(objects.length).fill(NONE);
  const isAt = new Int32Array(earlier.length).fill(NONE);
  const fresh: number[] = [];
  const added: number[] = [];
  const dropped: number[] = [];
  let next = 0;
  const dropUntil = (index: number): void => {
    while (next < index) dropped.push(next++);
  };
  for (let place = 0; place < objects.length; place++) {
    const object = objects[place];
    const expected = earlier[next];
    // Most objects follow the one that they followed before, and need no lookup.
    if (object && object !== expected && object.data !== expected?.data) {
      const index =
        expected && hasSameName(object, expected) ? next : model ? findCounterpart(model, object) : NONE;
      const known = index >= next ? earlier[index] : undefined;
      const isKept = known?.data === object.data;
      if (!isKept) fresh.push(place);
      // An id that is being typed may for a moment be that of an object far below, which it does not replace.
      if (!isKept && !(known && index <= next + 1 && hasSameName(object, known))) {
        added.push(place);
        continue;
      }
      dropUntil(index);
    }
    wasAt[place] = next;
    isAt[next++] = place;
  }
  dropUntil(earlier.length);
  return { wasAt, isAt, keepsNumbers: added.length + dropped.length === 0, fresh, added, dropped };
}

function hasSameName(one: AlpObject, other: AlpObject): boolean {
  return one.id === other.id && one.type === other.type && one.project === other.project;
}
