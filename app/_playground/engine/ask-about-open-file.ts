import type { PlaygroundStore } from '../store/state';

/** Runs a request about the open file. Returns undefined if it fails, or the files or the open file change meanwhile. */
export async function askAboutOpenFile<Answer>(
  store: PlaygroundStore,
  ask: (file: string) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { active, files } = store.getState();
  // The page already shows a failure of the worker.
  const answer = active === undefined ? undefined : await ask(active).catch(() => undefined);
  const now = store.getState();
  return now.active === active && now.files === files ? answer : undefined;
}
