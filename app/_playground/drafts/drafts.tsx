import { History, TriangleAlert } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../_ui/button';
import styles from '../../_ui/button.module.css';
import { useEngine } from '../engine/provider';
import { stopHiding } from '../first-paint';
import { usePlaygroundStore } from '../store/context';
import { DraftsDialog } from './drafts-dialog';
import { DraftKeeper } from './keeper';
import { isInUse, restoreDraft } from './restore';

/** The page is shown after this long even if storage has not answered. */
const MAX_HIDDEN_MS = 1_500;

/** Restores a draft, saves edits, and is the button that lists drafts. It goes after the page's `LinkOpener`. */
export function Drafts() {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [keeper] = useState(() => new DraftKeeper(store));
  const [isListed, setIsListed] = useState(false);
  const failure = useStore(keeper.status, (status) => status.failure);

  useLayoutEffect(() => {
    if (isInUse(store.getState())) stopHiding();
    else setTimeout(stopHiding, MAX_HIDDEN_MS);
    void restoreDraft({ store, engine, keeper, showDrafts: () => setIsListed(true) }).finally(stopHiding);
    return keeper.start();
  }, [store, engine, keeper]);

  return (
    <>
      <Button
        icon={failure ? TriangleAlert : History}
        aria-label={failure ? 'Drafts: not saved' : 'Drafts'}
        title={failure ?? 'Your work, saved in this browser as you type'}
        style={failure ? { color: 'var(--warning)' } : undefined}
        onClick={() => setIsListed(true)}
      >
        <span className={styles.wideOnly}>{failure ? 'Not saved' : 'Drafts'}</span>
      </Button>
      {isListed && <DraftsDialog keeper={keeper} onClose={() => setIsListed(false)} />}
    </>
  );
}
