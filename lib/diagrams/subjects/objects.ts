import { labelOf, linkTo } from '../../alp/engines/places';
import { statusName, statusOf } from '../../alp/engines/progress';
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

export function statusFor(
  marker: string | undefined,
  wordsFor: (marker: string) => string = statusName,
): Status | undefined {
  return marker ? { marker, words: wordsFor(marker), tone: TONES.get(marker) ?? 'plain' } : undefined;
}

/** Returns a function that makes keys which survive edits elsewhere. A repeated name gets the next number. */
export function keyMaker(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const use = uses.get(name) ?? 0;
    uses.set(name, use + 1);
    return `${use} ${name}`;
  };
}

export function nameOf({ project, type, id }: AlpObject): string {
  return `${project.root} @${type} ${id ?? ''}`;
}

export function titleOf(object: AlpObject): string {
  return oneLine(labelOf(object));
}

/** Builds the entry for an object that is not a node of the diagram. */
export function entryFor(model: Model, object: AlpObject): Entry {
  return {
    key: nameOf(object),
    place: linkTo(model, object).place,
    title: titleOf(object),
    status: statusFor(statusOf(object)),
    isNode: false,
  };
}
