import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { KeepOffline } from './keep-offline';
import styles from './site-frame.module.css';
import { SiteHeader } from './site-header';
import type { Section } from './site-links';

interface SiteFrameProps {
  section?: Section;
  /**
   * `reading` is one centred column. `wide` leaves the width to the page. `filled` is a flex column
   * as high as the window, for a page whose parts scroll by themselves.
   */
  layout?: 'reading' | 'wide' | 'filled';
  children: ReactNode;
}

/** The header and `<main>` of every page but the playground. It reads the same without JavaScript. */
export function SiteFrame({ section, layout = 'reading', children }: SiteFrameProps) {
  return (
    <div className={classes(styles.frame, styles[layout])}>
      <a href="#content" className={styles.skip}>
        Skip to the content
      </a>
      <SiteHeader section={section} />
      <main id="content" className={styles.main}>
        {children}
      </main>
      <KeepOffline />
    </div>
  );
}
