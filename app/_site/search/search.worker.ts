import { expose } from 'comlink';
import type { SearchEntry } from './entry';
import { createSearch, type Search } from './search';

let search: Search | undefined;

const api = {
  index(entries: readonly SearchEntry[]): void {
    search = createSearch(entries);
  },
  search: (query: string) => search?.(query),
};

export type SearchWorker = typeof api;

expose(api);
