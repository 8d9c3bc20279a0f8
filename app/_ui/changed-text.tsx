import { getNotation } from '../../lib/highlight';
import { changedLines } from './changed-lines';
import styles from './changed-text.module.css';
import { HighlightedText } from './highlighted-text';

interface ChangedTextProps {
  path: string;
  before: readonly string[];
  lines: string[];
}

/** A file's lines, with a mark beside those that are new or different. */
export function ChangedText({ path, before, lines }: ChangedTextProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines
    <pre tabIndex={0} className={styles.text}>
      {[...changedLines(before, lines)].map((index) => (
        <span key={index} className={styles.changed} style={{ top: `${index}lh` }} />
      ))}
      <code>
        <HighlightedText lines={lines} notation={getNotation(path)} />
      </code>
    </pre>
  );
}
