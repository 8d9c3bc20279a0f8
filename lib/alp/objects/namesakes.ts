import { cached } from '../../core/memo';
import type { AlpObject } from '../model';

/** The objects that share an id, one of each type. Such a list only grows, and each index keeps its type. */
type Namesakes = readonly AlpObject[];

const FEW = 16;

interface Summary {
  places: Map<string, number>;
  /** The two types that come first in the alphabet. */
  firstTypes: string[];
}

// A file may give one id to any number of types, so long lists are indexed to keep lookups from being quadratic.
const summaries = new WeakMap<Namesakes, Summary>();

function summaryOf(namesakes: Namesakes): Summary {
  const summary = cached(summaries, namesakes, () => ({ places: new Map(), firstTypes: [] }));
  for (const { type } of namesakes.slice(summary.places.size)) {
    summary.places.set(type, summary.places.size);
    summary.firstTypes = [...summary.firstTypes, type].sort().slice(0, 2);
  }
  return summary;
}

export function ofType(namesakes: Namesakes, wanted: string): AlpObject | undefined {
  return namesakes.length <= FEW
    ? namesakes.find(({ type }) => type === wanted)
    : namesakes[summaryOf(namesakes).places.get(wanted) ?? -1];
}

/** Finds the object, other than `except`, whose type comes first in the alphabet. */
export function firstByType(namesakes: Namesakes, except: AlpObject): AlpObject | undefined {
  return summaryOf(namesakes)
    .firstTypes.map((type) => ofType(namesakes, type))
    .find((object) => object !== except);
}
