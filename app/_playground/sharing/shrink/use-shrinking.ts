import { proxy, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Files } from '../../../../lib/core';
import { describeSize, type ShrinkProgress } from '../../../../lib/share';
import { ParserRunner } from '../../compare/parser-runner';
import { useLoose } from '../../compare/use-loose';
import { usePlaygroundStore } from '../../store/context';
import { beginOpening } from '../../store/latest-opening';
import type { PlaygroundActions } from '../../store/state';
import { snapshotTree } from '../../store/trees';
import { getSubjectLocation, type Subject } from '../subject';
import type { Shrinker } from './shrink.worker';

interface ShrinkingState {
  progress?: ShrinkProgress;
  /** Set once the smaller tree is on screen. */
  undo?(): void;
  /** The target as the smaller tree shows it. */
  kept?: Subject;
  failure?: string;
}

/** Shrinks the tree in a worker of its own, which ends on unmounting. `stop` ends early with the result so far. */
export function useShrinking(
  target: Subject,
  replaceTree: PlaygroundActions['replaceTree'],
): ShrinkingState & { stop(): void } {
  const store = usePlaygroundStore();
  const [state, setState] = useState<ShrinkingState>({});
  const [loose] = useLoose();
  const stopped = useRef(false);

  useEffect(() => {
    const worker = new Worker(new URL('./shrink.worker.ts', import.meta.url), { type: 'module' });
    const shrinker = wrap<Shrinker>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      setState({ failure: event.message || 'Its code could not be downloaded.' });
    });

    const parser = store
      .getState()
      .options.parsers?.find(({ name }) => target.disagreement && target.isLive && name === target.name);
    // A runner of its own, so that Cancel ends a run that hangs.
    const runner = parser && new ParserRunner(parser);
    function end(): void {
      worker.terminate();
      runner?.close();
    }

    async function run(): Promise<void> {
      const isWanted = beginOpening(store);
      const { files, profile, env, now } = store.getState();
      const settings = { profile, env, now };
      if (target.problem) await shrinker.keepProblem(files, settings, target.problem);
      else if (!runner) throw new Error('This site cannot run that parser.');
      else
        await shrinker.keepDisagreement(
          files,
          settings,
          target,
          loose,
          proxy((tree: Files) => runner.parse(tree)),
        );
      let progress: ShrinkProgress | undefined;
      do {
        progress = await shrinker.advance();
        setState({ progress });
      } while (progress?.stage && !stopped.current);
      const result = await shrinker.result();
      if (!progress || !result) return;
      if (!isWanted()) throw new Error('Other files are being opened.');
      if (store.getState().files !== files) throw new Error('The files changed meanwhile.');
      const { from, to } = progress;
      const { found } = result;
      const kept =
        'outcome' in found
          ? { name: parser?.name ?? '', isLive: true, disagreement: found.disagreement }
          : { problem: found };
      if (to.files === from.files && to.lines === from.lines)
        return setState({ progress, kept, undo: () => {} });

      // Both trees count as the user's own work, so that each is kept as a draft.
      store.setState({ edited: true });
      const whole = snapshotTree(store.getState());
      const place = getSubjectLocation(kept);
      const selection = place && {
        line: place.line,
        column: place.column,
        endLine: place.endLine,
        endColumn: place.endColumn,
      };
      replaceTree(
        { ...whole, files: result.files, folders: [], active: place?.file, selection, origin: 'shrunk' },
        `Shrunk to ${describeSize(to)}.`,
      );
      store.setState({ edited: true });
      setState({ progress, kept, undo: () => replaceTree(whole) });
    }

    run()
      .catch((error: Error) => setState({ failure: error.message }))
      .finally(end);
    return end;
  }, [store, target, loose, replaceTree]);

  return {
    ...state,
    stop() {
      stopped.current = true;
    },
  };
}
