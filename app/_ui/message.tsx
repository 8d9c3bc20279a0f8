import { messageParts } from '../../lib/core';
import styles from './message.module.css';

/** A message, with what it quotes in backticks shown as code. */
export function Message({ text }: { text: string }) {
  return messageParts(text).map((part, index) =>
    part.isCode ? (
      <code key={index} className={styles.code}>
        {part.text}
      </code>
    ) : (
      part.text
    ),
  );
}
