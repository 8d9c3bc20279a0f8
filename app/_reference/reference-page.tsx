import { Fragment } from 'react';
import { renderMarkdown } from '../_site/markdown';
import { Prose } from '../_site/prose';
import { sitePath } from '../_site/site-path';
import { LiveExample } from './live-example';
import { type Page, type Part, REFERENCE_ROUTE } from './page';
import styles from './reference.module.css';
import { listPageSections } from './sections';
import { renderWithMarks } from './support-mark';
import { SupportTable } from './support-table';
import { TermList } from './term-list';

export function ReferencePage({ page, pages }: { page: Page; pages: readonly Page[] }) {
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
        {page.parts.map((part, index) => (
          <Fragment key={index}>{renderPart(part)}</Fragment>
        ))}
      </Prose>
      <Contents page={page} pages={pages} />
      {page.parts.some(({ kind }) => kind === 'example') && <script src={sitePath('/embed.js')} async />}
    </div>
  );
}

function renderPart(part: Part) {
  if (part.kind === 'passage') return renderWithMarks(part.markdown);
  if (part.kind === 'support') return <SupportTable subject={part.subject} rows={part.rows} />;
  return part.kind === 'terms' ? <TermList terms={part.terms} /> : <LiveExample example={part} />;
}

/** Lists the main pages, and the sections of the current page or of its index. */
function Contents({ page, pages }: { page: Page; pages: readonly Page[] }) {
  const main = pages.filter(({ parent = REFERENCE_ROUTE }) => parent === REFERENCE_ROUTE);
  const open = main.find((entry) => entry === page) ?? main.find(({ route }) => route === page.parent);
  return (
    <nav aria-label="Reference" className={styles.contents}>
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
