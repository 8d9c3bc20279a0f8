import { History, TriangleAlert } from 'lucide-react';
import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { onDemand } from '../../../lib/core';
import { Button } from '../../_ui/button';
import styles from '../../_ui/button.module.css';
import { useEngine } from '../engine/provider';
import { stopHiding } from '../first-paint';
import { readEntry } from '../sharing/history-entry';
import { usePlaygroundStore } from '../store/context';
import { getKeeper } from './keeper';
import { isInUse, restoreDraft } from './restore';

/** The page is shown after this long even if storage has not answered. */
const MAX_HIDDEN_MS = 1_500;

const loadDialog = onDemand(() => import('./drafts-dialog'));

/** Restores a draft, saves edits, and is the button that lists drafts. It goes after the page's `LinkOpener`. */
export function Drafts() {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const keeper = getKeeper(store);
  const [dialog, setDialog] = useState<ReactNode>();
  const failure = useStore(keeper.status, (status) => status.failure);

  const showDrafts = useCallback(() => {
    loadDialog().then(
      ({ DraftsDialog }) => setDialog(<DraftsDialog keeper={keeper} onClose={() => setDialog(undefined)} />),
      ({ message }: Error) => store.getState().notify({ tone: 'error', message }),
    );
  }, [store, keeper]);

  // The page shows once React has drawn the opened tree, which is later than the store has it.
  const [hasOpened, setHasOpened] = useState(false);
  useLayoutEffect(() => {
    if (hasOpened) stopHiding();
  }, [hasOpened]);

  useLayoutEffect(() => {
    const show = () => setHasOpened(true);
    if (isInUse(store.getState()) && !readEntry().draft) show();
    else setTimeout(stopHiding, MAX_HIDDEN_MS);
    void restoreDraft({ store, engine, keeper, showDrafts }).finally(show);
    return keeper.start();
  }, [store, engine, keeper, showDrafts]);

  return (
    <>
      <Button
        icon={failure ? TriangleAlert : History}
        aria-label={failure ? 'Drafts: not saved' : 'Drafts'}
        title={failure ?? 'Your work, saved in this browser as you type'}
        style={failure ? { color: 'var(--warning)' } : undefined}
        onClick={showDrafts}
      >
        <span className={styles.wideOnly}>{failure ? 'Not saved' : 'Drafts'}</span>
      </Button>
      {dialog}
    </>
  );
}
