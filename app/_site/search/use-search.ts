import { useEffect, useState } from 'react';
import { onDemand } from '../../../lib/core';
import type { Found } from '../../_ui/list-picker';
import type { SearchResult } from './entry';

const loadSearch = onDemand(() => import('./start-search'));

function start() {
  return loadSearch().then(({ startSearch }) => startSearch());
}

/** The index outlives the dialog, so that it is built once for a page. */
let started: ReturnType<typeof start> | undefined;

interface Answer {
  query?: string;
  found?: Found<SearchResult>;
  hasFailed?: boolean;
}

/** The latest answer, which may be to an earlier query. After a failure, the next dialog tries again. */
export function useSearch(query: string): Answer {
  const [answer, setAnswer] = useState<Answer>({});
  const { hasFailed } = answer;
  useEffect(() => {
    if (hasFailed) return;
    let isWanted = true;
    started ??= start();
    started
      .then(async ({ search }) => {
        // Of the keys that were typed while the index was on its way, only the last needs an answer.
        const found = isWanted ? await search(query) : undefined;
        if (isWanted) setAnswer({ query, found });
      })
      .catch(() => {
        started = undefined;
        if (isWanted) setAnswer({ hasFailed: true });
      });
    return () => {
      isWanted = false;
    };
  }, [query, hasFailed]);
  return answer;
}
