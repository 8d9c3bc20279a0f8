/** An NFA state. It consumes one character if it has a test, and none otherwise. One with no `next` accepts. */
export interface State {
  test: ((character: string) => boolean) | undefined;
  next: State[];
  /** The last step that reached the state. */
  seen: number;
  /** Assigned when the state is first reached; 0 until then. */
  id: number;
}

/** A set of states that are active together, with its cached transitions. */
interface StateSet {
  states: State[];
  moves: Map<string, StateSet> | undefined;
}

/** Everyday patterns have a few dozen state sets. Hostile ones have too many to cache. */
const MAX_STATE_SETS = 128;

export function newState(test?: State['test']): State {
  return { test, next: [], seen: 0, id: 0 };
}

/** Follows every path at once, so the cost is at most states × characters, where backtracking is exponential. */
export function buildAcceptor(start: State): (text: string) => boolean {
  const stateSets = new Map<string, StateSet>();
  let step = 0;
  let ids = 0;

  const followEmptyMoves = (pending: State[]): StateSet => {
    step++;
    const states: State[] = [];
    for (let state = pending.pop(); state; state = pending.pop()) {
      if (state.seen === step) continue;
      state.seen = step;
      state.id ||= ++ids;
      if (state.test || state.next.length === 0) states.push(state);
      else for (const next of state.next) pending.push(next);
    }
    if (stateSets.size >= MAX_STATE_SETS) return { states, moves: undefined };
    const key = Uint32Array.from(states, ({ id }) => id)
      .sort()
      .join();
    const current = stateSets.get(key) ?? { states, moves: new Map() };
    stateSets.set(key, current);
    return current;
  };

  const move = (from: StateSet, character: string): StateSet => {
    const moved: State[] = [];
    for (const state of from.states) {
      if (state.test?.(character)) for (const next of state.next) moved.push(next);
    }
    const to = followEmptyMoves(moved);
    if (to.moves) from.moves?.set(character, to);
    return to;
  };

  const initial = followEmptyMoves([start]);
  return (text) => {
    let current = initial;
    for (const character of text) {
      current = current.moves?.get(character) ?? move(current, character);
      if (current.states.length === 0) return false;
    }
    return current.states.some((state) => !state.test);
  };
}
