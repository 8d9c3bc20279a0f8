/** A state that reads one character if it has a test, and otherwise moves on freely. One with no `next` accepts. */
export interface State {
  test: ((character: string) => boolean) | undefined;
  next: State[];
  /** The last step that reached it. */
  seen: number;
}

export function newState(test?: State['test']): State {
  return { test, next: [], seen: 0 };
}

/** Follows every path at once, so the cost is at most states × characters, where backtracking is exponential. */
export function acceptor(start: State): (text: string) => boolean {
  let step = 0;
  const settle = (pending: State[]): State[] => {
    step++;
    const settled: State[] = [];
    for (let state = pending.pop(); state; state = pending.pop()) {
      if (state.seen === step) continue;
      state.seen = step;
      if (state.test || state.next.length === 0) settled.push(state);
      else for (const next of state.next) pending.push(next);
    }
    return settled;
  };
  const initial = settle([start]);

  return (text) => {
    let active = initial;
    for (const character of text) {
      const moved: State[] = [];
      for (const state of active) {
        if (state.test?.(character)) for (const next of state.next) moved.push(next);
      }
      if (moved.length === 0) return false;
      active = settle(moved);
    }
    return active.some((state) => !state.test);
  };
}
