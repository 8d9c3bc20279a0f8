import { cached } from '../../core';
import type { AlpObject } from '../model';

/** The objects that share an id, one of each type. Such a list only grows, and each index keeps its type. */
type SameIdObjects = readonly AlpObject[];

const MAX_LINEAR_SEARCH = 16;

interface Summary {
  places: Map<string, number>;
  /** The two types that come first in the alphabet. */
  firstTypes: string[];
}

// A file may give one id to any number of types, so long lists are indexed to keep lookups from being quadratic.
const summaries = new WeakMap<SameIdObjects, Summary>();

function getSummary(sameId: SameIdObjects): Summary {
  const summary = cached(summaries, sameId, () => ({ places: new Map(), firstTypes: [] }));
  for (const { type } of sameId.slice(summary.places.size)) {
    summary.places.set(type, summary.places.size);
    summary.firstTypes = [...summary.firstTypes, type].sort().slice(0, 2);
  }
  return summary;
}

export function findWithType(sameId: SameIdObjects, wanted: string): AlpObject | undefined {
  return sameId.length <= MAX_LINEAR_SEARCH
    ? sameId.find(({ type }) => type === wanted)
    : sameId[getSummary(sameId).places.get(wanted) ?? -1];
}

/** Finds the object, other than `except`, whose type comes first in the alphabet. */
export function firstByType(sameId: SameIdObjects, except: object): AlpObject | undefined {
  return getSummary(sameId)
    .firstTypes.map((type) => findWithType(sameId, type))
    .find((object) => object !== except);
}
