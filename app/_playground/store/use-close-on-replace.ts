import { useEffect, useRef } from 'react';
import { usePlaygroundStore } from './context';
import type { PlaygroundActions } from './state';

/** Closes a dialog when its tree is replaced. The dialog stays open if it calls the returned `replaceTree` itself. */
export function useCloseOnReplace(onClose: () => void): PlaygroundActions['replaceTree'] {
  const store = usePlaygroundStore();
  const generation = useRef(store.getState().generation);
  useEffect(
    () => store.subscribe((state) => state.generation !== generation.current && onClose()),
    [store, onClose],
  );
  return useRef<PlaygroundActions['replaceTree']>((tree, label) => {
    generation.current++;
    store.getState().replaceTree(tree, label);
  }).current;
}
