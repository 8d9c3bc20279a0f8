import { getObjectLabel, toObjectLink } from '../../alp/engines/places';
import { getObjectStatus, statusName } from '../../alp/engines/progress';
import type { AlpObject, Model } from '../../alp/model';
import type { Entry, Status } from '../diagram';
import { oneLine } from '../layout/caption';

const TONES = new Map<string, Status['tone']>([
  ['[~]', 'active'],
  ['[x]', 'done'],
  ['[!]', 'blocked'],
  ['[?]', 'review'],
  ['[-]', 'skipped'],
]);

export function toNodeStatus(
  marker: string | undefined,
  wordsFor: (marker: string) => string = statusName,
): Status | undefined {
  return marker ? { marker, words: wordsFor(marker), tone: TONES.get(marker) ?? 'plain' } : undefined;
}

/** Returns a function that makes keys which survive edits elsewhere. A repeated name gets the next number. */
export function createKeyGenerator(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const use = uses.get(name) ?? 0;
    uses.set(name, use + 1);
    return `${use} ${name}`;
  };
}

export function getObjectKey({ project, type, id }: AlpObject): string {
  return `${project.root} @${type} ${id ?? ''}`;
}

export function getNodeTitle(object: AlpObject): string {
  return oneLine(getObjectLabel(object));
}

/** Builds the entry for an object that is not a node of the diagram. */
export function toObjectEntry(model: Model, object: AlpObject): Entry {
  return {
    key: getObjectKey(object),
    place: toObjectLink(model, object).place,
    title: getNodeTitle(object),
    status: toNodeStatus(getObjectStatus(object)),
    isNode: false,
  };
}
