import type { ReactNode } from 'react';
import { getNotation } from '../../lib/highlight';
import { classes } from '../_ui/classes';
import { HighlightedText } from '../_ui/highlighted-text';
import styles from './prose.module.css';

/** Styles plain headings, paragraphs, lists, tables and code for reading. Any class overrides its rules. */
export function Prose({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={classes(styles.prose, className)}>{children}</div>;
}

/** A heading that links to itself. */
export function Heading({ level, id, children }: { level: number; id: string; children: ReactNode }) {
  const Tag = (['h1', 'h2', 'h3', 'h4', 'h5'] as const)[level - 1] ?? 'h6';
  return (
    <Tag id={id}>
      <a href={`#${id}`} className={styles.anchor}>
        {children}
      </a>
    </Tag>
  );
}

/** `language` is that of a fenced block, or a file's path. */
export function CodeBlock({ text, language }: { text: string; language?: string }) {
  const notation = getNotation(language ?? '');
  const shown = text.replace(/\r?\n$/, '');
  return (
    <CodeFrame>
      {notation === 'plaintext' ? (
        shown
      ) : (
        <HighlightedText lines={shown.split(/\r?\n/)} notation={notation} />
      )}
    </CodeFrame>
  );
}

/** The box around a block of code. */
export function CodeFrame({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines
    <pre className={styles.codeBlock} tabIndex={0}>
      <code>{children}</code>
    </pre>
  );
}

/** Scrolls by itself where the page is too narrow. */
export function Table({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div className={styles.table} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
