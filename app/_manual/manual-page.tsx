import { Fragment } from 'react';
import type { Page } from '../_reference/page';
import { PageLayout } from '../_reference/page-layout';
import { type MarkdownOptions, renderMarkdown, toAddress } from '../_site/markdown';
import { isSiteRoute, resolveLink } from './links';
import { renderProgramCode } from './program-code';

export function ManualPage({ page, pages }: { page: Page; pages: readonly Page[] }) {
  const options: MarkdownOptions = {
    renderFence: renderProgramCode,
    renderLink({ href }, children) {
      const target = resolveLink(href, page, pages);
      if ('href' in target) return <a href={toAddress(target.href)}>{children}</a>;
      return (
        <>
          {children} (<code>{target.file}</code> in the repository)
        </>
      );
    },
    renderCode: (text) =>
      isSiteRoute(text) && (
        <a href={toAddress(text)}>
          <code>{text}</code>
        </a>
      ),
    renderImage({ href, text }) {
      const target = resolveLink(href, page, pages);
      // The security policy blocks another site's images, so those are shown as their text.
      if ('file' in target || !target.href.startsWith('/')) return undefined;
      return <img src={toAddress(target.href)} alt={text} />;
    },
  };
  return (
    <PageLayout page={page} pages={pages}>
      {page.parts.map((part, index) => (
        <Fragment key={index}>{part.kind === 'passage' && renderMarkdown(part.markdown, options)}</Fragment>
      ))}
    </PageLayout>
  );
}
