import { diffFiles } from '../../../lib/core';
import type { EngineClient, Playground } from '../engine/client';
import type { PlaygroundState } from '../store/state';
import { snapshotTree } from '../store/trees';
import type { DraftKeeper, LoadedDraft } from './keeper';
import { latestDraft, openingSince, tabDraft } from './stored-values';

/** How long after its first results a page must live for its draft to count as safe. */
const CRASH_WATCH_MS = 3_000;
/** A tab that has been opening a draft for longer is taken to be frozen. */
const MAX_OPENING_MS = 15_000;

interface Page extends Playground {
  keeper: DraftKeeper;
  showDrafts(): void;
}

/** Whether the page has more than its first example to show: a link, why a link was refused, or an edit. */
export function isInUse({ generation, edited, notices }: PlaygroundState): boolean {
  return generation > 0 || edited || notices.length > 0;
}

/** Brings back this tab's draft, or else the latest, unless the page is in use. */
export async function restoreDraft(page: Page): Promise<void> {
  const { store, keeper } = page;
  const arrived = store.getState();
  const own = tabDraft.get();
  const ids = [own, isInUse(arrived) ? undefined : latestDraft.get()];
  const action = { label: 'Drafts', run: page.showDrafts };
  let draft: LoadedDraft | undefined;
  try {
    for (const id of ids) if (id) draft ??= await keeper.load(id);
  } catch (error) {
    const message = `Your draft could not be opened. ${error instanceof Error ? error.message : error}`;
    return arrived.notify({ tone: 'warning', message, action });
  }
  if (!draft || store.getState().files !== arrived.files) return;

  if (isInUse(arrived)) {
    // After Share, the URL holds a link to this tab's own draft. That draft is resumed, and no new one is made.
    const isSame = diffFiles(draft.tree.files, arrived.files).length === 0;
    // Another link to the same files must not replace the draft's recordings.
    const keepsRecordings = (draft.tree.recordings ?? []).every((own) =>
      arrived.recordings.some(({ stdout, stderr }) => stdout === own.stdout && stderr === own.stderr),
    );
    if (!isSame || !keepsRecordings || !draft.isHeld) return tabDraft.set(undefined);
    // The draft knows which of the link's files came from a disk.
    store.setState({ included: draft.tree.included ?? [], hidden: draft.tree.hidden ?? [] });
    return keeper.adopt({ ...draft, tree: snapshotTree(store.getState()) });
  }
  if (crashedLastTime(draft)) {
    const message = 'Your draft was left closed, because the page stopped the last time it was opened.';
    return arrived.notify({ tone: 'warning', message, action });
  }
  watchOpening(page.engine, draft, () => keeper.show(draft));
  if (draft.id === own) return;
  const afresh = { label: 'Start afresh', run: () => arrived.replaceTree(snapshotTree(arrived)) };
  arrived.notify({ message: 'Restored your latest draft.', action: afresh });
}

function crashedLastTime({ id, isHeld }: LoadedDraft): boolean {
  const [since, role] = openingSince(id).get()?.split(' ') ?? [];
  // Another tab may still be opening the draft, unless that tab held the lock that this tab now has.
  return (
    since !== undefined && ((isHeld && role === 'holder') || Date.now() - Number(since) > MAX_OPENING_MS)
  );
}

/** Sets a marker while a draft opens. After a freeze or a crash it is still there for the next visit to find. */
export function watchOpening(engine: EngineClient, { id, isHeld }: LoadedDraft, open: () => void): void {
  const mark = openingSince(id);
  const clear = () => mark.set(undefined);
  mark.set(`${Date.now()} ${isHeld ? 'holder' : 'borrower'}`);
  addEventListener('pagehide', clear);
  open();
  const settle = () => setTimeout(clear, CRASH_WATCH_MS);
  engine.ask('diagnostics', '').then(settle, settle);
}
