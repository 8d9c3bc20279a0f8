import type { ReactNode } from 'react';
import { renderMarkdown } from '../_site/markdown';
import { Prose } from '../_site/prose';
import { sitePath } from '../_site/site-path';
import type { Page } from './page';
import styles from './reference.module.css';
import { listPageSections } from './sections';

interface PageLayoutProps {
  page: Page;
  /** All the pages of the reference or of the manual, starting with its home page. */
  pages: readonly Page[];
  children: ReactNode;
}

/** A page's title and summary above its body, with the side navigation. */
export function PageLayout({ page, pages, children }: PageLayoutProps) {
  const parent = pages.find(({ route }) => route === page.parent);
  const isGenerated = parent?.parent !== undefined;
  return (
    <div className={styles.columns}>
      <Prose className={styles.article}>
        {parent && (
          <a href={sitePath(parent.route)} className={styles.parent}>
            {parent.title}
          </a>
        )}
        <h1 className={isGenerated ? styles.name : undefined}>{page.title}</h1>
        <div className={styles.summary}>{renderMarkdown(page.summary)}</div>
        {children}
      </Prose>
      <Contents page={page} pages={pages} />
    </div>
  );
}

/** Lists the main pages, and the sections of the current page or of its index. */
function Contents({ page, pages }: Omit<PageLayoutProps, 'children'>) {
  const [home] = pages;
  const main = pages.filter((entry) => entry === home || entry.parent === home?.route);
  const open = main.find((entry) => entry === page) ?? main.find(({ route }) => route === page.parent);
  return (
    <nav aria-label={home?.title} className={styles.contents}>
      <ul>
        {main.map((entry) => (
          <li key={entry.route}>
            <a
              href={sitePath(entry.route)}
              aria-current={entry === page ? 'page' : entry === open || undefined}
            >
              {entry.title}
            </a>
            {entry === open && (
              <ul>
                {listPageSections(entry)
                  .filter(({ level }) => level === 2)
                  .map(({ route, heading }) => (
                    <li key={route}>
                      <a href={sitePath(route)}>{heading}</a>
                    </li>
                  ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
