import { cached, memoized } from '../core';
import { isSharedArea, qualifyId } from './areas';
import { RECORD_KINDS } from './kinds';
import type { AegisRecord, AegisTree } from './model';
import { getFileNameId } from './record';

const MAX_SLUG_LENGTH = 60;

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC');
}

/** A Markdown file's name from a prefix and a title, such as `01_clear_ground.md`. Letters of any script stay. */
export function buildFileName(prefix: string, title: string): string {
  const words = withoutAccents(title.toLowerCase()).match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = [...words.join('_')].slice(0, MAX_SLUG_LENGTH).join('').replace(/_$/, '');
  return `${prefix}${slug && '_'}${slug}.md`;
}

/** Returns a generator of `PREFIX-NNN` ids, numbered above any that a record's id or file name already uses. */
export function createIdGenerator({ records }: AegisTree, prefix: string): () => string {
  const numbered = new RegExp(`^${prefix}[-_](\\d{1,14})(?!\\d)`, 'i');
  let last = 0;
  for (const { id, path } of records)
    for (const name of [id, getFileNameId(path)])
      last = Math.max(last, Number(numbered.exec(name ?? '')?.[1] ?? 0));
  return () => `${prefix}-${String(++last).padStart(3, '0')}`;
}

/** The prefix for new ids in an area. A feature puts its name first, unless its records do without. */
export function chooseIdPrefix({ records }: AegisTree, area: string, prefix: string): string {
  const isPlain =
    isSharedArea(area) || records.some((one) => one.area === area && one.id?.startsWith(`${prefix}-`));
  return isPlain ? prefix : qualifyId(area, prefix);
}

const getFreeIds = memoized((_: AegisTree) => new Map<string, { id: string }>());

/** Finds an unused id that a fix can give to a record. */
export function findFreeId(tree: AegisTree, { area, kind }: AegisRecord): string {
  const { id } = cached(getFreeIds(tree), area + kind, () => {
    const nextId = createIdGenerator(tree, chooseIdPrefix(tree, area, RECORD_KINDS[kind].idPrefix));
    return { id: nextId() };
  });
  return id;
}
