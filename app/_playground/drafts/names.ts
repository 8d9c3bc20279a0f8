import { compareText } from '../../../lib/core';
import type { Header } from './database';

type Named = Pick<Header, 'id' | 'title' | 'source'>;

/**
 * Names each draft, by id. One that the user has not named is called after its project, or after the named draft that
 * it was made from, and says how it was made. Equal names are then numbered, the oldest draft first.
 */
export function buildDraftNames(
  drafts: readonly Named[],
  given: ReadonlyMap<string, string>,
): Map<string, string> {
  const names = new Map(given);
  const taken = new Set(given.values());
  const lastNumbers = new Map<string, number>();
  const oldestFirst = drafts.toSorted(
    (a, b) => (a.source?.createdAt ?? 0) - (b.source?.createdAt ?? 0) || compareText(a.id, b.id),
  );
  for (const { id, title, source } of oldestFirst) {
    if (names.has(id)) continue;
    const stem = source?.origin ? `${given.get(source.parent ?? '') ?? title} (${source.origin})` : title;
    let number = lastNumbers.get(stem) ?? 1;
    let name = stem;
    while (taken.has(name)) name = `${stem} ${++number}`;
    lastNumbers.set(stem, number);
    taken.add(name);
    names.set(id, name);
  }
  return names;
}
