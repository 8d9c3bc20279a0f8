import { useState } from 'react';
import { usePlaygroundStore } from '../store/context';
import type { PlaygroundStore } from '../store/state';

/** Makes a hook like `useState` whose values outlive their component, so that a pane is as it was left. */
export function keptState<Value>(initial: Value): (key?: string) => [Value, (value: Value) => void] {
  const kept = new WeakMap<PlaygroundStore, Map<string, Value>>();
  return function useKeptState(key = '') {
    const store = usePlaygroundStore();
    const [, rerender] = useState({});
    const values = kept.get(store) ?? new Map<string, Value>();
    kept.set(store, values);
    const set = (value: Value): void => {
      values.set(key, value);
      rerender({});
    };
    return [values.get(key) ?? initial, set];
  };
}
