'use client';

import { Workbench } from './layout/workbench';
import styles from './playground-page.module.css';
import { PlaygroundProvider } from './store/context';
import type { Tree } from './store/state';

export function PlaygroundPage({ tree }: { tree: Tree }) {
  return (
    <PlaygroundProvider tree={tree}>
      <div className={styles.page}>
        <main className={styles.main}>
          <Workbench />
        </main>
      </div>
    </PlaygroundProvider>
  );
}
