import { Check, Link } from 'lucide-react';
import { useEffect, useState } from 'react';
import { LinkError } from '../../../lib/share/link';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { Dialog, TextField } from '../../_ui/dialog';
import { useShortcut } from '../../_ui/use-shortcut';
import { usePlaygroundStore } from '../store/context';
import { showFragment } from './address-bar';
import { fragmentOf } from './link-of';
import styles from './share-button.module.css';

const COPIED_SHOWN_FOR = 2_500;

export function ShareButton() {
  const store = usePlaygroundStore();
  const [outcome, setOutcome] = useState<{ link: string; copied: boolean }>();

  async function share(): Promise<void> {
    setOutcome(undefined);
    try {
      const fragment = fragmentOf(store.getState());
      const link = location.origin + location.pathname + fragment;
      showFragment(fragment);
      setOutcome({ link, copied: await copyText(link) });
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      store.getState().notify({ tone: 'error', message: `No link was made. ${error.message}` });
    }
  }

  useShortcut('s', share);

  useEffect(() => {
    if (!outcome?.copied) return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <>
      <Button
        variant="primary"
        icon={outcome?.copied ? Check : Link}
        className={styles.share}
        title="Copy a link to these files (Ctrl+S or ⌘S)"
        aria-keyshortcuts="Control+S Meta+S"
        onClick={share}
      >
        <span aria-live="polite">{outcome?.copied ? 'Copied' : 'Share'}</span>
      </Button>
      {outcome?.copied === false && (
        <Dialog title="Copy this link" onClose={() => setOutcome(undefined)}>
          <p>The browser did not allow copying. The link holds all the files; nothing is uploaded.</p>
          <TextField
            readOnly
            aria-label="Link"
            value={outcome.link}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
