import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { EngineClient } from '../engine/client';
import type { PlaygroundOptions, PlaygroundState, PlaygroundStore, Tree } from './state';
import { createPlaygroundStore } from './store';

interface Instance {
  store: PlaygroundStore;
  engine: EngineClient;
}

const InstanceContext = createContext<Instance | undefined>(undefined);

interface ProviderProps {
  /** Read once, like `options`; open another with `replaceTree`. */
  tree: Tree;
  options?: PlaygroundOptions;
  children: ReactNode;
}

/** One playground's store and worker. A page may hold several. */
export function PlaygroundProvider({ tree, options, children }: ProviderProps) {
  const [instance] = useState(() => {
    const store = createPlaygroundStore(tree, options);
    return { store, engine: new EngineClient(store) };
  });
  useEffect(() => () => instance.engine.stop(), [instance]);
  return <InstanceContext value={instance}>{children}</InstanceContext>;
}

function useInstance(): Instance {
  const instance = use(InstanceContext);
  if (!instance) throw new Error('This component belongs inside a PlaygroundProvider.');
  return instance;
}

/** A part of the state, or an action. The selector must not build a new object. */
export function usePlayground<T>(selector: (state: PlaygroundState) => T): T {
  return useStore(useInstance().store, selector);
}

/** For event handlers, which read the state without rendering on its changes. */
export function usePlaygroundStore(): PlaygroundStore {
  return useInstance().store;
}

/** For a question asked once; `useView` keeps an answer current. */
export function useEngine(): EngineClient {
  return useInstance().engine;
}
