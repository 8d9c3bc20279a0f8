import { useEffect, useMemo, useState } from 'react';
import type { Outgoing } from '../../../lib/share';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { useList } from '../store/inputs';
import type { LiveParser, Tree } from '../store/state';
import { snapshotTree } from '../store/trees';
import { prepareOutgoing } from './links';
import { INCLUDED_ENV } from './select-outgoing';

interface Selection {
  outgoing?: Outgoing;
  error?: Error;
}

/**
 * What may leave the browser, worked out again when the files or the user's choice of them change. It holds the output
 * of the given live parsers, which may take seconds. Meanwhile the last selection stays, and `isCurrent` is false.
 */
export function useOutgoing(parsers?: readonly LiveParser[]): Selection & { isCurrent: boolean } {
  const store = usePlaygroundStore();
  const files = usePlayground((state) => state.files);
  const included = usePlayground((state) => state.included);
  const withholdsOutput = usePlayground((state) => state.withholdsOutput);
  const [includedEnv] = useList(INCLUDED_ENV, 'forms');
  const tree = useMemo(
    () => ({
      ...snapshotTree(store.getState()),
      files,
      included,
      withholdsOutput,
      forms: { [INCLUDED_ENV]: includedEnv },
    }),
    [store, files, included, withholdsOutput, includedEnv],
  );
  const [result, setResult] = useState<Selection & { tree?: Tree }>({});
  useEffect(() => {
    let isLatest = true;
    prepareOutgoing(tree, parsers).then(
      (outgoing) => isLatest && setResult({ tree, outgoing }),
      (error: Error) => isLatest && setResult({ tree, error }),
    );
    return () => {
      isLatest = false;
    };
  }, [tree, parsers]);
  return { outgoing: result.outgoing, error: result.error, isCurrent: result.tree === tree };
}
