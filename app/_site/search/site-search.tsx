'use client';

import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { onDemand } from '../../../lib/core';
import { Button } from '../../_ui/button';
import styles from '../../_ui/button.module.css';
import { Dialog } from '../../_ui/dialog';
import { useShortcut } from '../../_ui/use-shortcut';

const TITLE = 'Search the course, the reference and the manual';

const loadDialog = onDemand(() => import('./search-dialog'));

/** The button and the key that open search, whose code is downloaded when it is first opened. */
export function SiteSearch() {
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = () => setDialog(undefined);

  async function open(): Promise<void> {
    if (document.querySelector('dialog[open]')) return;
    const typed = await collectTyping(loadDialog);
    // The dialog has to take the focus before the next key arrives.
    flushSync(() =>
      setDialog(
        typed.module ? (
          <typed.module.SearchDialog title={TITLE} initialQuery={typed.text} onClose={onClose} />
        ) : (
          <Dialog title={TITLE} onClose={onClose}>
            <p role="status">Search could not be downloaded. Reload the page.</p>
          </Dialog>
        ),
      ),
    );
  }

  // In Monaco, Ctrl+K starts two-key commands, such as the one that shows a hover.
  useShortcut('k', open, 'command', '[role=code]');
  return (
    <>
      <Button
        icon={Search}
        aria-label={TITLE}
        title={`${TITLE} (Ctrl+K or ⌘K)`}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        <span className={styles.wideOnly}>Search</span>
      </Button>
      {dialog}
    </>
  );
}

/** Keeps the characters that are typed while a module downloads, which would otherwise go to the page. */
async function collectTyping<Module>(load: () => Promise<Module>) {
  let text = '';
  function collect(event: KeyboardEvent): void {
    const isErasing = event.key === 'Backspace';
    if (event.ctrlKey || event.metaKey || (event.key.length > 1 && !isErasing)) return;
    event.preventDefault();
    text = isErasing ? text.slice(0, -1) : text + event.key;
  }
  addEventListener('keydown', collect, true);
  const module = await load().catch(() => undefined);
  removeEventListener('keydown', collect, true);
  return { module, text };
}
