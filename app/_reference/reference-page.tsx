import { Fragment } from 'react';
import { sitePath } from '../_site/site-path';
import { LiveExample } from './live-example';
import type { Page, Part } from './page';
import { PageLayout } from './page-layout';
import { renderWithMarks } from './support-mark';
import { SupportTable } from './support-table';
import { TermList } from './term-list';

export function ReferencePage({ page, pages }: { page: Page; pages: readonly Page[] }) {
  return (
    <PageLayout page={page} pages={pages}>
      {page.parts.map((part, index) => (
        <Fragment key={index}>{renderPart(part)}</Fragment>
      ))}
      {page.parts.some(({ kind }) => kind === 'example') && <script src={sitePath('/embed.js')} async />}
    </PageLayout>
  );
}

function renderPart(part: Part) {
  if (part.kind === 'passage') return renderWithMarks(part.markdown);
  if (part.kind === 'support') return <SupportTable subject={part.subject} rows={part.rows} />;
  return part.kind === 'terms' ? <TermList terms={part.terms} /> : <LiveExample example={part} />;
}
