import { Message } from '../_ui/message';
import { ToneIcon } from '../_ui/toast';
import styles from './suite.module.css';

export function Problem({ text }: { text: string }) {
  return (
    <p className={styles.problem}>
      <ToneIcon tone="warning" />
      <span>
        <Message text={text} />
      </span>
    </p>
  );
}
