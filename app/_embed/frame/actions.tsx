import { ExternalLink, RotateCcw, X } from 'lucide-react';
import type { SyntheticEvent } from 'react';
import { diffFiles } from '../../../lib/core';
import { listFreshOutput } from '../../../lib/share';
import { buildLink } from '../../_playground/sharing/links';
import { usePlayground, usePlaygroundStore } from '../../_playground/store/context';
import type { Tree } from '../../_playground/store/state';
import { copyTree, snapshotTree } from '../../_playground/store/trees';
import { sitePath } from '../../_site/site-path';
import { Button } from '../../_ui/button';
import buttons from '../../_ui/button.module.css';
import { classes } from '../../_ui/classes';
import styles from './embed.module.css';
import { postToHost } from './host';

export function Actions({ original, canClose }: { original: Tree; canClose: boolean }) {
  const store = usePlaygroundStore();
  const isEdited = usePlayground(({ files }) => diffFiles(original.files, files).length > 0);
  const readOnly = usePlayground((state) => state.options.readOnly);

  function reset(): void {
    const { replaceTree, active, pane } = store.getState();
    replaceTree(copyTree({ ...original, active, pane, selection: undefined }), 'Reset the example.');
  }

  function close(): void {
    // After a Reset, the edits can still be brought back.
    postToHost({ type: 'alp-playground:close', isEdited: isEdited || store.getState().setAside.length > 0 });
  }

  // The link is encoded just before it may be followed, and not at each keystroke.
  function updateLink(event: SyntheticEvent<HTMLAnchorElement>): void {
    const state = store.getState();
    const observed = listFreshOutput(state.recordings, state.files);
    const link = buildLink({ ...snapshotTree(state), observed }, sitePath('/'));
    if (link.url !== undefined) event.currentTarget.href = link.url;
    else {
      event.preventDefault();
      store.getState().notify({ tone: 'error', message: link.refusal });
    }
  }

  return (
    <div className={styles.actions}>
      {readOnly ? (
        <span className={styles.note}>Read-only</span>
      ) : (
        <Button size="small" icon={RotateCcw} title="Reset" disabled={!isEdited} onClick={reset}>
          <span className={styles.label}>Reset</span>
        </Button>
      )}
      <a
        href={sitePath('/')}
        target="_blank"
        rel="noopener"
        title="Open in playground"
        className={classes(buttons.button, buttons.small, styles.open)}
        onPointerDown={updateLink}
        onFocus={updateLink}
        onClick={updateLink}
      >
        <ExternalLink aria-hidden />
        <span className={styles.label}>Open in playground</span>
      </a>
      {canClose && (
        <Button size="small" icon={X} title="Close, and keep any edits for later" onClick={close}>
          Close
        </Button>
      )}
    </div>
  );
}
