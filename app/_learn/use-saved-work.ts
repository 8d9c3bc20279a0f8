import { useCallback, useEffect, useState } from 'react';
import type { LinkState } from '../../lib/share';
import { requestPersistence } from '../_playground/drafts/persistence';
import { usePlaygroundStore } from '../_playground/store/context';
import { applyOverlay, buildOverlay } from './overlay';
import { isStorageBlocked, readProgress, type StorageFailure, saveProgress } from './progress';

/** Opens what the learner left in a lesson, and saves each change as it is made. */
export function useSavedWork(slug: string, start: LinkState) {
  const store = usePlaygroundStore();
  // Whether the lesson has ever been finished.
  const [done, setDone] = useState(false);
  const [failure, setFailure] = useState<StorageFailure>();

  useEffect(() => {
    const { done, edits, active, inputs } = readProgress(slug);
    setDone(done);
    if (isStorageBlocked()) setFailure('blocked');
    if (Object.keys(edits).length > 0 || inputs)
      store.getState().replaceTree({
        ...start,
        files: applyOverlay(start.files, edits),
        active,
        inputs: inputs ?? start.inputs,
      });
    return store.subscribe(({ files, active, inputs, edited }, before) => {
      if (files === before.files && inputs === before.inputs) return;
      setFailure(saveProgress(slug, { edits: buildOverlay(start.files, files), active, inputs }));
      if (edited) requestPersistence();
    });
  }, [store, slug, start]);

  const markDone = useCallback(() => {
    setDone(true);
    setFailure(saveProgress(slug, { done: true }));
  }, [slug]);
  return { done, failure, markDone };
}
