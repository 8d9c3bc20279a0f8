'use client';

import { CircleAlert } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { PlaygroundProvider } from '../../_playground/engine/provider';
import { Message } from '../../_ui/message';
import { EmptyState } from '../../_ui/pane';
import { type Example, parseExample } from '../example';
import styles from './embed.module.css';
import { ExampleView } from './example-view';
import { guardHostFocus } from './focus-guard';
import { postToHost, useAddress, useHost, useWasSeen } from './host';
import { FrameRoot } from './regions';

/** The page inside an embed's frame. It never reads or writes drafts. */
export function EmbedPage() {
  const host = useHost();
  const address = useAddress();
  const wasSeen = useWasSeen();
  // A message from embed.js also shows that the frame is near the viewport.
  const written = host || wasSeen ? (host?.example ?? address) : undefined;
  const key = written && JSON.stringify(written);
  // Each message makes a new `written` object, so the memo depends on its JSON.
  const parsed = useMemo(() => written && parseExample(written), [key]);
  const example = parsed && 'tree' in parsed ? parsed : undefined;
  const reason = parsed && 'reason' in parsed ? parsed.reason : undefined;

  const theme = parsed && (example?.theme ?? host?.theme ?? 'system');
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(guardHostFocus, []);
  useEffect(() => {
    if (reason) postToHost({ type: 'alp-playground:refused', reason });
  }, [reason]);

  if (example) {
    const { tree, readOnly, filter } = example;
    return (
      <PlaygroundProvider key={getExampleKey(example)} tree={tree} options={{ readOnly, filter }}>
        <ExampleView example={example} host={host} />
      </PlaygroundProvider>
    );
  }
  return (
    <FrameRoot className={styles.embed}>
      <noscript className={styles.noScript}>This example needs JavaScript, which is turned off.</noscript>
      {reason && (
        <EmptyState icon={CircleAlert} title="This example cannot be shown">
          <Message text={reason} />
        </EmptyState>
      )}
    </FrameRoot>
  );
}

/** The key leaves out `theme` and `height`, so that changing them keeps the reader's edits. */
function getExampleKey({ tree, readOnly, filter }: Example): string {
  return JSON.stringify([tree, readOnly, filter]);
}
