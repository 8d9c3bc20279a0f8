import type { ReactNode } from 'react';
import { ThemeMenu } from '../_ui/theme-menu';
import { SiteSearch } from './search/site-search';
import styles from './site-header.module.css';
import { type Section, SiteLinks } from './site-links';
import { sitePath } from './site-path';

interface SiteHeaderProps {
  /** A page that belongs to no section, such as "Page not found", leaves this out. */
  section?: Section;
  /** The page's own tools. */
  children?: ReactNode;
}

/** The header of every page. Its links work without JavaScript. */
export function SiteHeader({ section, children }: SiteHeaderProps) {
  return (
    <header className={styles.header}>
      <a href={sitePath('/')} className={styles.brand} aria-label="ALP Playground">
        ALP
      </a>
      <SiteLinks current={section} isCompact={children !== undefined} />
      <div className={styles.tools}>{children}</div>
      <div className={styles.end}>
        <SiteSearch />
        <ThemeMenu />
      </div>
    </header>
  );
}
