import type { Status } from './columns';
import styles from './status-mark.module.css';

export const STATUS_TITLES: Record<Status, string> = {
  passes: 'Passes',
  differs: 'Passes but differs',
  fails: 'Fails',
  outdated: 'Measured on an older form',
  'not-run': 'Not run',
};

/** A sign for a status. `isSilent` hides it from screen readers, where text beside it says the same. */
export function StatusMark({ status, isSilent }: { status: Status; isSilent?: boolean }) {
  const label = isSilent ? { 'aria-hidden': true } : { role: 'img', 'aria-label': STATUS_TITLES[status] };
  return <span className={styles.mark} data-status={status} {...label} />;
}

export function Legend() {
  return (
    <ul aria-label="Legend" className={styles.legend}>
      {(Object.keys(STATUS_TITLES) as Status[]).map((status) => (
        <li key={status}>
          <StatusMark status={status} isSilent />
          {STATUS_TITLES[status]}
        </li>
      ))}
    </ul>
  );
}
