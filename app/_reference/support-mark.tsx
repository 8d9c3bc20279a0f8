import { type Code, errorRoute, isError } from '../../lib/core';
import { type MarkdownOptions, renderMarkdown } from '../_site/markdown';
import { sitePath } from '../_site/site-path';
import styles from './support.module.css';

/** The title of a Markdown link that stands for a mark. The link leads to the page of a `portable-` code. */
export const MARK_TITLE = 'mark';

const OUTCOMES = {
  rejected: { sign: '✕', words: 'official tools reject' },
  misread: { sign: '≠', words: 'official tools misread' },
};

export function getOutcome(code: Code): keyof typeof OUTCOMES {
  return isError(code, 'portable') ? 'rejected' : 'misread';
}

export function describeOutcome(code: Code): string {
  return OUTCOMES[getOutcome(code)].words;
}

/** Says that the official tools reject or misread something. `isShort` is for a column that already names them. */
export function SupportMark({ code, isShort }: { code: Code; isShort?: boolean }) {
  const outcome = getOutcome(code);
  const { sign, words } = OUTCOMES[outcome];
  return (
    <a href={sitePath(errorRoute(code))} className={styles[outcome]} title={code}>
      {`${sign} ${isShort ? outcome : words}`}
    </a>
  );
}

const WITH_MARKS: MarkdownOptions = {
  renderLink: ({ href, title }) =>
    title === MARK_TITLE ? <SupportMark code={href.split('/').at(-2) as Code} /> : undefined,
};

/** Renders the Markdown of the reference, which may hold marks. */
export function renderWithMarks(markdown: string) {
  return renderMarkdown(markdown, WITH_MARKS);
}
