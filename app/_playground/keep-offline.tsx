import { useState } from 'react';
import { KeepOffline } from '../_site/keep-offline';
import { useView } from './engine/use-view';

/** Waits until the first results no longer need the network. */
export function KeepOfflineAfterResults() {
  const [hasResults, setHasResults] = useState(false);
  const { value } = useView('counts', hasResults ? null : []);
  if (value && !hasResults) setHasResults(true);
  return hasResults && <KeepOffline />;
}
