import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { count, type Diagnostic } from '../../../../lib/core';
import type { ShrinkProgress, TreeSize } from '../../../../lib/share';
import { usePlaygroundStore } from '../../store/context';
import { snapshotTree } from '../../store/trees';
import type { Shrinker } from './shrink.worker';

interface ShrinkingState {
  progress?: ShrinkProgress;
  /** Set once the smaller tree is on screen. */
  undo?(): void;
  failure?: string;
}

export function describeSize({ files, lines }: TreeSize): string {
  return `${count(lines, 'line')} in ${count(files, 'file')}`;
}

/** Shrinks the tree in a worker of its own, which ends on unmounting. `stop` ends early with the result so far. */
export function useShrinking(target: Diagnostic): ShrinkingState & { stop(): void } {
  const store = usePlaygroundStore();
  const [state, setState] = useState<ShrinkingState>({});
  const stopped = useRef(false);

  useEffect(() => {
    const worker = new Worker(new URL('./shrink.worker.ts', import.meta.url), { type: 'module' });
    const shrinker = wrap<Shrinker>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      setState({ failure: event.message || 'Its code could not be downloaded.' });
    });

    async function run(): Promise<void> {
      const { files, profile, env, now, replaceTree } = store.getState();
      await shrinker.start(files, { profile, env, now }, target);
      let progress: ShrinkProgress | undefined;
      do {
        progress = await shrinker.advance();
        setState({ progress });
      } while (progress?.stage && !stopped.current);
      const result = await shrinker.result();
      if (!progress || !result) return;
      if (store.getState().files !== files) throw new Error('The files changed meanwhile.');
      const { from, to } = progress;
      if (to.files === from.files && to.lines === from.lines) return setState({ progress, undo: () => {} });

      // Both trees count as the user's own work, so that each is kept as a draft.
      store.setState({ edited: true });
      const whole = snapshotTree(store.getState());
      const { file, line, column, endLine, endColumn } = result.found;
      const selection = { line, column, endLine, endColumn };
      replaceTree(
        { ...whole, files: result.files, folders: [], active: file, selection },
        `Shrunk to ${describeSize(to)}.`,
      );
      store.setState({ edited: true });
      setState({ progress, undo: () => replaceTree(whole) });
    }

    run()
      .catch((error: Error) => setState({ failure: error.message }))
      .finally(() => worker.terminate());
    return () => worker.terminate();
  }, [store, target]);

  return {
    ...state,
    stop() {
      stopped.current = true;
    },
  };
}
