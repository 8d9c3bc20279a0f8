import { useCallback, useEffect, useState } from 'react';
import type { LinkState } from '../../lib/share';
import { usePlaygroundStore } from '../_playground/store/context';
import { overlaid, overlayOf } from './overlay';
import { isStorageBlocked, readProgress, type StorageFault, saveProgress } from './progress';

export interface SavedWork {
  /** Whether the lesson has ever been finished. */
  done: boolean;
  fault: StorageFault | undefined;
  markDone(): void;
}

/** Opens what the learner left in a lesson, and saves each change as it is made. */
export function useSavedWork(slug: string, start: LinkState): SavedWork {
  const store = usePlaygroundStore();
  const [done, setDone] = useState(false);
  const [fault, setFault] = useState<StorageFault>();

  useEffect(() => {
    const { done, edits, active } = readProgress(slug);
    setDone(done);
    if (isStorageBlocked()) setFault('blocked');
    if (Object.keys(edits).length > 0)
      store.getState().replaceTree({ ...start, files: overlaid(start.files, edits), active });
    return store.subscribe(({ files, active }, before) => {
      if (files !== before.files)
        setFault(saveProgress(slug, { edits: overlayOf(start.files, files), active }));
    });
  }, [store, slug, start]);

  const markDone = useCallback(() => {
    setDone(true);
    setFault(saveProgress(slug, { done: true }));
  }, [slug]);
  return { done, fault, markDone };
}
