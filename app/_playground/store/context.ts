import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { PlaygroundState, PlaygroundStore } from './state';

export const StoreContext = createContext<PlaygroundStore | undefined>(undefined);

/** For event handlers, which read the state without rendering on its changes. */
export function usePlaygroundStore(): PlaygroundStore {
  const store = use(StoreContext);
  if (!store) throw new Error('This component belongs inside a PlaygroundProvider.');
  return store;
}

/** A part of the state, or an action. The selector must not build a new object. */
export function usePlayground<T>(selector: (state: PlaygroundState) => T): T {
  return useStore(usePlaygroundStore(), selector);
}
