import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '../../_ui/dialog';
import { useEngine } from '../engine/provider';
import { downloadZip } from '../files/downloads';
import styles from '../sharing/dialogs.module.css';
import { Outcome } from '../sharing/outcome';
import { usePlaygroundStore } from '../store/context';
import { beginOpening } from '../store/latest-opening';
import { useCloseOnReplace } from '../store/use-close-on-replace';
import { readDraft } from './database';
import { DraftRow } from './draft-row';
import type { DraftKeeper } from './keeper';
import { type DraftSummary, listDrafts, nameDraft } from './list';
import { watchOpening } from './restore';

export function DraftsDialog({ keeper, onClose }: { keeper: DraftKeeper; onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const { current, failure } = useStore(keeper.status);
  const [drafts, setDrafts] = useState<readonly DraftSummary[]>();
  const [actionError, setActionError] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  useCloseOnReplace(onClose);

  async function attempt(failed: string, action: () => Promise<unknown>): Promise<void> {
    setActionError(undefined);
    try {
      await action();
      setDrafts(await listDrafts());
    } catch (error) {
      setActionError(`${failed} ${error instanceof Error ? error.message : ''}`);
    }
  }

  useEffect(() => void attempt('The browser gives no access to drafts.', async () => {}), []);

  async function open({ id, name }: DraftSummary): Promise<void> {
    const isWanted = beginOpening(store);
    if (id !== current) {
      const draft = existing(await keeper.load(id));
      if (!isWanted()) return;
      watchOpening(engine, draft, () => keeper.show(draft, `Opened “${name}”.`));
    }
    onClose();
  }

  async function download({ id, name }: DraftSummary): Promise<void> {
    await downloadZip(store, existing(await readDraft(id)).tree, name);
  }

  async function remove({ id }: DraftSummary): Promise<void> {
    await keeper.delete(id);
    list.current?.focus();
  }

  return (
    <Dialog title="Drafts" onClose={onClose}>
      <p className={styles.quiet}>
        Whatever you edit is saved here as you type. Drafts stay in this browser, until its data is cleared.
      </p>
      {failure && <Outcome tone="warning">{failure}</Outcome>}
      {actionError && <Outcome tone="error">{actionError}</Outcome>}
      {drafts?.length === 0 && <p>There are no drafts.</p>}
      <ul ref={list} tabIndex={-1} aria-label="Drafts" className={styles.choices}>
        {drafts?.map((draft) => (
          <DraftRow
            key={draft.id}
            draft={draft}
            isOpen={draft.id === current}
            onOpen={() => attempt('That draft could not be opened.', () => open(draft))}
            onDownload={() => attempt('That draft could not be read.', () => download(draft))}
            onName={(name) => attempt('The name was not saved.', () => nameDraft(draft.id, name))}
            onDelete={() => attempt('That draft was not deleted.', () => remove(draft))}
          />
        ))}
      </ul>
    </Dialog>
  );
}

function existing<Found>(draft: Found | undefined): Found {
  if (!draft) throw new Error('Another tab has deleted it.');
  return draft;
}
