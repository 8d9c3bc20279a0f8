import { Check, Link } from 'lucide-react';
import { useEffect, useState } from 'react';
import { count, printable } from '../../../lib/core';
import { Button } from '../../_ui/button';
import { useShortcut } from '../../_ui/use-shortcut';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { MAX_SAFE_LINK_LENGTH, type SharedLink, shareTree } from './links';
import { useOpenDialog } from './page-dialogs';
import styles from './share-button.module.css';

const COPIED_LABEL_MS = 2_500;
const MAX_NAMES_SHOWN = 5;

export function ShareButton() {
  const store = usePlaygroundStore();
  const openDialog = useOpenDialog();
  // With a connected folder, the key saves.
  const hasKey = usePlayground((state) => !state.connection);
  const [outcome, setOutcome] = useState<SharedLink>();

  async function share(by: 'button' | 'key'): Promise<void> {
    setOutcome(undefined);
    const { generation } = store.getState();
    const shared = await shareTree(store);
    setOutcome(shared);
    if (store.getState().generation !== generation) return;
    const showOptions = () => openDialog({ kind: 'share', shared });
    if (by === 'button' || !shared.copied || !shared.url) return showOptions();
    // People press this key by habit while they type, so it leaves the focus where it is.
    const { notices, notify, dismiss } = store.getState();
    for (const { id, action } of notices)
      if (['Shorten', 'Choose'].includes(action?.label ?? '')) dismiss(id);
    const { files = [], env = [] } = shared.outgoing?.withheld ?? {};
    const names = [...files.map(({ path }) => path), ...env.map((name) => `env.${name}`)];
    if (shared.outgoing?.output.leftOut.length) names.unshift('output of another parser');
    names.push(...(shared.outgoing?.withheldInputs ?? []));
    if (names.length > 0) {
      const more =
        names.length > MAX_NAMES_SHOWN ? ` and ${count(names.length - MAX_NAMES_SHOWN, 'other')}` : '';
      notify({
        message: `The copied link leaves out ${printable(names.slice(0, MAX_NAMES_SHOWN).join(', '))}${more}.`,
        action: { label: 'Choose', run: () => void share('button') },
      });
    }
    if (shared.url.length <= MAX_SAFE_LINK_LENGTH) return;
    notify({
      message: `The copied link has ${count(shared.url.length, 'character')}, and some programs will cut it.`,
      action: { label: 'Shorten', run: () => void share('button') },
    });
  }

  useShortcut('s', () => hasKey && share('key'));

  useEffect(() => {
    if (!outcome?.copied) return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_LABEL_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      variant="primary"
      icon={outcome?.copied ? Check : Link}
      className={styles.share}
      title={`Copy a link to these files${hasKey ? ' (Ctrl+S or ⌘S)' : ''}`}
      aria-keyshortcuts={hasKey ? 'Control+S Meta+S' : undefined}
      onClick={() => share('button')}
    >
      <span aria-live="polite">{outcome?.copied ? 'Copied' : 'Share'}</span>
    </Button>
  );
}
