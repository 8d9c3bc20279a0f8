import { cached, memoized } from '../../core';

/**
 * A long list as pages of JSON. Strings cross to another thread far faster than objects do, and the page parses only
 * the items that it shows.
 */
export interface PagedList<Item> {
  length: number;
  pages: string[];
  /** Never set. It ties the list to the type of its items. */
  item?: Item;
}

const PAGE_SIZE = 128;
const getParsedPages = memoized((_list: object) => new Map<number, unknown[]>());

export function buildPagedList<Item>(items: readonly Item[]): PagedList<Item> {
  const pages = Array.from({ length: Math.ceil(items.length / PAGE_SIZE) }, (_, page) =>
    JSON.stringify(items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)),
  );
  return { length: items.length, pages };
}

export function getItem<Item>(list: PagedList<Item>, index: number): Item | undefined {
  const page = Math.floor(index / PAGE_SIZE);
  const items = cached(getParsedPages(list), page, () => JSON.parse(list.pages[page] ?? '[]'));
  return items[index % PAGE_SIZE] as Item | undefined;
}
