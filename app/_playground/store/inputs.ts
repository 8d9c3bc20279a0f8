import { getOwn } from '../../../lib/core';
import type { Inputs } from '../../../lib/share';
import { usePlayground, usePlaygroundStore } from './context';
import type { PlaygroundStore } from './state';

// These hooks are like `useState`, but the value belongs to the tree. Its name starts with that of the pane or dialog.
// A link may hold anything under a name, so a value of the wrong kind reads as untouched.

/** `inputs` go into the draft and into links, and `forms` only into the draft. */
type Area = 'inputs' | 'forms';
type Value = Inputs[string] | undefined;
type State<Held> = [Held, (value: Held) => void];

const NONE: readonly string[] = [];

/** Sets a value, or removes it. Only work counts as an edit, so that a look at another tab starts no draft. */
export function setInput(
  store: PlaygroundStore,
  area: Area,
  name: string,
  value: Value,
  isWork = true,
): void {
  const state = store.getState();
  if (getOwn(state[area] ?? {}, name) === value) return;
  const entries = Object.entries({ ...state[area], [name]: value }).filter(([, held]) => held !== undefined);
  store.setState({
    [area]: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    edited: state.edited || isWork,
  });
}

function useValue(area: Area, name: string, isWork = true): State<Value> {
  const store = usePlaygroundStore();
  const value = usePlayground((state) => getOwn(state[area] ?? {}, name));
  return [value, (next) => setInput(store, area, name, next, isWork)];
}

/** Typed text. */
export function useText(name: string, area: Area = 'inputs', initial = ''): State<string> {
  const [value, set] = useValue(area, name);
  return [typeof value === 'string' ? value : initial, (text) => set(text === initial ? undefined : text)];
}

/** One of a fixed set of options, such as a tab. It is undefined until one is chosen. */
export function useOption<Option extends string>(
  name: string,
  options: readonly Option[],
  area: Area = 'inputs',
): State<Option | undefined> {
  const [value, set] = useValue(area, name, false);
  return [options.find((option) => option === value), set];
}

/** A list. In `inputs` it holds the keys of things in the tree, and is shared only with files that spell those keys. */
export function useList(name: string, area: Area = 'inputs'): State<readonly string[]> {
  const [value, set] = useValue(area, name);
  return [typeof value === 'object' ? value : NONE, (keys) => set(keys.length > 0 ? keys : undefined)];
}

/** One thing in the tree, by its key. */
export function usePick(name: string): State<string | undefined> {
  const [[picked], set] = useList(name);
  return [picked, (key) => key !== picked && set(key === undefined ? NONE : [key])];
}
