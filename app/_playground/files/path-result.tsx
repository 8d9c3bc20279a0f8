import { explainUnloaded, type Refusable } from '../../../lib/files';
import { Message } from '../../_ui/message';
import styles from './path-result.module.css';

/** Shows the path that a dialog would make. A name that would be refused shows nothing until it is submitted. */
export function PathResult({ verb, name }: { verb: string; name: Refusable<{ path: string }> }) {
  if (name.refusal !== undefined) return <p className={styles.result} />;
  const warning = explainUnloaded(name.path);
  return (
    <p className={styles.result}>
      {verb} <code>{name.path}</code>
      {warning && (
        <span className={styles.warning}>
          <Message text={warning} />
        </span>
      )}
    </p>
  );
}
