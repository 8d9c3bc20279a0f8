import { useEffect, useState } from 'react';
import { type Comparison, toObserved } from '../../../lib/compliance';
import { isSameFiles, type Observed } from '../../../lib/share';
import { type Playground, sameInput } from '../engine/client';
import { followView } from '../engine/follow-view';
import { useStoreAndEngine } from '../engine/provider';
import type { KeptRecording, LiveParser } from '../store/state';
import { getRunner } from './parser-runner';

export type Source = LiveParser | KeptRecording;

export interface Compared extends Comparison {
  observed: Observed;
  /** False for a recording, even one that has a live parser's name. */
  isLive: boolean;
}

/** Compares a parser's output with our reading of the files on screen. Undefined when the output is of other files. */
export async function compareWith(
  { store, engine }: Playground,
  source: Source,
  loose: boolean,
): Promise<Compared | undefined> {
  const { files } = 'files' in source ? source : store.getState();
  const { name, status, stdout, stderr } =
    'files' in source ? source : toObserved(source.name, await getRunner(source).parse(files));
  if (!isSameFiles(files, store.getState().files)) return undefined;
  const observed = { name, status, stdout, stderr };
  return { ...(await engine.ask('comparison', observed, loose)), observed, isLive: !('files' in source) };
}

/**
 * Keeps a comparison up to date. The last one stays while the next is worked out, and edits that arrive during a run
 * cost one more run. It does not use `useView`, which would write megabytes of output as JSON at each render.
 */
export function useComparison(source: Source, loose: boolean): { value?: Compared; error?: Error } {
  const { store, engine } = useStoreAndEngine();
  const [state, setState] = useState<{ value?: Compared; error?: Error }>({});
  useEffect(() => {
    const follower = followView(
      () => compareWith({ store, engine }, source, loose),
      (value) => value && setState({ value }),
      (error) => setState({ error }),
    );
    follower.refresh();
    const unsubscribe = store.subscribe((now, before) => {
      if (!sameInput(now, before)) follower.refresh();
    });
    return () => {
      follower.stop();
      unsubscribe();
    };
  }, [store, engine, source, loose]);
  return state;
}
