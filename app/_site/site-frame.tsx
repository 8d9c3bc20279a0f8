import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { ThemeMenu } from '../_ui/theme-menu';
import { SiteSearch } from './search/site-search';
import styles from './site-frame.module.css';
import { type Section, SiteLinks } from './site-links';
import { sitePath } from './site-path';

interface SiteFrameProps {
  section: Section;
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
      <header className={styles.header}>
        <a href={sitePath('/')} className={styles.brand} aria-label="ALP Playground">
          <span>ALP</span>
        </a>
        <SiteLinks current={section} className={styles.links} />
        <div className={styles.end}>
          <SiteSearch />
          <ThemeMenu />
        </div>
      </header>
      <main id="content" className={styles.main}>
        {children}
      </main>
    </div>
  );
}
