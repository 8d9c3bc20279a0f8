import { Message } from '../_ui/message';
import styles from './case.module.css';
import { type Cell, type Column, getCell, getReportedStatus } from './columns';
import { STATUS_TITLES, StatusMark } from './status-mark';

/** Each parser's verdict on one case, with its fault, its own message and its differences. */
export function CaseVerdicts({ name, columns }: { name: string; columns: readonly Column[] }) {
  return (
    <dl className={styles.verdicts}>
      {columns.map((column) => {
        const cell = getCell(column, name);
        return (
          <div key={column.id}>
            <dt>
              <StatusMark status={cell.status} isSilent />
              {column.title}
            </dt>
            <dd className={styles.verdict}>
              <Verdict {...cell} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Verdict({ status, reported }: Cell) {
  if (!reported) return <p>{STATUS_TITLES[status]}.</p>;
  const { passed, fault, message, said, order, differences = [] } = reported;
  return (
    <>
      {status === 'outdated' && (
        <p className={styles.quiet}>
          Measured on an older form of this case, so this verdict is not counted.
        </p>
      )}
      <p>
        {STATUS_TITLES[getReportedStatus(reported)]}
        {!passed && message ? <Message text={`: it ${message}.`} /> : '.'}{' '}
        {fault && <code className={styles.quiet}>{fault}</code>}
      </p>
      {said && (
        <p>
          <span className={styles.quiet}>It said:</span> <samp>{said}</samp>
        </p>
      )}
      {differences.map(({ path, expected = 'nothing', actual = 'nothing' }, index) => (
        <p key={index}>
          <code>{path || 'The output'}</code>
          <span className={styles.quiet}>: expected</span> <code>{expected}</code>
          <span className={styles.quiet}>, found</span> <code>{actual}</code>
        </p>
      ))}
      {order && order !== message && <p>It {order}.</p>}
    </>
  );
}
