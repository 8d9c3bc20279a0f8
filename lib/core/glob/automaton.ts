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
interface Front {
  states: State[];
  moves: Map<string, Front> | undefined;
}

/** Everyday patterns have a few dozen state sets. Hostile ones have too many to cache. */
const MAX_FRONTS = 128;

export function newState(test?: State['test']): State {
  return { test, next: [], seen: 0, id: 0 };
}

/** Follows every path at once, so the cost is at most states × characters, where backtracking is exponential. */
export function acceptor(start: State): (text: string) => boolean {
  const fronts = new Map<string, Front>();
  let step = 0;
  let ids = 0;

  const settle = (pending: State[]): Front => {
    step++;
    const states: State[] = [];
    for (let state = pending.pop(); state; state = pending.pop()) {
      if (state.seen === step) continue;
      state.seen = step;
      state.id ||= ++ids;
      if (state.test || state.next.length === 0) states.push(state);
      else for (const next of state.next) pending.push(next);
    }
    if (fronts.size >= MAX_FRONTS) return { states, moves: undefined };
    const key = Uint32Array.from(states, ({ id }) => id)
      .sort()
      .join();
    const front = fronts.get(key) ?? { states, moves: new Map() };
    fronts.set(key, front);
    return front;
  };

  const move = (from: Front, character: string): Front => {
    const moved: State[] = [];
    for (const state of from.states) {
      if (state.test?.(character)) for (const next of state.next) moved.push(next);
    }
    const to = settle(moved);
    if (to.moves) from.moves?.set(character, to);
    return to;
  };

  const initial = settle([start]);
  return (text) => {
    let front = initial;
    for (const character of text) {
      front = front.moves?.get(character) ?? move(front, character);
      if (front.states.length === 0) return false;
    }
    return front.states.some((state) => !state.test);
  };
}
