import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { StoreContext } from '../store/context';
import type { PlaygroundOptions, Tree } from '../store/state';
import { createPlaygroundStore } from '../store/store';
import { EngineClient } from './client';

const EngineContext = createContext<EngineClient | undefined>(undefined);

interface ProviderProps {
  /** Read once, like `options`; open another with `replaceTree`. */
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

/** For a question asked once; `useView` keeps an answer current. */
export function useEngine(): EngineClient {
  const engine = use(EngineContext);
  if (!engine) throw new Error('This component belongs inside a PlaygroundProvider.');
  return engine;
}
