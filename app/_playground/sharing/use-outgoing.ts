import { useEffect, useState } from 'react';
import type { Outgoing } from '../../../lib/share';
import { usePlayground, usePlaygroundStore } from '../store/context';
import type { LiveParser } from '../store/state';
import { snapshotTree } from '../store/trees';
import { prepareOutgoing } from './links';

/**
 * What may leave the browser, worked out again when the files or the user's choice of them change.
 * It holds the output of the given live parsers.
 */
export function useOutgoing(parsers?: readonly LiveParser[]): { outgoing?: Outgoing; error?: Error } {
  const store = usePlaygroundStore();
  const files = usePlayground((state) => state.files);
  const included = usePlayground((state) => state.included);
  const withholdsOutput = usePlayground((state) => state.withholdsOutput);
  const [result, setResult] = useState<{ outgoing?: Outgoing; error?: Error }>({});
  useEffect(() => {
    let isLatest = true;
    prepareOutgoing({ ...snapshotTree(store.getState()), files, included, withholdsOutput }, parsers).then(
      (outgoing) => isLatest && setResult({ outgoing }),
      (error: Error) => isLatest && setResult({ error }),
    );
    return () => {
      isLatest = false;
    };
  }, [store, files, included, withholdsOutput, parsers]);
  return result;
}
