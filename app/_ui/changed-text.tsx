import { getNotation } from '../../lib/highlight';
import styles from './changed-text.module.css';
import { HighlightedText } from './highlighted-text';

interface ChangedTextProps {
  path: string;
  lines: readonly string[];
  /** The indexes of the lines that are new or different. */
  changed: ReadonlySet<number>;
}

/** A file's lines, with a mark beside those that changed. */
export function ChangedText({ path, lines, changed }: ChangedTextProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines
    <pre tabIndex={0} className={styles.text}>
      <code>
        <HighlightedText lines={lines} notation={getNotation(path)} marked={changed} />
      </code>
    </pre>
  );
}
