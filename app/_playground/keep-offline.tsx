import { useEffect, useState } from 'react';
import { sitePath } from '../_site/site-path';
import { useView } from './engine/use-view';

/** Registers the service worker once the first results no longer need the network. Embeds do not render this. */
export function KeepOffline() {
  const [hasResults, setHasResults] = useState(false);
  const { value } = useView('counts', hasResults ? null : []);
  if (value && !hasResults) setHasResults(true);

  useEffect(() => {
    // `next dev` writes no sw.js.
    if (!hasResults || process.env.NODE_ENV !== 'production') return;
    // Plain HTTP has no service workers, and a browser may refuse storage. The site then works online only.
    navigator.serviceWorker?.register(sitePath('/sw.js')).catch(() => {});
  }, [hasResults]);
  return null;
}
