'use client';

import { useLayoutEffect } from 'react';
import { getKeeper } from './drafts/keeper';
import { returnToDraft } from './drafts/restore';
import { PlaygroundProvider, useStoreAndEngine } from './engine/provider';
import type { Example } from './examples/example';
import { KeepOfflineAfterResults } from './keep-offline';
import { PageBoundary } from './layout/page-boundary';
import { Workbench } from './layout/workbench';
import { SearchShortcut } from './navigation/search-button';
import styles from './playground-page.module.css';
import { followAddressBar } from './sharing/address-bar';
import { PageDialogs } from './sharing/page-dialogs';
import type { FirstAnswers, LiveParser, Tree } from './store/state';
import { Toolbar } from './toolbar/toolbar';

interface PlaygroundPageProps {
  tree: Tree;
  firstAnswers: FirstAnswers;
  examples: readonly Example[];
  parsers: readonly LiveParser[];
}

/** The playground as a whole page. Elsewhere, put a `Workbench`, or single panes, in a `PlaygroundProvider`. */
export function PlaygroundPage({ tree, firstAnswers, examples, parsers }: PlaygroundPageProps) {
  return (
    <PlaygroundProvider tree={tree} options={{ canRecord: true, canSave: true, parsers, firstAnswers }}>
      <LinkOpener />
      <SearchShortcut />
      <KeepOfflineAfterResults />
      <PageBoundary>
        <div className={styles.page}>
          <PageDialogs>
            <Toolbar examples={examples} />
            <main className={styles.main}>
              <h1 className="visually-hidden">ALP Playground</h1>
              <noscript className={styles.noScript}>
                Editing and checking need JavaScript, which is turned off.
              </noscript>
              <Workbench />
            </main>
          </PageDialogs>
        </div>
      </PageBoundary>
    </PlaygroundProvider>
  );
}

/** Syncs a playground with the address bar. Only one playground on a page may render this. */
function LinkOpener() {
  const { store, engine } = useStoreAndEngine();
  useLayoutEffect(
    () =>
      followAddressBar(store, {
        status: getKeeper(store).status,
        open: (id, isWanted) => returnToDraft({ store, engine }, id, isWanted),
      }),
    [store, engine],
  );
  return null;
}
