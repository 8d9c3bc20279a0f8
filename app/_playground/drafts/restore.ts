import type { EngineClient, Playground } from '../engine/client';
import { isSameContent } from '../sharing/address-bar';
import { readEntry } from '../sharing/history-entry';
import { beginOpening } from '../store/latest-opening';
import type { PlaygroundState } from '../store/state';
import { copyTree, snapshotTree } from '../store/trees';
import { type DraftKeeper, getKeeper, type LoadedDraft } from './keeper';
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

/** Brings back the draft that the history entry names. Failing that, and unless the page is in use, the tab's or the latest. */
export async function restoreDraft(page: Page): Promise<void> {
  const { store, keeper } = page;
  const arrived = store.getState();
  const isWanted = beginOpening(store);
  const named = arrived.edited ? undefined : readEntry().draft;
  const own = named ?? tabDraft.get();
  const ids = [own, isInUse(arrived) ? undefined : latestDraft.get()];
  const action = { label: 'Drafts', run: page.showDrafts };
  let draft: LoadedDraft | undefined;
  try {
    for (const id of ids) if (id) draft ??= await keeper.load(id);
  } catch (error) {
    const message = `Your draft could not be opened. ${error instanceof Error ? error.message : error}`;
    return arrived.notify({ tone: 'warning', message, action });
  }
  if (
    !draft ||
    !isWanted() ||
    store.getState().edited !== arrived.edited ||
    store.getState().files !== arrived.files
  )
    return;

  if (isInUse(arrived) && draft.id !== named) {
    // A link to this tab's own draft resumes that draft, and makes no new one.
    const isSame = isSameContent(draft.tree, arrived);
    // Another link to the same files must not replace the draft's recordings.
    const keepsRecordings = (draft.tree.recordings ?? []).every((own) =>
      arrived.recordings.some(({ stdout, stderr }) => stdout === own.stdout && stderr === own.stderr),
    );
    if (!isSame || !keepsRecordings || !draft.isHeld) return tabDraft.set(undefined);
    // The draft has what a link lacks, and knows which of the link's files came from a disk.
    const { included = [], hidden = [], folders = [], forms } = draft.tree;
    keeper.adopt({ ...draft, tree: snapshotTree(store.getState()) });
    return store.setState({ included, hidden, folders, forms });
  }
  if (crashedLastTime(draft)) {
    const message = 'Your draft was left closed, because the page stopped the last time it was opened.';
    return arrived.notify({ tone: 'warning', message, action });
  }
  watchOpening(page.engine, draft, () => keeper.show(draft));
  if (draft.id === own) return;
  const afresh = { label: 'Start afresh', run: () => arrived.replaceTree(copyTree(snapshotTree(arrived))) };
  arrived.notify({ message: 'Restored your latest draft.', action: afresh });
}

/** Shows the draft of a history entry that the user has returned to. The result is false if it cannot be shown. */
export async function returnToDraft(page: Playground, id: string, isWanted: () => boolean): Promise<boolean> {
  const keeper = getKeeper(page.store);
  if (keeper.status.getState().shown === id) return true;
  const draft = await keeper.load(id).catch(() => undefined);
  if (!draft || !isWanted()) return false;
  watchOpening(page.engine, draft, () => keeper.show(draft));
  return true;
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
