import { Check, Link } from 'lucide-react';
import { useEffect, useState } from 'react';
import { count } from '../../../lib/core/wording';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { usePlaygroundStore } from '../store/context';
import { LONGEST_SAFE_LINK, type SharedLink, shareTree } from './link-of';
import { useOpenDialog } from './page-dialogs';
import styles from './share-button.module.css';

const COPIED_SHOWN_FOR = 2_500;

export function ShareButton() {
  const store = usePlaygroundStore();
  const openDialog = useOpenDialog();
  const [outcome, setOutcome] = useState<SharedLink>();

  async function share(by: 'button' | 'key'): Promise<void> {
    setOutcome(undefined);
    const shared = await shareTree(store);
    setOutcome(shared);
    const showOptions = () => openDialog({ kind: 'share', shared });
    if (by === 'button' || !shared.copied || !shared.url) return showOptions();
    // People press this key by habit while they type, so it leaves the focus where it is.
    if (shared.url.length <= LONGEST_SAFE_LINK) return;
    const { notices, notify, dismiss } = store.getState();
    for (const { id, action } of notices) if (action?.label === 'Shorten') dismiss(id);
    notify({
      message: `The copied link has ${count(shared.url.length, 'character')}, and some programs will cut it.`,
      action: { label: 'Shorten', run: () => void share('button') },
    });
  }

  useShortcut('s', () => share('key'));

  useEffect(() => {
    if (!outcome?.copied) return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      variant="primary"
      icon={outcome?.copied ? Check : Link}
      className={styles.share}
      title="Copy a link to these files (Ctrl+S or ⌘S)"
      aria-keyshortcuts="Control+S Meta+S"
      onClick={() => share('button')}
    >
      <span aria-live="polite">{outcome?.copied ? 'Copied' : 'Share'}</span>
    </Button>
  );
}
