import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { StoreContext, usePlaygroundStore } from '../store/context';
import type { PlaygroundOptions, Tree } from '../store/state';
import { createPlaygroundStore } from '../store/store';
import { EngineClient, type Playground } from './client';

const EngineContext = createContext<EngineClient | undefined>(undefined);

interface ProviderProps {
  /** `tree` and `options` are read only once. Use `replaceTree` to open another tree. */
  tree: Tree;
  options?: PlaygroundOptions;
  children: ReactNode;
}

/** One playground's store and worker. A page may hold several. */
export function PlaygroundProvider({ tree, options, children }: ProviderProps) {
  const [store] = useState(() => createPlaygroundStore(tree, options));
  const [engine] = useState(() => new EngineClient(store));
  useEffect(() => () => engine.stop(), [engine]);
  return (
    <StoreContext value={store}>
      <EngineContext value={engine}>{children}</EngineContext>
    </StoreContext>
  );
}

/** Returns the engine, for one-off requests. Use `useView` to keep an answer up to date. */
export function useEngine(): EngineClient {
  const engine = use(EngineContext);
  if (!engine) throw new Error('This component belongs inside a PlaygroundProvider.');
  return engine;
}

export function useStoreAndEngine(): Playground {
  return { store: usePlaygroundStore(), engine: useEngine() };
}
