/** What the playground keeps in `history.state`, which survives a reload. */
export interface HistoryEntry {
  /** Tells the entries apart. One that a pasted link has just made has none. */
  key?: number;
  /** The id of the draft that the entry shows. */
  draft?: string;
}

let lastFragment: string | undefined;

/** Whether the address is the one that was written last, as when the user presses Enter in the address bar. */
export function isSameAddress(): boolean {
  return location.hash === lastFragment;
}

export function readEntry(): HistoryEntry {
  return history.state?.playground ?? {};
}

/** Changes the current history entry, and adds none. */
export function writeEntry(playground: HistoryEntry, fragment = location.hash): void {
  const address = location.pathname + location.search + fragment;
  // Next wraps `history.replaceState` to write the address again later, which could erase a link pasted meanwhile.
  History.prototype.replaceState.call(history, { ...history.state, playground }, '', address);
  lastFragment = location.hash;
}
