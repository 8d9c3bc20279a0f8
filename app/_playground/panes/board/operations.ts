import type { Outcome } from '../../../../lib/aegis';
import type { Files } from '../../../../lib/core';
import { fetchJson } from '../../../_site/site-path';
import { sameInput } from '../../engine/client';
import type { EditOptions, PlaygroundStore } from '../../store/state';

type Done<Details> = Exclude<Outcome<Details>, { refused: string }>;

/** The time to write into records: the playground's own when it has one, else the clock's. */
export function getRecordTime(store: PlaygroundStore): string {
  return store.getState().now ?? new Date().toISOString();
}

/** The files of a new tree, which hold the built-in templates. */
export function fetchSkeleton(): Promise<Files> {
  return fetchJson<Files>('/aegis.json').catch(() => {
    throw new Error('The templates could not be downloaded. Check the connection, and try again.');
  });
}

/** Asks the worker for an operation's edits and applies them as one undoable step. */
export async function perform<Details>(
  store: PlaygroundStore,
  ask: (now: string) => Promise<Outcome<Details>>,
  describe: (done: Done<Details>) => EditOptions,
): Promise<Outcome<Details>> {
  try {
    const before = store.getState();
    const outcome = await ask(getRecordTime(store));
    if (outcome.refused !== undefined) return outcome;
    // The edits are valid only for the text that the worker saw.
    if (!sameInput(before, store.getState())) return { refused: 'The files changed meanwhile. Try again.' };
    const done = outcome as Done<Details>;
    // The previous step's notice is dismissed, or notices would pile up over the columns.
    const earlier = before.notices.find(({ message }) => message === before.history.done.at(-1)?.label);
    if (earlier) before.dismiss(earlier.id);
    const applied = before.applyEdits(done.edits, { announce: true, ...describe(done) });
    return applied ? outcome : { refused: 'Nothing was changed.' };
  } catch (error) {
    return { refused: error instanceof Error ? error.message : String(error) };
  }
}

/** Opens a file in the editor. Without `focus`, focus stays in the pane. */
export function showFile(store: PlaygroundStore, file: string, focus: boolean): void {
  const { active, selection, reveal } = store.getState();
  const top = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  reveal({ file, ...(file === active ? selection : top) }, { focus });
}
