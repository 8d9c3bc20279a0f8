import { NONE } from '../../core';
import type { AlpObject, LinkedModel } from '../model';
import type { Inheritance } from './object-tables';
import { findCounterpart } from './queries';

/**
 * How a model's objects differ from the earlier model's. An object continues an earlier one that has the same `data`, or
 * whose place it takes. Those that continue stay in the same order.
 */
export interface ObjectChange extends Inheritance {
  /** The indexes of the fresh objects that continue none with the same id, type and project. */
  added: number[];
  /** The earlier indexes of the objects that none with the same id, type and project continues. */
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

  /** Gives the earlier index of what an object continues, when it does not simply have the `data` of the next. */
  const match = (object: AlpObject, place: number): number => {
    const isReplacement = hasSameName(object, earlier[next]);
    const index = model && !isReplacement ? findCounterpart(model, object) : NONE;
    if (index > next && earlier[index]?.data === object.data) return index;
    fresh.push(place);
    if (isReplacement) return next;
    added.push(place);
    // While an id is typed, the object keeps its place between the same neighbours, and nothing need be renumbered.
    if (next >= earlier.length || !hasSameName(objects[place + 1], earlier[next + 1])) return NONE;
    dropped.push(next);
    return next;
  };

  let keepsNumbers = objects.length === earlier.length;
  for (let place = 0; place < objects.length; place++) {
    const object = objects[place];
    const expected = earlier[next];
    // Most objects follow the one that they followed before, and need no lookup.
    const index =
      object === expected || !object || object.data === expected?.data ? next : match(object, place);
    if (index !== place) keepsNumbers = false;
    if (index === NONE) continue;
    while (next < index) dropped.push(next++);
    wasAt[place] = next;
    isAt[next++] = place;
  }
  while (next < earlier.length) dropped.push(next++);
  return { wasAt, isAt, keepsNumbers, fresh, added, dropped };
}

function hasSameName(one: AlpObject | undefined, other: AlpObject | undefined): boolean {
  return one?.id === other?.id && one?.type === other?.type && one?.project === other?.project;
}
