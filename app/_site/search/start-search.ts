import { type Remote, wrap } from 'comlink';
import { fetchJson } from '../site-path';
import { SEARCH_INDEX_ROUTE, type SearchEntry } from './entry';
import type { SearchWorker } from './search.worker';

/** Downloads the entries and indexes them in a worker, so that typing goes on meanwhile. */
export async function startSearch(): Promise<Pick<Remote<SearchWorker>, 'search'>> {
  const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<SearchWorker>(worker);
  const failure = new Promise<never>((_resolve, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    });
  });
  try {
    await Promise.race([
      failure,
      fetchJson<SearchEntry[]>(SEARCH_INDEX_ROUTE).then((all) => remote.index(all)),
    ]);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return { search: remote.search };
}
